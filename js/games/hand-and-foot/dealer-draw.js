/** @import { BoardState } from "../../board/state.js" */
import { html, nothing } from "lit-html";
import { card } from "../../board/card.js";
import { seatName } from "../../board/seat.js";
import { msg } from "../../words/catalogue.js";

/**
 * The cards drawn for the first deal, for as long as they lie on the table.
 * @param {BoardState} board
 */
export function dealerDraw(board) {
  const { scene, view, seats } = board;
  if (!view.dealer_draw.length || scene.names("hand:").length) return nothing;
  return html`<div class="hf-event hf-draw" data-zone="table">
    <h3>${msg("The highest card deals")}</h3>
    ${seats.map(
      (_, seat) => html`<div>
        <span data-anchor="draw:${seat}">${scene.zone(`draw:${seat}`).map((piece) => card(piece))}</span>
        <p>${seatName(board, seat)}</p>
      </div>`,
    )}
  </div>`;
}
