/** A player at the table, who looks the same in every game: a token, and a name that may be cut. */
/** @import { BoardState } from "./state.js" */
import { html, nothing } from "lit-html";
import { icon } from "../ui/icons.js";
import { youFirst } from "../ui/seats.js";
import { msg, sense } from "../words/catalogue.js";
import { initials, shortLabels } from "../words/labels.js";

/** @type {WeakMap<BoardState, {labels: ReturnType<typeof shortLabels>, marks: string[]}>} */
const known = new WeakMap();

/** @param {BoardState} board Every name is compared with every other, so it is done once. */
function namesAt(board) {
  let found = known.get(board);
  if (!found) {
    const labels = shortLabels(board.seats.map((_, seat) => board.name(seat)));
    const marks = initials(
      labels.map((label, seat) => (board.seats[seat].bot || board.isYou(seat) ? null : label)),
    );
    found = { labels, marks };
    known.set(board, found);
  }
  return found;
}

/** @type {(board: BoardState, seat: number) => string} The classes of whatever holds a token and a name. */
export const seatClasses = (board, seat) =>
  `seat side-${seat % board.view.sides.length} ${board.activeSeat === seat ? "active" : ""}`;

/**
 * A player's token, which shows their side, whether it is their turn, and whether they dealt.
 * A person's is round and bears their initial. A bot's is square and dark.
 * @param {BoardState} board
 * @param {number} seat
 */
export function avatar(board, seat) {
  const { view } = board;
  const isActive = board.activeSeat === seat;
  const isBot = board.seats[seat].bot || board.hasStandIn(seat);
  const mark = namesAt(board).marks[seat];
  return html`<span class="avatar side-${seat % view.sides.length} ${isBot ? "bot" : ""} ${isActive ? "active" : ""} ${view.dealer === seat ? "dealing" : ""}">
    ${isBot ? icon("bot") : mark ? html`<b translate="no" aria-hidden="true">${mark}</b>` : icon("person")}
    ${board.hasStandIn(seat) ? html`<span class="unseen stand-in">${msg("A bot is playing.")}</span>` : nothing}
    ${view.dealer === seat ? html`<span class="dealer" role="img" aria-label=${msg("dealer")} title=${msg("Dealer")}></span>` : nothing}
    ${board.isHere(seat) ? html`<span class="here-mark" role="img" aria-label=${msg("Here now")} title=${msg("Here now")}></span>` : nothing}
    ${isActive ? html`<span class="unseen">${sense("whose turn it is", "to play")}</span>` : nothing}
  </span>`;
}

/**
 * A name for a place that may be too narrow for it. However it is cut, it reads like no other at the table.
 * @param {BoardState} board
 * @param {number} seat
 */
export function seatName(board, seat) {
  const label = namesAt(board).labels[seat];
  if (label[1] === board.name(seat))
    return html`<span class="seat-name"><span>${board.nameTag(seat)}</span></span>`;
  // The styles write the pieces, so that the page's text has the name once, and whole.
  return html`<span class="seat-name" aria-hidden="true" data-start=${label[0]} data-end=${label[2]}><span
    data-middle=${label[1]}></span></span><span class="unseen">${board.nameTag(seat)}</span>`;
}

/**
 * The names on a side, which share the room that there is.
 * @param {BoardState} board
 * @param {number} side
 */
export const sideNames = (board, side) =>
  html`<span class="side-names">${youFirst(board.seats, board.view.sides[side]).map(
    (seat, place) => html`${place ? html`<span> & </span>` : nothing}${seatName(board, seat)}`,
  )}</span>`;

/**
 * The other seats, clockwise from the one at the bottom of the screen.
 * @param {BoardState} board
 */
export const otherSeats = ({ seats, bottom }) =>
  seats.slice(1).map((_, index) => (bottom + 1 + index) % seats.length);
