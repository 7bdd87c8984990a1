/** The words and buttons that lead a player through a turn. */
/** @import { TableState } from "../../table/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { hintButton } from "../../table/frame.js";
import { counted } from "../../ui/words.js";
import { byRank, wholeRank } from "./ranks.js";

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export function prompt(table, choice) {
  const { view } = table;
  if (view.legal_moves.includes("yes")) return `{p${view.turn}} asked: “May I go out?”`;
  const answer = view.answer ? `{p${table.facts.answered_by}} said ${view.answer}. ` : "";
  return answer + (choice.note || nextStep(table, choice));
}

/**
 * @param {TableState} table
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
  if (choice.isLit("discards")) return "Discard it, or choose more to meld.";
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
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export function offer(table, choice) {
  const { view } = table;
  if (table.hint) return nothing;
  const touched = byRank(table, choice.hand).filter(({ pieces }) =>
    pieces.some(({ key }) => choice.selected.has(key)),
  );
  if (!view.drawn && !table.staged)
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
  if (table.staged || !view.legal_moves.includes("ask")) return nothing;
  return button("Ask to go out", () => choice.actions.play("ask"), choice.shouldAsk ? "primary" : "ghost");
}

/**
 * The same five in the same places, all through every turn.
 * @param {TableState} table
 * @param {CardChoice} choice
 */
function turnButtons(table, choice) {
  const { label = "", caution } = choice.target("discards");
  const mayDiscard = table.view.drawn && choice.isLit("discards");
  const [, discarded] = /^Discard (.*)/.exec(label) ?? [];
  const mayTakeBack = table.canAct && (table.staged || table.snapshot.can_take_back);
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
 * @param {TableState} table
 * @param {CardChoice} choice
 */
function buttons(table, choice) {
  const { actions } = choice;
  // Here, and not in the status line, whose whole width a long hint needs.
  if (table.canAct && table.hint)
    return html`${button("Hide the hint", () => choice.dropHint(), "plain")}${hintButton(table, actions)}`;
  if (table.canAct && table.view.legal_moves.includes("yes"))
    return html`${button("No, not yet", () => actions.play("no"), "primary")}${button("Yes, go out", () => actions.play("yes"), "primary")}`;
  return turnButtons(table, choice);
}

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export const moveButtons = (table, choice) =>
  table.isReplay
    ? nothing
    : html`<div class="hf-actions" role="group" aria-label="Your moves">${buttons(table, choice)}</div>`;
