/** @import { Actions, Layout } from "../../board/types.js" */
/** @import { BoardState } from "../../board/state.js" */
import { html, nothing } from "lit-html";
import { sortButton } from "../../board/arranging.js";
import { statusLine } from "../../board/frame.js";
import { msg } from "../../words/catalogue.js";
import { moveButtons, offer } from "./buttons.js";
import { CardChoice } from "./choice.js";
import { dealerDraw } from "./dealer-draw.js";
import { hand } from "./hand.js";
import { piles } from "./piles.js";
import { byRank, orderedRanks } from "./ranks.js";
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
      const held = byRank(board, choice.hand).map(({ rank }) => rank);
      const crowd = `${players > 5 ? "many-players" : ""} ${sides > 3 ? "many-sides" : ""}`;
      return html`<div class="hand-and-foot players-${players} sides-${sides} ${crowd}" style="--room: ${room(board)}">
        <div class="hf-table" data-once><div>
          ${otherPlayers(board)}${otherSides(board)}${piles(choice)}${ownSide(choice)}<span class="hf-more"></span>
        </div></div>
        ${hand(choice)}
        <div class="hf-status" data-once>${board.status?.tone.includes("wordy") ? nothing : ownSeat(board)}${statusLine(board, offer(choice))}
          ${choice.selected.size || board.hint ? nothing : sortButton(board, actions, held)}</div>
        ${moveButtons(choice)}${dealerDraw(board)}${pickingUp(board)}
      </div>`;
    },
    prompt: () => choice.prompt(),
    chosen: () => choice.chosen,
    settle: () => choice.settle(),
    onTurn: () => choice.ask(),
    clearChoice() {
      const wasStaged = Boolean(board.staged);
      choice.restage("");
      return wasStaged;
    },
    sortedHand: () => orderedRanks(board).map(({ rank }) => rank),
    // It joins whatever is chosen, so that a swipe that goes nowhere loses nothing.
    dragStart(key) {
      const joining = choice.hand.filter((piece) => piece.key === key && !choice.selected.has(key));
      if (!joining.length) return undefined;
      choice.toggle(joining);
      return () => choice.toggle(joining);
    },
    drop: (_, place) => choice.tap(place),
    shortcuts: () => [
      { key: "D", does: msg("Draw from the stock"), run: () => choice.tap("stock") },
      { key: "A", does: msg("Choose all the cards of this rank"), run: () => chooseFocusedRank(choice) },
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
 * How large melds can be drawn: 1 with a few on the table, and less by steps, so that they seldom change size.
 * @param {BoardState} board
 */
function room({ facts }) {
  // The places for five kinds of book need as much width from the start as eight melds.
  const counts = facts.sides.map((/** @type {{melds: unknown[], shelves: unknown[]}} */ { melds, shelves }) =>
    Math.max(melds.length, shelves.length > 4 ? 8 : 0),
  );
  const most = Math.max(...counts) * (counts.length > 2 ? 1.6 : 1);
  return most < 8 ? 1 : most < 13 ? 0.86 : most < 19 ? 0.74 : most < 32 ? 0.62 : 0.52;
}

/** @param {CardChoice} choice */
function chooseFocusedRank(choice) {
  const rank = choice.rankOf(document.activeElement?.getAttribute("data-key"));
  if (rank) choice.toggle(rank.pieces);
}
