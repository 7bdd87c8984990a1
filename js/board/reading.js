/** Reads the table, the hand or the scores aloud on demand. */
/** @import { Board } from "./board.js" */
import { html, nothing } from "lit-html";
import { button } from "../ui/buttons.js";
import { cardName } from "../words/cards.js";
import { msg } from "../words/catalogue.js";
import { inARow, listed } from "../words/lists.js";

/** @param {Board} board */
export async function readTable(board) {
  const lines = await board.controller.describe();
  if (lines) board.announce({ row: lines });
}

/** @param {Board} board */
export function readHand(board) {
  /** @type {string[]} */
  const hand = board.state.view.hand ?? [];
  const cards = listed(hand.map(cardName));
  board.announce(cards ? msg("Your hand: {cards}.", { cards }) : msg("Your hand: no cards."));
}

/** @param {Board} board */
export function readScores(board) {
  const { state } = board;
  const scores = state.view.scores.map((score, side) =>
    msg("{side}: {score}.", { side: state.prose({ side }), score }),
  );
  board.announce(inARow([msg("Scores."), ...scores]));
}

/**
 * Screen readers keep letter keys for themselves, so each reading also has a button.
 * @param {Board} board
 */
export const readingButtons = (board) => html`
  <div class="reading">
    ${button(msg("Read the table"), () => readTable(board), "small")}
    ${board.state.info.has.hands ? button(msg("Read my hand"), () => readHand(board), "small") : nothing}
    ${button(msg("Read the scores"), () => readScores(board), "small")}
  </div>`;
