/** The buttons of a turn. Gold reads as advice, and a ghost can still be pressed, to hear why not. */
/** @import { Content } from "../../ui/types.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { hintButton } from "../../board/frame.js";
import { button } from "../../ui/buttons.js";
import { msg, sense } from "../../words/catalogue.js";
import { wholeRank } from "./ranks.js";

/** @type {(label: Content, onClick: () => unknown, look: "primary" | "plain" | "ghost") => Content} */
const move = (label, onClick, look) => button(label, onClick, `small ${look}`);

/** @type {(choice: CardChoice, look: "primary" | "ghost") => Content} */
const askButton = ({ actions }, look) => move(msg("Ask to go out"), () => actions.play("ask"), look);

/**
 * What only some turns call for. It stands in the status line, beside the words that offer it.
 * @param {CardChoice} choice
 */
export function offer(choice) {
  const { board } = choice;
  const { view } = board;
  if (board.hint) return nothing;
  if (!view.drawn && !board.staged)
    return choice.target("discards").lit
      ? move(msg("Take discards"), () => choice.tap("discards"), "primary")
      : nothing;
  const last = [...choice.selected].at(-1);
  if (last) {
    const rank = choice.rankOf(last);
    if (!rank || rank.pieces.length < 2) return nothing;
    return html`<button class="button small hf-whole-rank" aria-pressed=${choice.areChosen(rank.pieces)}
      @click=${() => choice.toggle(rank.pieces)}>${wholeRank(rank)}</button>`;
  }
  const { label, lit } = choice.target("finish");
  if (label) return move(board.prose(label), () => choice.tap("finish"), lit ? "primary" : "ghost");
  const mayAsk = !board.staged && view.legal_moves.includes("ask");
  return mayAsk && !choice.shouldAsk ? askButton(choice, "ghost") : nothing;
}

/**
 * The same five in the same places, all through every turn. Once a yes is all that is lacking, asking replaces the draw.
 * @param {CardChoice} choice
 */
function turnButtons(choice) {
  const { board } = choice;
  const { label, caution, lit } = choice.target("discards");
  const mayDiscard = board.view.drawn && lit;
  const mayTakeBack = board.canAct && (board.staged || board.snapshot.can_take_back);
  return html`
    ${choice.shouldAsk && board.canAct ? askButton(choice, "primary") : move(sense("take from the stock", "Draw"), () => choice.tap("stock"), choice.mayDraw ? "primary" : "ghost")}
    ${move(sense("lay cards down", "Meld"), () => choice.tap("new"), choice.target("new").lit ? "primary" : "ghost")}
    ${move(msg("Add all that fit"), () => choice.tap("fitting"), choice.target("fitting").lit ? "plain" : "ghost")}
    ${move(msg("Take back"), () => choice.takeBack(), mayTakeBack ? "plain" : "ghost")}
    ${move(
      mayDiscard && label ? board.prose(label) : sense("put a card on the discards", "Discard"),
      () => choice.discard(),
      mayDiscard ? (caution ? "plain" : "primary") : "ghost",
    )}`;
}

/** @param {CardChoice} choice */
function buttons(choice) {
  const { board, actions } = choice;
  // Here, and not in the status line, whose whole width a long hint needs.
  if (board.canAct && board.hint)
    return html`${move(msg("Hide the hint"), () => choice.rethink(), "plain")}${hintButton(board, actions)}`;
  if (board.canAct && board.view.legal_moves.includes("yes"))
    return html`${move(msg("No, not yet"), () => actions.play("no"), "primary")}${move(msg("Yes, go out"), () => actions.play("yes"), "primary")}`;
  return turnButtons(choice);
}

/** @param {CardChoice} choice */
export const moveButtons = (choice) =>
  choice.board.isOnlyWatched
    ? nothing
    : html`<div class="hf-actions" role="group" data-once aria-label=${msg("Your moves")}>${buttons(choice)}</div>`;
