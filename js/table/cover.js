/** @import { TableState } from "./state.js" */
import { html, nothing } from "lit-html";
import { card } from "./card.js";

const LINES_RECALLED = 4;

/**
 * Stands in for the table until the next person has the device to themselves.
 * @param {TableState} table
 * @param {number} seat
 * @param {() => void} uncover
 */
export function coverScreen(table, seat, uncover) {
  const name = table.name(seat);
  const recent = table.log.slice(-LINES_RECALLED);
  return html`<section class="cover" aria-labelledby="cover-title">
    <div class="fan" aria-hidden="true">${[1, 2, 3].map(() => card({ code: null }))}</div>
    <h2 id="cover-title">${name === "You" ? "Your turn" : html`Pass to ${table.nameTag(seat)}`}</h2>
    ${recent.length ? html`<ol class="log">${recent.map((line) => html`<li>${table.prose(line)}</li>`)}</ol>` : nothing}
    <button class="button primary large" aria-disabled=${!table.isOpen} @click=${uncover}>
      ${table.isOpen ? "Show my cards" : "Loading the game…"}
    </button>
  </section>`;
}
