/** Reads the table, the hand or the scores aloud on demand. */
/** @import { Table } from "./table.js" */
import { html, nothing } from "lit-html";
import { figure, listed } from "../ui/words.js";

/** @param {Table} table */
export function readTable(table) {
  table.run(async () => {
    /** @type {string[]} */
    const lines = await table.session.ask("describe", { seat: table.view.seat });
    table.announce(lines.join(" "));
  });
}

/** @param {Table} table */
export function readHand(table) {
  /** @type {string[]} */
  const hand = table.view.hand ?? [];
  table.announce(`Your hand: ${listed(hand.map((code) => `{${code}}`)) || "no cards"}.`);
}

/** @param {Table} table */
export function readScores(table) {
  table.announce(
    `Scores. ${table.view.scores.map((score, side) => `{s${side}}: ${figure(score)}.`).join(" ")}`,
  );
}

/**
 * Screen readers keep letter keys for themselves, so each reading also has a button.
 * @param {Table} table
 */
export const readingButtons = (table) => html`
  <div class="reading">
    <button class="button small" @click=${() => readTable(table)}>Read the table</button>
    ${table.view.hand ? html`<button class="button small" @click=${() => readHand(table)}>Read my hand</button>` : nothing}
    <button class="button small" @click=${() => readScores(table)}>Read the scores</button>
  </div>`;
