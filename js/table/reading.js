/** Reads the table, the hand or the scores aloud on demand. */
/** @import { Table } from "./table.js" */
import { html, nothing } from "lit-html";
import { figure, listed } from "../ui/words.js";

/** @param {Table} table */
export async function readTable(table) {
  const lines = await table.controller.describe();
  if (lines) table.announce(lines.join(" "));
}

/** @param {Table} table */
export function readHand(table) {
  /** @type {string[]} */
  const hand = table.state.view.hand ?? [];
  table.announce(`Your hand: ${listed(hand.map((code) => `{${code}}`)) || "no cards"}.`);
}

/** @param {Table} table */
export function readScores(table) {
  const { scores } = table.state.view;
  table.announce(`Scores. ${scores.map((score, side) => `{s${side}}: ${figure(score)}.`).join(" ")}`);
}

/**
 * Screen readers keep letter keys for themselves, so each reading also has a button.
 * @param {Table} table
 */
export const readingButtons = (table) => html`
  <div class="reading">
    <button class="button small" @click=${() => readTable(table)}>Read the table</button>
    ${table.state.info.has.hands ? html`<button class="button small" @click=${() => readHand(table)}>Read my hand</button>` : nothing}
    <button class="button small" @click=${() => readScores(table)}>Read the scores</button>
  </div>`;
