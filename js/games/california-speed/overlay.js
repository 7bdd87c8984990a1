/** What is shown over the piles between spells of racing. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { aidFields } from "./setup.js";

/**
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
export function overlay(board, race) {
  switch (race.phase) {
    case "paused":
      return pausePanel(board, race);
    case "countdown":
      return html`<div class="s-call">${keyed(race.count, html`<b>${race.count}</b>`)}<span>${race.facts.bot_seat !== null ? "Tap cards that match" : "Tap your half of any match"}</span></div>`;
    case "stuck":
      return call("No matches", "Each picks up their piles");
    case "finishing":
      return wentOut(board, board.view.hand_sizes.indexOf(0));
    case "over":
      return html`<div class="s-call"><button class="button primary" @click=${() => race.openResult()}>Result</button></div>`;
    default:
      return nothing;
  }
}

/**
 * The styles repeat the headline upside down for a player at the far end.
 * @param {string} headline
 * @param {string} [more]
 * @param {import("../../ui/types.js").Content} [shown]
 */
const call = (headline, more, shown = headline) =>
  html`<div class="s-call" data-headline=${headline}><strong>${shown}</strong>${more ? html`<span>${more}</span>` : nothing}</div>`;

/** @type {(board: BoardState, seat: number) => unknown} */
const wentOut = (board, seat) =>
  call(`${board.name(seat)} went out!`, "", html`${board.nameTag(seat)} went out!`);

/**
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
function pausePanel(board, race) {
  const { terms, bot_seat } = race.facts;
  const { isOpen } = board;
  return html`<section class="s-panel panel" aria-labelledby="s-paused">
    <h2 id="s-paused">Paused</h2>
    <button class="button primary" aria-disabled=${!isOpen} @click=${() => race.resume()}>${isOpen ? "Resume" : "Loading…"}</button>
    <div>
      ${isOpen ? aidFields(terms, bot_seat !== null, race.changeTerms) : nothing}
    </div>
  </section>`;
}
