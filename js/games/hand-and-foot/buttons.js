/** The words and buttons that lead a player through a turn. */
/** @import { TableState } from "../../table/state.js" */
/** @import { CardChoice } from "./choice.js" */
import { html, nothing } from "lit-html";
import { hintButton } from "../../table/frame.js";
import { counted } from "../../ui/words.js";

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export function prompt({ view, facts }, choice) {
  const { stage, selected } = choice;
  if (view.legal_moves.includes("yes")) return `{p${view.turn}} asked: “May I go out?”`;
  if (stage) {
    const { move, label, why } = choice.target("finish");
    const total = stage.minimum ? `${stage.points} of ${stage.minimum}. ` : "";
    if (selected.size) return total + aboutSelection(choice);
    if (move) return `${total}Press “${label}”, or meld more first.`;
    return stage.points < stage.minimum ? `${total}Meld more, or tap a meld to put it back.` : `${why}`;
  }
  if (!view.drawn) {
    return `{p${view.turn}'s} turn. Draw from the stock${view.legal_moves.length > 1 ? ", or take the discards" : ""}.`;
  }
  if (selected.size) return aboutSelection(choice);
  const answer = view.answer ? `Your partner said ${view.answer}. ` : "";
  const { melds, opening } = facts.sides[(view.seat ?? 0) % view.sides.length];
  return `${answer}Choose cards to ${melds.length || !opening ? "meld" : `open with ${opening}`}, or one to discard.`;
}

/** @param {CardChoice} choice */
function aboutSelection(choice) {
  const { size } = choice.selected;
  const chosen = `${counted(size, "card")} chosen.`;
  if (choice.hasLitMeld) return `${chosen} Tap a lit place to play ${size > 1 ? "them" : "it"}.`;
  if (choice.isLit("discards")) return `${chosen} Discard it, or choose more to meld.`;
  return choice.target("new").why ?? chosen;
}

/**
 * @param {string} label
 * @param {() => unknown} onClick
 * @param {boolean} [isReady] One that is not can still be pressed, to hear why.
 */
const button = (label, onClick, isReady = false) =>
  html`<button class="button small ${isReady ? "primary" : "ghost"}" @click=${onClick}>${label}</button>`;

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
function buttons(table, choice) {
  const { view, snapshot } = table;
  const { actions } = choice;
  /** @type {(label: string, place: string) => unknown} */
  const tapping = (label, place) => button(label, () => choice.tap(place), choice.isLit(place));

  // Here, and not in the status line, whose whole width a long hint needs.
  if (table.hint)
    return html`${button("Hide the hint", () => choice.dropHint())}${hintButton(table, actions)}`;
  if (view.legal_moves.includes("yes")) {
    return html`${button("No, not yet", () => actions.play("no"), true)}${button("Yes, go out", () => actions.play("yes"), true)}`;
  }
  if (choice.stage) {
    return html`${button("Put back", () => choice.restage(""))}${tapping("Meld", "new")}
      ${tapping(choice.target("finish").label ?? "", "finish")}`;
  }
  if (!view.drawn) {
    return html`${button("Draw", () => choice.tap("stock"), true)}${view.rules.pickup ? tapping("Take discards", "discards") : nothing}`;
  }
  const { label = "Discard", caution } = choice.target("discards");
  // Gold reads as advice, so a discard that players regret stays plain.
  const discard = button(label, () => choice.tap("discards"), choice.isLit("discards") && !caution);
  return html`
    ${snapshot.can_take_back ? button("Take back", actions.takeBack) : nothing}
    ${view.legal_moves.includes("ask") ? button("Ask to go out", () => actions.play("ask")) : nothing}
    ${tapping("Meld", "new")}${discard}`;
}

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export const moveButtons = (table, choice) =>
  html`<div class="hf-actions" role="group" aria-label="Your moves">${table.canAct ? buttons(table, choice) : nothing}</div>`;
