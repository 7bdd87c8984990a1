/** @import { TableState } from "../../table/state.js" */
import { html } from "lit-html";
import { card } from "../../table/card.js";

/**
 * The cards drawn for the first deal, for as long as they lie on the table.
 * @param {TableState} table
 */
export function dealerDraw(table) {
  const { scene, view, seats } = table;
  if (!view.dealer_draw.length || scene.names("hand:").length) return undefined;
  return html`<div class="hf-draw" style="--seats: ${seats.length}">
    <h3>The highest card deals</h3>
    ${seats.map(
      (_, seat) => html`<div>
        <span data-anchor="draw:${seat}">${scene.zone(`draw:${seat}`).map((piece) => card(piece))}</span>
        <p>${table.nameTag(seat)}</p>
      </div>`,
    )}
  </div>`;
}
