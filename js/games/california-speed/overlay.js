/** What is shown over the piles between spells of racing. */
/** @import { TableState } from "../../table/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { aidFields } from "./setup.js";

/**
 * @param {TableState} table
 * @param {Readonly<Race>} race
 */
export function overlay(table, race) {
  switch (race.phase) {
    case "paused":
      return pausePanel(table, race);
    case "countdown":
      return html`<div class="s-call">${keyed(race.count, html`<b>${race.count}</b>`)}<span>${race.facts.bot_seat !== null ? "Tap cards that match" : "Tap your half of any match"}</span></div>`;
    case "stuck":
      return call("No matches", "Each picks up their piles");
    case "finishing":
      return wentOut(table, table.view.hand_sizes.indexOf(0));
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

/** @type {(table: TableState, seat: number) => unknown} */
const wentOut = (table, seat) =>
  call(`${table.name(seat)} went out!`, "", html`${table.nameTag(seat)} went out!`);

/**
 * @param {TableState} table
 * @param {Readonly<Race>} race
 */
function pausePanel(table, race) {
  const { terms, bot_seat } = race.facts;
  const { isOpen } = table;
  return html`<section class="s-panel panel" aria-labelledby="s-paused">
    <h2 id="s-paused">Paused</h2>
    <button class="button primary" aria-disabled=${!isOpen} @click=${() => race.resume()}>${isOpen ? "Resume" : "Loading…"}</button>
    <div>
      ${isOpen ? aidFields(terms, bot_seat !== null, race.changeTerms) : nothing}
    </div>
  </section>`;
}
