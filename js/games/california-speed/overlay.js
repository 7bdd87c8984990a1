/** What is shown over the piles between spells of racing. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Control } from "../../engine/bridge.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../ui/buttons.js";
import { describedField } from "../../ui/fields.js";
import { msg, spoken } from "../../words/catalogue.js";

/**
 * @param {BoardState} board
 * @param {Race} race
 */
export function overlay(board, race) {
  switch (race.phase) {
    case "paused":
      return pausePanel(board, race);
    case "countdown":
      return html`<div class="s-call">${keyed(race.count, html`<b>${race.count}</b>`)}<span>${instruction(race)}</span></div>`;
    case "stuck":
      return call(msg("No matches"), msg("Each picks up their piles"));
    case "finishing":
      return call(board.prose(race.facts.report?.call ?? ""));
    case "over":
      return html`<div class="s-call">${button(msg("Result"), () => race.openResult(), "primary")}</div>`;
    default:
      return nothing;
  }
}

/**
 * The styles repeat the headline upside down for a player at the far end.
 * @param {import("../../words/catalogue.js").Words} headline
 * @param {string} [more]
 */
const call = (headline, more) =>
  html`<div class="s-call" data-headline=${spoken(headline)}><strong>${headline}</strong>${more ? html`<span>${more}</span>` : nothing}</div>`;

/** @param {Race} race */
export const instruction = ({ facts }) =>
  facts.bot_seat === null ? msg("Tap your half of any match") : msg("Tap cards that match");

/** @type {(board: BoardState, race: Race, controls: Control[]) => unknown} */
export const termFields = ({ seats }, race, controls) =>
  controls.map((control) =>
    describedField(control, seats, control.value, (value) => race.changeTerms({ [control.key]: value })),
  );

/** @type {(board: BoardState, race: Race) => unknown} */
const pausePanel = (board, race) => html`<section class="s-panel panel" aria-labelledby="s-paused">
  <h2 id="s-paused">${msg("Paused")}</h2>
  ${button(board.isOpen ? msg("Resume") : msg("Loading…"), () => race.resume(), "primary", { isOff: !board.isOpen })}
  <div>${board.isOpen ? termFields(board, race, race.facts.aids) : nothing}</div>
</section>`;
