/** @import { Best } from "../../engine/bridge.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { lessonLink } from "../../lesson/offer.js";
import { sidesHead, tableRow } from "../../ui/table.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { roundTitle } from "../../words/rounds.js";
import { termFields } from "./overlay.js";

/** @type {(board: BoardState, race: Race) => import("../../ui/types.js").Content} How a game went, and what changes for the next. */
export function gameDetails(board, race) {
  const { report, is_watching } = race.facts;
  if (!report) return nothing;
  const seats = [board.bottom, 1 - board.bottom];
  return html`<div class="s-result">
    <p class="s-verdict">${board.prose(report.verdict)}</p>
    ${is_watching ? lessonLink(board.info, msg("Learn by playing"), "button primary") : nothing}
    ${report.level_news && html`<p class="s-news">${board.prose(report.level_news)}</p>`}
    <table class="sheet">
      ${sidesHead(roundTitle("game", board.view.round), seats, (seat) => board.nameTag(seat))}
      <tbody>${report.rows.map(([label, bySeat]) => tableRow(plain(label), [plain(bySeat[seats[0]]), plain(bySeat[seats[1]])]))}</tbody>
    </table>
    ${termFields(board, race, report.controls)}
    ${race.bests.length ? html`<h3>${msg("Personal bests")}</h3><dl class="s-bests">${race.bests.map(best)}</dl>` : nothing}
  </div>`;
}

/** @param {Best} best */
const best = ({ label, mark, is_new }) =>
  html`<div class=${is_new ? "new" : ""}><dt>${plain(label)}</dt><dd>${plain(mark)}${is_new ? html` <small>${msg("New!")}</small>` : nothing}</dd></div>`;
