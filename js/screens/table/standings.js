/** @import { StandingsRow, Standings } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { HistoryPart } from "./history.js" */

import { html, nothing } from "lit-html";
import { gameInfo } from "../../engine/games.js";
import { select } from "../../ui/fields.js";
import { ownWords } from "../../ui/seats.js";
import { offerToShare } from "../../ui/share.js";
import { figure, intl, msg, plural, sense } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { monthName } from "../../words/times.js";
import { offerSpreadsheet } from "../common/spreadsheet.js";
import { attempt, button } from "./asking.js";
import { historyPart } from "./history.js";

/**
 * @param {TableLink} link
 * @param {() => void} redraw
 * @param {{game?: string, brief?: boolean}} [options] In brief it is this year's people, with no controls.
 * @returns {Content}
 */
export const standingsPanel = (link, redraw, { game = "", brief = false } = {}) =>
  historyPart(link, redraw, { game }, brief ? inBrief : inFull);

/** @param {HistoryPart} part */
function inBrief({ reply }) {
  if (!reply?.standings.people.length) return nothing;
  return html`<section class="standings"><h3>${msg("Standings this year")}</h3>${sheet(msg("Player"), reply.standings.people)}</section>`;
}

/** @param {HistoryPart} part */
function inFull(part) {
  const standings = part.reply?.standings;
  const empty = standings ? msg("Finish a game, and you will see here who is ahead.") : msg("One moment…");
  return html`<section class="panel standings" aria-labelledby="standings">
    <h2 id="standings">${msg("Standings")}</h2>
    ${standings?.games.length ? [choices(part, standings), results(part, standings)] : html`<p class="quiet">${empty}</p>`}
  </section>`;
}

/** @param {string} game */
const gameTitle = (game) => (game ? gameInfo(game).title : msg("All games"));

/** @param {number} year */
const period = (year) => (year ? String(year) : msg("All time"));

/** @type {(part: HistoryPart, standings: Standings) => Content} */
function choices(part, { years, games, year }) {
  const periods = [...years, 0].map((each) => /** @type {const} */ ([each, period(each)]));
  const kinds = ["", ...games].map((each) => /** @type {const} */ ([each, gameTitle(each)]));
  return html`<div class="row">
    ${select({ id: "standings-year", name: msg("Year") }, periods, part.question.year ?? year, (year) => part.ask({ year }))}
    ${select({ id: "standings-game", name: sense("a kind of card game", "Game") }, kinds, part.question.game, (game) => part.ask({ game }))}
  </div>`;
}

/** @type {(part: HistoryPart, standings: Standings) => Content} */
function results({ link, question }, standings) {
  const { people, partnerships, chart, year } = standings;
  if (!people.length) return html`<p class="quiet">${msg("There are no results for this choice.")}</p>`;
  const heading = [plain(link.view?.title ?? ""), gameTitle(question.game), period(year)];
  const share = () =>
    offerToShare({
      title: msg("Standings"),
      about: msg("Send them to the others. They hold no link to the table."),
      text: asText(heading, standings),
    });
  const save = () => offerSpreadsheet(`cardtable-standings-${year || "all"}`, asRows(heading, standings));
  return html`
    ${sheet(msg("Player"), people)}
    ${people[0].average === null ? html`<p class="quiet">${msg("Choose one game to see average scores.")}</p>` : nothing}
    ${chart.length ? yearChart(standings) : nothing}
    ${partnerships.length ? sheet(msg("Partners"), partnerships) : nothing}
    <div class="row">${button(msg("Share"), share)}${button(msg("Save for a spreadsheet"), () => attempt(save))}</div>`;
}

const columns = () => [sense("how many were played", "Games"), msg("Wins"), msg("Average score")];

/** @type {(who: string, rows: StandingsRow[]) => Content} */
function sheet(who, rows) {
  const count = rows[0].average === null ? 2 : 3;
  return html`<table class="sheet standings-sheet" aria-label=${who}>
    <thead><tr>${[who, ...columns().slice(0, count)].map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        ({ place, names, games, wins, average }) => html`<tr class=${place === 1 && wins ? "leads" : nothing}>
          <th scope="row"><div><i>${figure(place)}</i> <span>${inARow(names.map(ownWords), " & ")}</span></div></th>
          ${[games, wins, average ?? 0].slice(0, count).map((number) => html`<td>${figure(number)}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/**
 * A row of bars for each person, on one scale. To a screen reader it is a table of the same numbers.
 * @param {Standings} standings
 */
function yearChart({ chart }) {
  const most = Math.max(1, ...chart.flatMap(({ wins }) => wins));
  const months = Array.from({ length: 12 }, (_, month) => new Date(2000, month, 15));
  /** @type {(date: Date, month: "narrow" | "long") => string} */
  const named = (date, month) =>
    month === "long" ? monthName(date) : intl(Intl.DateTimeFormat, { month }).format(date);
  /** @param {number | undefined} wins Undefined for a month that is still to come. */
  const bar = (wins) =>
    wins === undefined
      ? html`<td></td>`
      : html`<td class="has-come" style="--share: ${wins / most}"><span class="unseen">${figure(wins)}</span></td>`;
  return html`<table class="year-chart">
    <caption>${msg("Wins so far, month by month")}</caption>
    <thead><tr>
      <td></td>
      ${months.map((date) => html`<th scope="col"><span aria-hidden="true">${named(date, "narrow")}</span><span class="unseen">${named(date, "long")}</span></th>`)}
      <th scope="col"><span class="unseen">${msg("Wins")}</span></th>
    </tr></thead>
    <tbody>
      ${chart.map(({ name, wins }) => html`<tr><th scope="row">${ownWords(name)}</th>${months.map((_, month) => bar(wins[month]))}<td>${figure(wins.at(-1) ?? 0)}</td></tr>`)}
    </tbody>
  </table>`;
}

/** @type {(heading: string[], standings: Standings) => string} */
function asText(heading, { people, partnerships }) {
  /** @param {StandingsRow} standing */
  const line = ({ place, names, games, wins, average }) =>
    inARow(
      [
        msg("{place}. {names}", { place, names: names.join(" & ") }),
        plural("{count} win", "{count} wins", wins),
        plural("{count} game", "{count} games", games),
        average !== null && msg("average {score}", { score: average }),
      ],
      " · ",
    );
  const parts = [[heading.join(" · ")], people.map(line), partnerships.map(line)];
  return inARow(
    parts.map((lines) => lines.join("\n")),
    "\n\n",
  );
}

/** @type {(heading: string[], standings: Standings) => (string | number | null)[][]} */
function asRows([, game, year], { people, partnerships }) {
  /** @param {StandingsRow} standing */
  const row = ({ place, names, games, wins, average }) => [
    year,
    game,
    place,
    names[0],
    names.slice(1).join(" & "),
    games,
    wins,
    average,
  ];
  const labels = [
    msg("Year"),
    sense("a kind of card game", "Game"),
    sense("in the standings", "Place"),
    msg("Player"),
    msg("Partners"),
    ...columns(),
  ];
  return [labels, ...people.map(row), ...partnerships.map(row)];
}
