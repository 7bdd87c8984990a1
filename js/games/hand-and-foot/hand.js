/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { arranged } from "../../board/arranging.js";
import { card, cards } from "../../board/card.js";
import { msg, plural, sense } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { byRank, WILD, wholeRank } from "./ranks.js";

/** The narrowest phone has room for a row of so many. A hand that needs longer rows is stacked. */
const MOST_IN_A_ROW = 11;
const ONE_ROW = 8;

/** @param {number[]} counts */
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

/**
 * Where a phone breaks groups of these sizes into two rows, and how long the longer is.
 * @param {number[]} counts
 */
function twoRows(counts) {
  const total = sum(counts);
  const longer = counts.map((_, cut) => Math.max(sum(counts.slice(0, cut)), sum(counts.slice(cut))));
  const across = total > ONE_ROW ? Math.min(...longer) : total;
  return { across, cut: longer.lastIndexOf(across) };
}

/**
 * The hand by rank, in the player's order. A rank has a heap for each card or, if those would not fit, is stacked.
 * @param {BoardState} board
 * @param {readonly Piece[]} held
 */
export function grouped(board, held) {
  const ranks = arranged(board, byRank(board, held), ({ rank }) => rank);
  const isStacked = twoRows(ranks.map(({ pieces }) => pieces.length)).across > MOST_IN_A_ROW;
  const groups = ranks.map((rank) => {
    const apart = rank.pieces.filter(({ code }) => rank.apart.includes(code ?? ""));
    const stacks = [rank.pieces.filter((piece) => !apart.includes(piece)), apart].filter(
      ({ length }) => length,
    );
    return { ...rank, heaps: isStacked ? stacks : rank.pieces.map((piece) => [piece]) };
  });
  const counts = groups.map(({ heaps }) => heaps.length);
  return { groups, isStacked, shown: sum(counts), ...twoRows(counts) };
}

/** @param {CardChoice} choice */
export function hand(choice) {
  const { board, hand: held } = choice;
  const hidden = held.filter(({ code }) => !code);
  const { groups, isStacked, shown, across, cut } = grouped(board, held);
  const [fresh, hinted] = [board.view.fresh, board.hint?.cards ?? []].map(
    (cards) => new Set(board.scene.sources({ source: `hand:${board.bottom}`, cards })),
  );
  const hasHinted = held.some((piece) => hinted.has(piece));
  const heading = board.view.foot_sizes[board.bottom]
    ? plural("Your hand, {count} card", "Your hand, {count} cards", held.length)
    : plural("Your foot, {count} card", "Your foot, {count} cards", held.length);

  /** @type {(rank: string, pieces: Piece[]) => import("../../board/card.js").CardState} Of one card or a stack. */
  function stateOf(rank, pieces) {
    const [isFresh, isHinted] = [fresh, hinted].map((marked) => pieces.some((piece) => marked.has(piece)));
    const notes = [
      isStacked && plural("{count} card", "{count} cards", pieces.length),
      rank === WILD && sense("said of a card", "wild"),
      isFresh && sense("said of a card", "new"),
    ];
    return {
      onTap: () => choice.takeFrom(pieces),
      selected: pieces.some(({ key }) => choice.selected.has(key)),
      draggable: true,
      note: inARow(notes, ", "),
      // Where cards overlap, a hinted card's glow also runs round the next one.
      marks: { wild: rank === WILD, fresh: isFresh, hinted: isHinted, dim: hasHinted && !isHinted },
    };
  }

  /** @type {(rank: string, pieces: Piece[]) => unknown} */
  function stack(rank, pieces) {
    const [count, chosen] = [pieces.length, pieces.filter(({ key }) => choice.selected.has(key)).length];
    const plate = chosen ? msg("{chosen} of {count}", { chosen, count }) : `×${count}`;
    return html`<div class="hf-stack ${count > 1 ? "counted" : ""}">${card(pieces[count - 1], stateOf(rank, pieces))}${count > 1 ? html`<b aria-hidden="true">${plate}</b>` : nothing}</div>`;
  }

  /** @param {(typeof groups)[number]} group */
  const fan = (group) =>
    html`${cards(group.pieces, (piece) => stateOf(group.rank, [piece]))}${
      board.isReplay || group.pieces.length < 2
        ? nothing
        : html`<button class="hf-all" aria-label=${wholeRank(group)} aria-pressed=${choice.areChosen(group.pieces)}
          @click=${() => choice.toggle(group.pieces)}><span>${group.pieces.length === 2 ? sense("cards of a rank", "Both") : sense("cards of a rank", "All")}</span></button>`
    }`;

  const sizes = `--shown: ${shown}; --groups: ${groups.length}; --across: ${across || shown}; --groups-across: ${Math.max(cut, groups.length - cut)}`;
  // A stack is tapped once for each card, so a second tap on it is no stray.
  return html`<section class="hf-hand ${isStacked ? "stacked" : ""} ${cut > 0 ? "two-rows" : ""}" aria-labelledby="hf-hand" ?data-once=${!isStacked}>
    <h2 class="unseen" id="hf-hand">${heading}</h2>
    <div class="hf-ranks" data-zone="hand" data-anchor="hand:${board.bottom}" data-roving="hand" style=${sizes}>
      ${repeat(
        groups,
        ({ rank }) => rank,
        (group, index) =>
          html`${cut && index === cut ? html`<span class="hf-break"></span>` : nothing}<div class="hf-rank" data-arrange=${group.rank}>${isStacked ? group.heaps.map((heap) => stack(group.rank, heap)) : fan(group)}</div>`,
      )}
      ${hidden.length ? html`<div class="hf-rank">${cards(hidden)}</div>` : nothing}
    </div>
  </section>`;
}
