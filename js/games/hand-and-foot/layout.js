/** @import { Actions, Layout } from "../../board/types.js" */
/** @import { BoardState } from "../../board/state.js" */
import { html } from "lit-html";
import { statusLine } from "../../board/frame.js";
import { msg } from "../../words/catalogue.js";
import { moveButtons, offer } from "./buttons.js";
import { CardChoice } from "./choice.js";
import { dealerDraw } from "./dealer-draw.js";
import { hand } from "./hand.js";
import { piles } from "./piles.js";
import { prompt } from "./prompt.js";
import { byRank } from "./ranks.js";
import { otherPlayers, ownSeat, pickingUp } from "./seats.js";
import { otherSides, ownSide } from "./sides.js";

/**
 * @param {BoardState} board
 * @param {Actions} actions
 * @returns {Layout}
 */
export function createLayout(board, actions) {
  const choice = new CardChoice(board, actions);
  return {
    render() {
      const [players, sides] = [board.seats.length, board.view.sides.length];
      // Many who play alone sit in a row, each behind their own melds.
      const seating = players > sides || players <= 3 ? "in-a-ring" : "in-a-row";
      return html`<div class="hand-and-foot ${seating} sides-${sides} players-${players}" data-once>
        ${otherPlayers(board)}${otherSides(board)}${piles(board, choice)}${ownSide(board, choice)}${hand(board, choice)}
        <div class="hf-status">${ownSeat(board)}${statusLine(board, offer(board, choice))}</div>
        ${moveButtons(board, choice)}${dealerDraw(board)}${pickingUp(board)}
      </div>`;
    },
    prompt: () => prompt(board, choice),
    chosen: () => choice.hand.filter(({ key }) => choice.selected.has(key)).map(({ code }) => code ?? ""),
    settle: () => choice.settle(),
    onTurn: () => choice.ask(),
    clearChoice() {
      const wasStaged = Boolean(board.staged);
      choice.restage("");
      return wasStaged;
    },
    dragStart(key) {
      if (choice.selected.has(key)) return;
      choice.selected.clear();
      choice.toggle(choice.hand.filter((piece) => piece.key === key));
    },
    drop: (_, place) => choice.tap(place),
    shortcuts: () => [
      { key: "D", does: msg("Draw from the stock"), run: () => choice.tap("stock") },
      {
        key: "A",
        does: msg("Choose all the cards of this rank"),
        run: () => chooseFocusedRank(board, choice),
      },
      { key: "M", does: msg("Meld the chosen cards"), run: () => choice.tap("new") },
      { key: "F", does: msg("Add every natural that fits your melds"), run: () => choice.tap("fitting") },
      { key: "P", does: msg("Discard on the pile, or take it"), run: () => choice.tap("discards") },
      { key: "O", does: msg("Open, or finish a take"), run: () => choice.tap("finish") },
      { key: "B", does: msg("Take back your last meld"), run: () => choice.takeBack() },
      { key: "Escape", does: msg("Put the chosen or staged cards back"), run: () => choice.putBack() },
    ],
  };
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function chooseFocusedRank(board, choice) {
  const focused = document.activeElement?.getAttribute("data-key");
  const rank = byRank(board, choice.hand).find(({ pieces }) => pieces.some(({ key }) => key === focused));
  if (rank) choice.toggle(rank.pieces);
}
