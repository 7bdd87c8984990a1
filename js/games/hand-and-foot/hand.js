/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cards } from "../../board/card.js";
import { plural, sense } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { byRank, piecesNamed, WILD, wholeRank } from "./ranks.js";

/** How much of a card's width shows: within a rank, and for a rank's last card when there is room or not. */
const SHOWING = { within: 0.56, loose: 1.12, tight: 0.74 };
const MOST_ROWS = 4;
/** On a phone, more cards than these may need a second row, a third and a fourth. */
const MORE_THAN = { several: 7, crowded: 16, long: 30 };
/** A tablet held upright needs a second row for more, where the brackets would be. */
const MOST_WITH_BRACKETS = 22;

/** @param {number} held */
const sizeClasses = (held) =>
  Object.entries(MORE_THAN)
    .flatMap(([name, count]) => (held > count ? [name] : []))
    .join(" ");

/**
 * The least width that holds these lengths, in order, in so many rows.
 * @param {number[]} lengths
 * @param {number} rows
 * @returns {number}
 */
function narrowest(lengths, rows) {
  /** @param {number[]} some */
  const sum = (some) => some.reduce((total, length) => total + length, 0);
  if (rows === 1 || lengths.length < 2) return sum(lengths);
  const widths = lengths.map((_, cut) =>
    Math.max(sum(lengths.slice(0, cut + 1)), narrowest(lengths.slice(cut + 1), rows - 1)),
  );
  return Math.min(...widths);
}

/**
 * The widest that cards can be if these ranks are to fit the hand's box without being split.
 * @param {number[]} counts
 * @param {number} last How much of each rank's last card shows.
 * @returns {string} A CSS length.
 */
function fittingRanks(counts, last) {
  const lengths = counts.map((count) => (count - 1) * SHOWING.within + last);
  const widths = Array.from({ length: MOST_ROWS }, (_, index) => {
    const across = Math.max(1, narrowest(lengths, index + 1) + Math.max(0, 1 - last));
    return `min((100cqw - 10px) / ${across.toFixed(2)}, ((100cqh - 4px) / ${index + 1} - var(--lift) - var(--tab)) / 1.4)`;
  });
  return `max(${widths.join(", ")})`;
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export function hand(board, choice) {
  const held = choice.hand;
  const ranks = byRank(board, held);
  const hidden = held.filter(({ code }) => !code);
  const counts = hidden.length ? [hidden.length] : ranks.map(({ pieces }) => pieces.length);
  const sizes = [
    ...Object.entries(SHOWING).map(([name, part]) => `--${name}: ${part}`),
    `--fit-loose: ${fittingRanks(counts, SHOWING.loose)}`,
    `--fit-tight: ${fittingRanks(counts, SHOWING.tight)}`,
  ];
  const fresh = piecesNamed(held, board.view.fresh);
  const hinted = piecesNamed(held, board.hint?.cards ?? []);
  const hasBrackets = !board.isReplay && held.length <= MOST_WITH_BRACKETS;
  const heading = board.view.foot_sizes[board.bottom]
    ? plural("Your hand, {count} card", "Your hand, {count} cards", held.length)
    : plural("Your foot, {count} card", "Your foot, {count} cards", held.length);

  /** @param {(typeof ranks)[number]} rank */
  const group = (rank) => html`<div class="hf-rank">
    ${cards(rank.pieces, (piece) => ({
      onTap: () => choice.toggle([piece]),
      selected: choice.selected.has(piece.key),
      draggable: true,
      note: inARow(
        [
          rank.rank === WILD && sense("said of a card", "wild"),
          fresh.has(piece) && sense("said of a card", "new"),
        ],
        ", ",
      ),
      // Where cards overlap, a hinted card's glow also runs round the next one.
      marks: {
        wild: rank.rank === WILD,
        fresh: fresh.has(piece),
        hinted: hinted.has(piece),
        dim: hinted.size > 0 && !hinted.has(piece),
      },
    }))}
    ${
      hasBrackets && rank.pieces.length > 1
        ? html`<button class="hf-all" aria-label=${wholeRank(rank)}
            aria-pressed=${choice.areChosen(rank.pieces)}
            @click=${() => choice.toggle(rank.pieces)}><span>${rank.pieces.length === 2 ? sense("cards of a rank", "Both") : sense("cards of a rank", "All")}</span></button>`
        : nothing
    }
  </div>`;

  return html`<section class="hf-hand ${sizeClasses(held.length)} ${hasBrackets ? "with-brackets" : ""}"
    aria-labelledby="hf-hand">
    <h2 class="unseen" id="hf-hand">${heading}</h2>
    <div class="hf-ranks" data-zone="hand" data-anchor="hand:${board.bottom}" data-roving="hand" style=${sizes.join("; ")}>
      ${repeat(ranks, ({ rank }) => rank, group)}
      ${hidden.length ? html`<div class="hf-rank">${cards(hidden)}</div>` : nothing}
    </div>
  </section>`;
}
