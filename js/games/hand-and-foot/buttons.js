/** The buttons of a turn. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { hintButton } from "../../board/frame.js";
import { msg, sense } from "../../words/catalogue.js";
import { byRank, wholeRank } from "./ranks.js";

/**
 * @param {Content} label
 * @param {() => unknown} onClick
 * @param {"primary" | "plain" | "ghost"} look Gold reads as advice. A ghost can still be pressed, to hear why not.
 */
const button = (label, onClick, look) =>
  html`<button class="button small ${look}" @click=${onClick}>${label}</button>`;

/** @type {(choice: CardChoice, look: "primary" | "ghost") => Content} */
const askButton = ({ actions }, look) => button(msg("Ask to go out"), () => actions.play("ask"), look);

/**
 * What only some turns call for. It stands in the status line, beside the words that offer it.
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export function offer(board, choice) {
  const { view } = board;
  if (board.hint) return nothing;
  const touched = byRank(board, choice.hand).filter(({ pieces }) =>
    pieces.some(({ key }) => choice.selected.has(key)),
  );
  if (!view.drawn && !board.staged)
    return choice.isLit("discards")
      ? button(msg("Take discards"), () => choice.tap("discards"), "primary")
      : nothing;
  if (touched.length) {
    const rank = touched.find(({ pieces }) => pieces.some(({ key }) => key === [...choice.selected].at(-1)));
    if (!rank || rank.pieces.length < 2) return nothing;
    return html`<button class="button small hf-whole-rank" aria-pressed=${choice.areChosen(rank.pieces)}
      @click=${() => choice.toggle(rank.pieces)}>${wholeRank(rank)}</button>`;
  }
  const { label } = choice.target("finish");
  if (label)
    return button(
      board.prose(label),
      () => choice.tap("finish"),
      choice.isLit("finish") ? "primary" : "ghost",
    );
  const mayAsk = !board.staged && view.legal_moves.includes("ask");
  return mayAsk && !choice.shouldAsk ? askButton(choice, "ghost") : nothing;
}

/**
 * The same five in the same places, all through every turn. Once a yes is all that is lacking, asking replaces the draw.
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function turnButtons(board, choice) {
  const { label, caution } = choice.target("discards");
  const mayDiscard = board.view.drawn && choice.isLit("discards");
  const mayTakeBack = board.canAct && (board.staged || board.snapshot.can_take_back);
  return html`
    ${choice.shouldAsk && board.canAct ? askButton(choice, "primary") : button(sense("take from the stock", "Draw"), () => choice.tap("stock"), choice.mayDraw ? "primary" : "ghost")}
    ${button(sense("lay cards down", "Meld"), () => choice.tap("new"), choice.isLit("new") ? "primary" : "ghost")}
    ${button(msg("Add all that fit"), () => choice.tap("fitting"), choice.isLit("fitting") ? "plain" : "ghost")}
    ${button(msg("Take back"), () => choice.takeBack(), mayTakeBack ? "plain" : "ghost")}
    ${button(
      mayDiscard && label ? board.prose(label) : sense("put a card on the discards", "Discard"),
      () => choice.discard(),
      mayDiscard ? (caution ? "plain" : "primary") : "ghost",
    )}`;
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function buttons(board, choice) {
  const { actions } = choice;
  // Here, and not in the status line, whose whole width a long hint needs.
  if (board.canAct && board.hint)
    return html`${button(msg("Hide the hint"), () => choice.dropHint(), "plain")}${hintButton(board, actions)}`;
  if (board.canAct && board.view.legal_moves.includes("yes"))
    return html`${button(msg("No, not yet"), () => actions.play("no"), "primary")}${button(msg("Yes, go out"), () => actions.play("yes"), "primary")}`;
  return turnButtons(board, choice);
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export const moveButtons = (board, choice) =>
  board.isOnlyWatched
    ? nothing
    : html`<div class="hf-actions" role="group" data-once aria-label=${msg("Your moves")}>${buttons(board, choice)}</div>`;
