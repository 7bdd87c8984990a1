/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { stack } from "../../board/card.js";
import { cardName } from "../../words/cards.js";
import { msg, plural, sense } from "../../words/catalogue.js";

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
    <h2 class="unseen" id="hf-piles">${msg("Stock and discards")}</h2>
    <button class="hf-pile ${choice.mayDraw ? "lit" : ""}" data-place="stock"
      aria-label=${plural("Stock, {count} card", "Stock, {count} cards", stock.length)} @click=${() => choice.tap("stock")}>
      <span class="hf-caption">${msg("Stock")}</span>
      ${stack(stock, { anchor: "stock", faceDown: true, count: true })}
    </button>
    <button class="hf-pile ${choice.isLit("discards") ? "lit" : ""}" data-place="discards" data-drop="discards" data-zone="discards"
      aria-label=${discardsName(discards.length, top, frozen)}
      aria-description=${choice.description("discards") ?? nothing} @click=${() => choice.tap("discards")}>
      <span class="hf-caption">${frozen ? html`<mark>${sense("the discards", "Frozen")}</mark>` : msg("Discards")}</span>
      ${stack(discards, { anchor: "discards", count: true })}
    </button>
    ${warning ? html`<p class="hf-warning">${board.prose(warning)}</p>` : nothing}
  </section>`;
}

/** @type {(count: number, top: string | null | undefined, isFrozen: boolean) => string} */
function discardsName(count, top, isFrozen) {
  if (!top) return plural("Discards, {count} card", "Discards, {count} cards", count);
  const card = cardName(top);
  return isFrozen
    ? plural("Frozen, {count} discard, {card} on top", "Frozen, {count} discards, {card} on top", count, {
        card,
      })
    : plural("Discards, {count} card, {card} on top", "Discards, {count} cards, {card} on top", count, {
        card,
      });
}
