/** The words and buttons that lead a player through a turn. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { hintButton } from "../../board/frame.js";
import { counted } from "../../words/legacy.js";
import { byRank, wholeRank } from "./ranks.js";

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export function prompt(board, choice) {
  const { view } = board;
  if (view.legal_moves.includes("yes")) return `{p${view.turn}} asked: “May I go out?”`;
  const answer = view.answer ? `{p${board.facts.answered_by}} said ${view.answer}. ` : "";
  return answer + (choice.note || nextStep(board, choice));
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function nextStep({ view, facts, staged }, choice) {
  const { stage, selected } = choice;
  if (staged) {
    const { move, label, why = "" } = choice.target("finish");
    const total = stage?.minimum ? `${stage.points} of ${stage.minimum}. ` : "";
    if (selected.size) return total + aboutSelection(choice);
    if (move) return `${total}Press “${label}”, or meld more first.`;
    if (stage && stage.points < stage.minimum) return `${total}Meld more, or tap a meld to put it back.`;
    return why || `${total}These cards are not laid down yet.`;
  }
  if (!view.drawn) {
    return `{p${view.turn}'s} turn. Draw${view.legal_moves.length > 1 ? ", or take the discards" : " from the stock"}.`;
  }
  if (selected.size) return aboutSelection(choice);
  if (choice.shouldAsk) return "You could go out. Ask your partner first.";
  const { melds, opening } = facts.sides[(view.seat ?? 0) % view.sides.length];
  return `Choose cards to ${melds.length || !opening ? "meld" : `open with ${opening}`}, or one to discard.`;
}

/** @param {CardChoice} choice */
function aboutSelection(choice) {
  const { size } = choice.selected;
  const chosen = `${counted(size, "card")} chosen.`;
  if (choice.hasLitMeld) return `${chosen} Tap a lit place.`;
  const { seats, bottom, view } = choice.board;
  // The smallest screens have no room to say so at the seat.
  const next = view.rules.pickup && seats.length > 2 ? ` ({p${(bottom + 1) % seats.length}} is next)` : "";
  if (choice.isLit("discards")) return `Discard it${next}, or choose more to meld.`;
  return choice.target("new").why ?? chosen;
}

/**
 * @param {Content} label
 * @param {() => unknown} onClick
 * @param {"primary" | "plain" | "ghost"} look Gold reads as advice. A ghost can still be pressed, to hear why not.
 */
const button = (label, onClick, look) =>
  html`<button class="button small ${look}" @click=${onClick}>${label}</button>`;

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
      ? button("Take discards", () => choice.tap("discards"), "primary")
      : nothing;
  if (touched.length) {
    const rank = touched.find(({ pieces }) => pieces.some(({ key }) => key === [...choice.selected].at(-1)));
    if (!rank || rank.pieces.length < 2) return nothing;
    return html`<button class="button small hf-whole-rank" aria-pressed=${choice.areChosen(rank.pieces)}
      @click=${() => choice.toggle(rank.pieces)}>${wholeRank(rank)} ${rank.name}</button>`;
  }
  const { label } = choice.target("finish");
  if (label) return button(label, () => choice.tap("finish"), choice.isLit("finish") ? "primary" : "ghost");
  if (board.staged || !view.legal_moves.includes("ask")) return nothing;
  return button("Ask to go out", () => choice.actions.play("ask"), choice.shouldAsk ? "primary" : "ghost");
}

/**
 * The same five in the same places, all through every turn.
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function turnButtons(board, choice) {
  const { label = "", caution } = choice.target("discards");
  const mayDiscard = board.view.drawn && choice.isLit("discards");
  const [, discarded] = /^Discard (.*)/.exec(label) ?? [];
  const mayTakeBack = board.canAct && (board.staged || board.snapshot.can_take_back);
  return html`
    ${button("Draw", () => choice.tap("stock"), choice.mayDraw ? "primary" : "ghost")}
    ${button("Meld", () => choice.tap("new"), choice.isLit("new") ? "primary" : "ghost")}
    ${button(html`Add all <span>that fit</span>`, () => choice.tap("fitting"), choice.isLit("fitting") ? "plain" : "ghost")}
    ${button(html`Take <span>back</span>`, () => choice.takeBack(), mayTakeBack ? "plain" : "ghost")}
    ${button(
      mayDiscard && !discarded ? label : html`Discard <span translate="no">${discarded}</span>`,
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
    return html`${button("Hide the hint", () => choice.dropHint(), "plain")}${hintButton(board, actions)}`;
  if (board.canAct && board.view.legal_moves.includes("yes"))
    return html`${button("No, not yet", () => actions.play("no"), "primary")}${button("Yes, go out", () => actions.play("yes"), "primary")}`;
  return turnButtons(board, choice);
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export const moveButtons = (board, choice) =>
  board.isReplay
    ? nothing
    : html`<div class="hf-actions" role="group" aria-label="Your moves">${buttons(board, choice)}</div>`;
