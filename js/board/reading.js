/** Reads the table, the hand or the scores aloud on demand. */
/** @import { Board } from "./board.js" */
import { html, nothing } from "lit-html";
import { figure } from "../words/catalogue.js";
import { listed } from "../words/lists.js";

/** @param {Board} board */
export async function readTable(board) {
  const lines = await board.controller.describe();
  if (lines) board.announce(lines.join(" "));
}

/** @param {Board} board */
export function readHand(board) {
  /** @type {string[]} */
  const hand = board.state.view.hand ?? [];
  board.announce(`Your hand: ${listed(hand.map((code) => `{${code}}`)) || "no cards"}.`);
}

/** @param {Board} board */
export function readScores(board) {
  const { scores } = board.state.view;
  board.announce(`Scores. ${scores.map((score, side) => `{s${side}}: ${figure(score)}.`).join(" ")}`);
}

/**
 * Screen readers keep letter keys for themselves, so each reading also has a button.
 * @param {Board} board
 */
export const readingButtons = (board) => html`
  <div class="reading">
    <button class="button small" @click=${() => readTable(board)}>Read the table</button>
    ${board.state.info.has.hands ? html`<button class="button small" @click=${() => readHand(board)}>Read my hand</button>` : nothing}
    <button class="button small" @click=${() => readScores(board)}>Read the scores</button>
  </div>`;
