/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { stack } from "../../board/card.js";
import { cardName } from "../../words/cards.js";
import { msg, plural, sense } from "../../words/catalogue.js";

/**
 * The middle of the table: the stock and the discards.
 * @param {CardChoice} choice
 */
export function piles(choice) {
  const { board } = choice;
  const stock = board.scene.zone("stock");
  const lying = board.scene.zone("discards");
  const discards = lying.filter((piece) => !choice.isStaged(piece));
  // A take that is only staged can be put back, so it must not show what lies beneath.
  const isLifted = discards.length < lying.length;
  const { target } = board.view.rules;
  const { stock_warning: warning, frozen } = board.facts;
  return html`<section class="hf-piles" aria-labelledby="hf-piles" data-roving="piles">
    <h2 class="unseen" id="hf-piles">${msg("Stock and discards")}</h2>
    <button class="hf-pile ${choice.mayDraw ? "lit" : ""}" data-place="stock" @click=${() => choice.tap("stock")}>
      ${stack(stock, { anchor: "stock", faceDown: true })}
      <span class="unseen">${plural("Stock, {count} card", "Stock, {count} cards", stock.length)}</span>
      ${warning ? html`<mark class="hf-warning">${board.prose(warning)}</mark>` : caption(msg("Stock"), stock.length)}
    </button>
    <button class="hf-pile ${choice.target("discards").lit ? "lit" : ""}" data-place="discards" data-drop="discards" data-zone="discards"
      aria-description=${choice.description("discards") ?? nothing} @click=${() => choice.tap("discards")}>
      <span aria-hidden="true">${stack(discards, { anchor: "discards", faceDown: isLifted })}</span>
      <span class="unseen">${discardsName(discards.length, isLifted ? null : discards.at(-1)?.code, frozen)}</span>
      ${caption(frozen ? html`<mark>${sense("the discards", "Frozen")}</mark>` : msg("Discards"), discards.length)}
    </button>
    ${target ? html`<p class="hf-goal">${msg("Game to {target}", { target })}</p>` : nothing}
  </section>`;
}

/** @type {(name: import("../../ui/types.js").Content, count: number) => unknown} */
const caption = (name, count) =>
  html`<span class="hf-caption" aria-hidden="true">${name} <b>${count}</b></span>`;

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
