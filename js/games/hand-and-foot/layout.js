/** @import { Actions, Layout } from "../../table/types.js" */
/** @import { TableState } from "../../table/state.js" */
import { html } from "lit-html";
import { statusLine } from "../../table/frame.js";
import { moveButtons, offer, prompt } from "./buttons.js";
import { CardChoice } from "./choice.js";
import { hand } from "./hand.js";
import { piles } from "./piles.js";
import { byRank } from "./ranks.js";
import { otherPlayers, ownSeat, pickingUp } from "./seats.js";
import { otherSides, ownSide } from "./sides.js";

/**
 * @param {TableState} table
 * @param {Actions} actions
 * @returns {Layout}
 */
export function createLayout(table, actions) {
  const choice = new CardChoice(table, actions);
  return {
    render() {
      const [players, sides] = [table.seats.length, table.view.sides.length];
      // Many who play alone sit in a row, each behind their own melds.
      const seating = players > sides || players <= 3 ? "in-a-ring" : "in-a-row";
      return html`<div class="hand-and-foot ${seating} sides-${sides} players-${players}">
        ${otherPlayers(table)}${otherSides(table)}${piles(table, choice)}${ownSide(table, choice)}${hand(table, choice)}
        <div class="hf-status">${ownSeat(table)}${statusLine(table, offer(table, choice))}</div>
        ${moveButtons(table, choice)}${pickingUp(table)}
      </div>`;
    },
    prompt: () => prompt(table, choice),
    settle: () => choice.settle(),
    onTurn: () => choice.ask(),
    clearChoice() {
      const wasStaged = Boolean(table.staged);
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
      { key: "D", does: "Draw from the stock", run: () => choice.tap("stock") },
      { key: "A", does: "Choose all the cards of this rank", run: () => chooseFocusedRank(table, choice) },
      { key: "M", does: "Meld the chosen cards", run: () => choice.tap("new") },
      { key: "F", does: "Add every natural that fits your melds", run: () => choice.tap("fitting") },
      { key: "P", does: "Discard on the pile, or take it", run: () => choice.tap("discards") },
      { key: "O", does: "Open, or finish a take", run: () => choice.tap("finish") },
      { key: "B", does: "Take back your last meld", run: () => choice.takeBack() },
      { key: "Escape", does: "Put the chosen or staged cards back", run: () => choice.putBack() },
    ],
  };
}

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
function chooseFocusedRank(table, choice) {
  const focused = document.activeElement?.getAttribute("data-key");
  const rank = byRank(table, choice.hand).find(({ pieces }) => pieces.some(({ key }) => key === focused));
  if (rank) choice.toggle(rank.pieces);
}
