/** @import { Actions, Layout } from "../../table/types.js" */
/** @import { TableState } from "../../table/state.js" */
import { html, nothing } from "lit-html";
import { statusLine } from "../../table/frame.js";
import { avatar } from "../../table/seat.js";
import { moveButtons, prompt } from "./buttons.js";
import { CardChoice } from "./choice.js";
import { hand } from "./hand.js";
import { ownSide } from "./own-side.js";
import { piles } from "./piles.js";
import { byRank } from "./ranks.js";
import { holding, otherSides } from "./sides.js";

/**
 * @param {TableState} table
 * @param {Actions} actions
 * @returns {Layout}
 */
export function createLayout(table, actions) {
  const choice = new CardChoice(table, actions);
  return {
    render() {
      return html`<div class="hand-and-foot sides-${table.view.sides.length} players-${table.seats.length}">
        ${otherSides(table)}${piles(table, choice)}${ownSide(table, choice)}${hand(table, choice)}
        <div class="hf-status">
          <div class="hf-me">${avatar(table, table.bottom)}${holding(table, table.bottom)}</div>
          ${statusLine(table, nothing)}
        </div>
        ${moveButtons(table, choice)}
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
      { key: "P", does: "Discard on the pile, or take it", run: () => choice.tap("discards") },
      { key: "O", does: "Open, or finish a take", run: () => choice.tap("finish") },
      { key: "B", does: "Take back your last meld", run: actions.takeBack },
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
