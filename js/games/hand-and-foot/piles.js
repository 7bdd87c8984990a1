/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { stack } from "../../board/card.js";
import { cardName } from "../../words/cards.js";
import { counted } from "../../words/legacy.js";

/**
 * The stock and the discards.
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export function piles(board, choice) {
  const stock = board.scene.zone("stock");
  const discards = board.scene.zone("discards").filter((piece) => !choice.isStaged(piece));
  const top = discards.at(-1)?.code;
  const { stock_warning: warning, frozen } = board.facts;
  return html`<section class="hf-piles" aria-labelledby="hf-piles" data-roving="piles">
    <h2 class="unseen" id="hf-piles">Stock and discards</h2>
    <button class="hf-pile ${choice.mayDraw ? "lit" : ""}" data-place="stock"
      aria-label="Stock, ${counted(stock.length, "card")}" @click=${() => choice.tap("stock")}>
      <span class="hf-caption">Stock</span>
      ${stack(stock, { anchor: "stock", faceDown: true, count: true })}
    </button>
    <button class="hf-pile ${choice.isLit("discards") ? "lit" : ""}" data-place="discards" data-drop="discards" data-zone="discards"
      aria-label="${frozen ? "Frozen" : "Discards"}, ${counted(discards.length, frozen ? "discard" : "card")}${top ? `, ${cardName(top)} on top` : ""}"
      aria-description=${choice.target("discards").label ?? nothing} @click=${() => choice.tap("discards")}>
      <span class="hf-caption">${frozen ? html`<mark>Frozen</mark>` : "Discards"}</span>
      ${stack(discards, { anchor: "discards", count: true })}
    </button>
    ${warning ? html`<p class="hf-warning">${warning}</p>` : nothing}
  </section>`;
}
