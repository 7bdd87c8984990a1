/** What is shown over the piles between spells of racing. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { msg, spoken } from "../../words/catalogue.js";
import { aidFields } from "./setup.js";

/**
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
export function overlay(board, race) {
  const winner = race.facts.report?.winner ?? 0;
  switch (race.phase) {
    case "paused":
      return pausePanel(board, race);
    case "countdown":
      return html`<div class="s-call">${keyed(race.count, html`<b>${race.count}</b>`)}<span>${instruction(race)}</span></div>`;
    case "stuck":
      return call(msg("No matches"), msg("Each picks up their piles"));
    case "finishing":
      return call(
        board.isYou(winner)
          ? msg("You went out!")
          : msg("{player} went out!", { player: board.nameTag(winner) }),
      );
    case "over":
      return html`<div class="s-call"><button class="button primary" @click=${() => race.openResult()}>${msg("Result")}</button></div>`;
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

/** @param {Readonly<Race>} race */
export const instruction = ({ facts }) =>
  facts.bot_seat === null ? msg("Tap your half of any match") : msg("Tap cards that match");

/**
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
function pausePanel(board, race) {
  const { terms, bot_seat } = race.facts;
  const { isOpen } = board;
  return html`<section class="s-panel panel" aria-labelledby="s-paused">
    <h2 id="s-paused">${msg("Paused")}</h2>
    <button class="button primary" aria-disabled=${!isOpen} @click=${() => race.resume()}>${isOpen ? msg("Resume") : msg("Loading…")}</button>
    <div>
      ${isOpen ? aidFields(terms, bot_seat !== null, race.changeTerms) : nothing}
    </div>
  </section>`;
}
