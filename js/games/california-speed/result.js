/** @import { Tally } from "../../engine/bridge.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */

import { html, nothing } from "lit-html";
import { lessonLink } from "../../lesson/offer.js";
import { personalBests } from "../../store/results.js";
import { sidesHead, tableRow } from "../../ui/table.js";
import { decimal, figure, msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { roundTitle } from "../../words/rounds.js";
import { clockTime } from "../../words/times.js";
import { termFields } from "./overlay.js";

/** @type {() => {name: string, label: string, show: (mark: number) => string}[]} */
const kindsOfBest = () => [
  { name: "time", label: msg("Quickest game won"), show: clockTime },
  {
    name: "reaction",
    label: msg("Best reaction"),
    show: (ms) => msg("{seconds} s", { seconds: decimal(ms / 1000, 2) }),
  },
  { name: "level", label: msg("Top level beaten"), show: figure },
];

/** @type {(board: BoardState, race: Race) => import("../../ui/types.js").Content} How a game went, and what changes for the next. */
export function gameDetails(board, race) {
  const { tally, report, bot_seat, is_watching } = race.facts;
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
    ${termFields(board, race, report.controls)}${bot_seat === null ? nothing : bests(board.info.name, tally)}
  </div>`;
}

/** @type {(game: string, tally: Tally) => unknown} */
function bests(game, tally) {
  const marks = personalBests(game);
  const kept = kindsOfBest().filter(({ name }) => Number.isFinite(marks[name]));
  if (!kept.length) return nothing;
  return html`<h3>${msg("Personal bests")}</h3>
    <dl class="s-bests">
      ${kept.map(({ name, label, show }) => {
        const isNew = tally.outcome?.records?.includes(name);
        return html`<div class=${isNew ? "new" : ""}><dt>${label}</dt><dd>${show(Number(marks[name]))}${isNew ? html` <small>${msg("New!")}</small>` : nothing}</dd></div>`;
      })}
    </dl>`;
}
