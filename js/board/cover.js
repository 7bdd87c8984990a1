/** @import { BoardState } from "./state.js" */
import { html, nothing } from "lit-html";
import { msg } from "../words/catalogue.js";
import { card } from "./card.js";

const LINES_RECALLED = 4;

/**
 * Stands in for the table until the next person has the device to themselves.
 * @param {BoardState} board
 * @param {number} seat
 * @param {() => void} uncover
 */
export function coverScreen(board, seat, uncover) {
  const recent = board.log.slice(-LINES_RECALLED);
  return html`<section class="cover" aria-labelledby="cover-title">
    <div class="fan" aria-hidden="true">${[1, 2, 3].map(() => card({ code: null }))}</div>
    <h2 id="cover-title">${board.isYou(seat) ? msg("Your turn") : msg("Pass to {player}", { player: board.nameTag(seat) })}</h2>
    ${recent.length ? html`<ol class="log">${recent.map((line) => html`<li>${board.prose(line)}</li>`)}</ol>` : nothing}
    <button class="button primary large" aria-disabled=${!board.isOpen} @click=${uncover}>
      ${board.isOpen ? msg("Show my cards") : msg("Loading the game…")}
    </button>
  </section>`;
}
