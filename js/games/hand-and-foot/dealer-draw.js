/** @import { TableState } from "../../table/state.js" */
import { html, nothing } from "lit-html";
import { card } from "../../table/card.js";

/**
 * The cards drawn for the first deal, from when they are turned up until the viewer's first move.
 * @param {TableState} table
 */
export function dealerDraw(table) {
  const { view, scene } = table;
  /** @type {[number, string][]} */
  const drawn = view.dealer_draw;
  if (!drawn.length || view.moves.some(([seat]) => seat === table.bottom)) return undefined;
  const isDrawing = !scene.names("hand:").length;

  /** @param {number} seat */
  const cardsOf = (seat) =>
    isDrawing
      ? scene.zone(`draw:${seat}`)
      : drawn.filter(([who]) => who === seat).map(([, code]) => ({ code }));

  return html`<div class="hf-draw" style="--seats: ${table.seats.length}">
    <h3>${isDrawing ? "The highest card deals" : table.prose(`{p${view.dealer}} ${drawn.length > table.seats.length ? "won a tied draw" : "drew highest"} and dealt`)}</h3>
    ${table.seats.map(
      (_, seat) => html`<div class=${!isDrawing && seat === view.dealer ? "highest" : nothing}>
        <span class="hf-drawn" data-anchor="draw:${seat}">${cardsOf(seat)
          .slice(-3)
          .map((piece) => card(piece))}</span>
        <p>${table.nameTag(seat)}</p>
      </div>`,
    )}
  </div>`;
}
