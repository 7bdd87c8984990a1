/** @import { Actions, Layout } from "../../board/types.js" */
/** @import { BoardState } from "../../board/state.js" */
import { html, nothing } from "lit-html";
import { arranged, sortButton } from "../../board/arranging.js";
import { cardLabel, cards, fittingWidth, stack } from "../../board/card.js";
import { suitMark } from "../../board/card-art.js";
import { hintButton, statusLine } from "../../board/frame.js";
import { avatar, otherSeats, seatClasses, seatName, sideNames } from "../../board/seat.js";
import { button } from "../../ui/buttons.js";
import { settings } from "../../ui/settings.js";
import { figure, msg, plural, sense } from "../../words/catalogue.js";
import { CardChoice } from "./choice.js";

/** @type {Record<number, string[]>} Where the other players sit, clockwise, by how many they are. */
const PLACES = {
  1: ["top"],
  2: ["left", "right"],
  3: ["left", "top", "right"],
  5: ["left", "top-left", "top", "top-right", "right"],
};

/** @param {number} count */
const cardCount = (count) => plural("{count} card", "{count} cards", count);

/**
 * @param {BoardState} board
 * @param {Actions} actions
 * @returns {Layout}
 */
export function createLayout(board, actions) {
  const choice = new CardChoice(board, actions);
  return {
    render: () => html`
      <div class="zandari players-${board.seats.length} sides-${board.view.sides.length} ${board.hint ? "hinting" : ""}">
        <section class="z-sides" aria-labelledby="z-sides">
          <h2 class="unseen" id="z-sides">${msg("Scores and cards taken")}</h2>
          ${board.view.sides.map((_, side) => tally(board, side))}
        </section>
        ${seats(board)}
        <div class="z-middle" data-drop="table">${deck(board)}${tableCards(board, choice)}</div>
        ${hand(board, choice)}
        <div class="z-status">
          ${statusLine(board, hintButton(board, actions) ?? playButton(choice))}
          ${choice.card || board.hint ? nothing : sortButton(board, actions, board.view.hand ?? [])}
        </div>
      </div>`,
    prompt: () => choice.prompt(),
    settle: () => choice.settle(),
    chosen: () => (choice.card ? [choice.card] : []),
    clearChoice: () => choice.clear(),
    sortedHand: () => board.view.hand,
    dragStart(key) {
      const code = board.scene.zone(`hand:${board.bottom}`).find((piece) => piece.key === key)?.code;
      const before = choice.card;
      if (!code || code === before) return undefined;
      choice.choose(code);
      return () => choice.choose(before);
    },
    drop(_, place) {
      if (place !== "table" && choice.plays.length > 1) choice.tapTable(place);
      else if (board.canAct) choice.confirm();
    },
    shortcuts: () => [
      { key: "Escape", does: msg("Put the chosen card back"), run: () => choice.choose(undefined) },
    ],
  };
}

/** @param {CardChoice} choice */
function playButton(choice) {
  const { ready } = choice;
  if (!ready) return nothing;
  const label = ready.takes.length
    ? sense("take cards from the table", "Take")
    : sense("lay a card without taking", "Lay");
  return button(label, () => choice.confirm(), "small primary");
}

/**
 * @param {BoardState} board
 * @param {number} side
 */
function tally(board, side) {
  const { view } = board;
  /** @type {{cards: number, clubs: number, prizes: string[], scoring_sweeps: number}} */
  const taken = board.facts.piles[side];
  const [score, { target }] = [view.scores[side], view.rules];
  const isCounted = settings.running_counts || board.snapshot.round_over || board.isReplay;
  return html`<div class="z-tally side-${side}">
    ${stack(board.scene.zone(`pile:${side}`), { anchor: `pile:${side}`, faceDown: true })}
    <h3>${sideNames(board, side)}</h3>
    <p class="z-score" role="img" aria-label=${plural("{score} of {count} point", "{score} of {count} points", target, { score })}><b>${figure(score)}</b><small>/${figure(target)}</small></p>
    <p class="z-taken">
      ${
        isCounted
          ? html`<span>${cardCount(taken.cards)}</span>
              <span role="img" aria-label=${plural("{count} club", "{count} clubs", taken.clubs)}>${suitMark("C")}×${taken.clubs}</span>`
          : nothing
      }
      ${taken.scoring_sweeps ? html`<span>${plural("{count} sweep", "{count} sweeps", taken.scoring_sweeps)}</span>` : nothing}
      ${isCounted ? taken.prizes.map(cardLabel) : nothing}
    </p>
  </div>`;
}

/**
 * The far side of the table and the near one, where with six the viewer sits between two others.
 * @param {BoardState} board
 */
function seats(board) {
  const others = otherSeats(board).map((seat, index, all) => player(board, seat, PLACES[all.length][index]));
  const [left, right] = others.length > 3 ? [others.shift(), others.pop()] : [];
  return html`<h2 class="unseen">${msg("Players")}</h2>
    <div class="z-seats far">${others}</div>
    <div class="z-seats near">${left}${player(board, board.bottom, "me")}${right}</div>`;
}

/**
 * @param {BoardState} board
 * @param {number} seat
 * @param {string} place
 */
function player(board, seat, place) {
  const isOther = seat !== board.bottom;
  const held = board.scene.zone(`hand:${seat}`);
  const isPartner =
    isOther && board.view.sides.some((side) => side.includes(seat) && side.includes(board.bottom));
  return html`<div class="${seatClasses(board, seat)} ${isOther ? "z-seat" : ""} ${isOther && held.some(({ code }) => code) ? "open" : ""} ${place}" style="--place: ${place}">
    ${avatar(board, seat)}
    <h3>${seatName(board, seat)}${isPartner ? html` <small>${msg("partner")}</small>` : nothing}</h3>
    ${
      isOther
        ? html`<div class="z-held" role="group"
            aria-label=${cardCount(held.length)} data-anchor="hand:${seat}" data-zone="hand">${cards(held)}</div>`
        : nothing
    }
    <p class="z-last">${board.prose(board.facts.last_plays[seat] ?? "")}</p>
  </div>`;
}

/** @param {BoardState} board */
function deck({ scene }) {
  const [stock, lifted] = [scene.zone("stock"), scene.zone("cut")];
  return html`<div class="z-deck" role="img" aria-label=${plural("The deck: {count} card", "The deck: {count} cards", stock.length)}>
    ${stack(stock, { anchor: "stock", faceDown: true, count: true })}
    ${stack(lifted, { anchor: "cut", faceDown: true })}
  </div>`;
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function tableCards(board, choice) {
  const lying = board.scene.zone("table");
  const { reachable, picked } = choice;
  return html`<section class="z-table" aria-labelledby="z-table">
    <h2 class="unseen" id="z-table">${plural("Table, {count} card", "Table, {count} cards", lying.length)}</h2>
    <div class="z-cards" data-zone="table" data-anchor="table" data-roving="table" data-once
      style="--fit: ${fittingWidth(Math.max(lying.length, 4))}">
      ${cards(lying, (piece) => {
        const code = piece.code ?? "";
        return {
          onTap: () => choice.tapTable(code),
          selected: picked.includes(code),
          note: reachable.has(code) ? msg("can be taken") : "",
          drop: code,
          marks: {
            lit: reachable.has(code),
            dim: reachable.size && !reachable.has(code),
            hinted: board.hint?.cards.includes(code),
          },
        };
      })}
    </div>
  </section>`;
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function hand(board, choice) {
  const zone = `hand:${board.bottom}`;
  const held = arranged(board, board.scene.zone(zone), ({ code }) => code);
  return html`<section class="z-hand" aria-labelledby="z-hand">
    <h2 class="unseen" id="z-hand">${msg("Your hand")}</h2>
    <div class="z-cards" data-zone="hand" data-anchor=${zone} data-roving="hand" style="--fit: ${fittingWidth(4)}">
      ${cards(held, (piece) => {
        const code = piece.code ?? "";
        return {
          onTap: () => choice.tapHand(code),
          selected: code === choice.card,
          draggable: true,
          marks: {
            dim: board.canAct && !board.facts.plays[code]?.length,
            hinted: board.hint?.cards.includes(code),
          },
        };
      })}
    </div>
  </section>`;
}
