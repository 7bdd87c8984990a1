/** @import { Content } from "../ui/types.js" */
/** @import { BoardState } from "./state.js" */
import { html, nothing } from "lit-html";
import { icon } from "../ui/icons.js";
import { msg, sense } from "../words/catalogue.js";

const standIn = () =>
  html`<span class="stand-in">${icon("bot")}<span class="unseen">${msg("A bot is playing.")}</span></span>`;

const hereMark = () =>
  html`<span class="here-mark" role="img" aria-label=${msg("Here now")} title=${msg("Here now")}></span>`;

/**
 * A player's token, which shows their side, whether it is their turn, and whether they dealt.
 * @param {BoardState} board
 * @param {number} seat
 * @param {Content} [mark] In place of the sign for a person or a bot.
 */
export function avatar(board, seat, mark) {
  const { view } = board;
  const isActive = board.activeSeat === seat;
  return html`<span class="avatar side-${seat % view.sides.length} ${isActive ? "active" : ""}">
    ${board.hasStandIn(seat) ? standIn() : (mark ?? icon(board.seats[seat].bot ? "bot" : "person"))}
    ${view.dealer === seat ? html`<span class="dealer" role="img" aria-label=${msg("dealer")} title=${msg("Dealer")}>${sense("one letter for the dealer", "D")}</span>` : nothing}
    ${board.isHere(seat) ? hereMark() : nothing}
    ${isActive ? html`<span class="unseen">${sense("whose turn it is", "to play")}</span>` : nothing}
  </span>`;
}

/**
 * The other seats, clockwise from the one at the bottom of the screen.
 * @param {BoardState} board
 */
export const otherSeats = ({ seats, bottom }) =>
  seats.slice(1).map((_, index) => (bottom + 1 + index) % seats.length);
