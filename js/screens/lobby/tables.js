/** The lobby's part in families' tables. It paints from what is stored, and loads their code only if there is one. */
import { html, nothing } from "lit-html";
import { gameAddress, tableAddress } from "../../connection/new-game.js";
import { relays } from "../../connection/relays.js";
import { lazily } from "../../engine/lazy.js";
import { isInUse, ownTableCodes, readCachedTable, tableSummary, unreadTalk } from "../../store/tables.js";
import { icon } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg, plural } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { worded } from "../../words/messages.js";

/** @type {typeof import("../../tables/tables.js") | undefined} */
let live;

/** @type {(redraw: () => void, leaving: AbortSignal) => Promise<void>} */
export async function watchTables(redraw, leaving) {
  if (!ownTableCodes().length) return;
  live = await lazily(() => import("../../tables/tables.js"));
  live.tableEvents.addEventListener("change", redraw, { signal: leaving });
  if (!leaving.aborted) redraw();
}

export function tableRows() {
  const codes = ownTableCodes();
  if (!codes.length) return nothing;
  return html`<section aria-labelledby="your-tables">
    <h2 id="your-tables">${msg("Your tables")}</h2>
    <ul class="saves table-rows">${codes.map(row)}</ul>
  </section>`;
}

/** @param {string} code */
function row(code) {
  const link = live?.tableAt(code);
  const view = link?.view ?? readCachedTable(code);
  const { name, founder, has_unsent } = tableSummary(code);
  const unnamed = founder ? msg("{name}'s table", { name: ownWords(founder) }) : msg("Our table");
  const turn = view?.games.find(({ id, waits_for_us }) => id === view.our_game && waits_for_us);
  const unread = unreadTalk(view).length;
  const notes = [
    unread > 0 && plural("{count} new message", "{count} new messages", unread),
    has_unsent && msg("Not sent yet"),
    (!isInUse(code) || link?.trouble.startsWith("off")) && msg("Cannot be checked just now"),
  ];
  return html`<li class=${turn ? "is-our-turn" : nothing}>
    <a href=${turn ? gameAddress(turn.id) : tableAddress(code)}>
      <b>${name ? ownWords(name) : unnamed}</b>
      <span>${view ? worded(view.status, { typed: ownWords }) : nothing}</span>
      <small>${inARow(notes, " · ")}</small>
    </a>
    ${turn ? html`<a class="icon-button" href=${tableAddress(code)} aria-label=${msg("Go to the table")} title=${msg("Go to the table")}>${icon("people")}</a>` : icon("next")}
  </li>`;
}

export const waysToATable = () =>
  relays.status.isOff
    ? nothing
    : html`<a class="button ghost" href="#/table/new">${msg("Play with friends")}</a>
        <a class="button ghost" href="#/join">${msg("Join a table")}</a>`;
