/** @import { StandingsRow, Standings } from "../../engine/bridge.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { HistoryPart } from "./history.js" */
import { html, nothing } from "lit-html";
import { gameInfo } from "../../engine/games.js";
import { select } from "../../ui/fields.js";
import { section } from "../../ui/page.js";
import { ownWords } from "../../ui/seats.js";
import { offerToShare } from "../../ui/share.js";
import { figure, intl, msg, sense } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { monthName } from "../../words/times.js";
import { attempt, button } from "./asking.js";

/** @param {HistoryPart} part This year's people, with no controls. */
export function briefStandings({ reply }) {
  if (!reply?.standings.people.length) return nothing;
  return html`<section class="standings"><h3>${msg("Standings this year")}</h3>${sheet(msg("Player"), reply.standings.people)}</section>`;
}

/** @param {HistoryPart} part */
export function standingsPanel(part) {
  const standings = part.reply?.standings;
  const empty = standings ? msg("Finish a game, and you will see here who is ahead.") : msg("One moment…");
  const body = standings?.games.length
    ? [choices(part, standings), results(part, standings)]
    : html`<p class="quiet">${empty}</p>`;
  return section("standings", msg("Standings"), body, "panel standings");
}

/** @type {(part: HistoryPart, standings: Standings) => Content} */
function choices(part, { years, games, year }) {
  /** @type {[number, string][]} */
  const periods = [...years, 0].map((each) => [each, each ? String(each) : msg("All time")]);
  /** @type {[string, string][]} */
  const kinds = ["", ...games].map((each) => [each, each ? gameInfo(each).title : msg("All games")]);
  return html`<div class="row">
    ${select({ id: "standings-year", name: msg("Year") }, periods, part.question.year ?? year, (year) => part.choose({ year }))}
    ${select({ id: "standings-game", name: sense("a kind of card game", "Game") }, kinds, part.question.game, (game) => part.choose({ game }))}
  </div>`;
}

/** @type {(part: HistoryPart, standings: Standings) => Content} */
function results(part, standings) {
  const { people, partnerships, chart, year } = standings;
  if (!people.length) return html`<p class="quiet">${msg("There are no results for this choice.")}</p>`;
  const share = async () => {
    const text = (await part.exported()).text.map((lines) => lines.map(plain).join("\n")).join("\n\n");
    const about = msg("Send them to the others. They hold no link to the table.");
    offerToShare({ title: msg("Standings"), about, text });
  };
  const save = () => part.save("standings", `standings-${year || "all"}`);
  return html`
    ${sheet(msg("Player"), people)}
    ${people[0].average === null ? html`<p class="quiet">${msg("Choose one game to see average scores.")}</p>` : nothing}
    ${chart.length ? yearChart(standings) : nothing}
    ${partnerships.length ? sheet(msg("Partners"), partnerships) : nothing}
    <div class="row">${button(msg("Share"), () => attempt(share))}${button(msg("Save for a spreadsheet"), () => attempt(save))}</div>`;
}

/** @type {(who: string, rows: StandingsRow[]) => Content} */
function sheet(who, rows) {
  const columns = [sense("how many were played", "Games"), msg("Wins"), msg("Average score")];
  const count = rows[0].average === null ? 2 : 3;
  return html`<table class="sheet standings-sheet" aria-label=${who}>
    <thead><tr>${[who, ...columns.slice(0, count)].map((label) => html`<th scope="col">${label}</th>`)}</tr></thead>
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
  const initials = intl(Intl.DateTimeFormat, { month: "narrow" });
  /** @param {number | undefined} wins Undefined for a month that is still to come. */
  const bar = (wins) =>
    wins === undefined
      ? html`<td></td>`
      : html`<td class="has-come" style="--share: ${wins / most}"><span class="unseen">${figure(wins)}</span></td>`;
  return html`<table class="year-chart">
    <caption>${msg("Wins so far, month by month")}</caption>
    <thead><tr>
      <td></td>
      ${months.map((date) => html`<th scope="col"><span aria-hidden="true">${initials.format(date)}</span><span class="unseen">${monthName(date)}</span></th>`)}
      <th scope="col"><span class="unseen">${msg("Wins")}</span></th>
    </tr></thead>
    <tbody>
      ${chart.map(({ name, wins }) => html`<tr><th scope="row">${ownWords(name)}</th>${months.map((_, month) => bar(wins[month]))}<td>${figure(wins.at(-1) ?? 0)}</td></tr>`)}
    </tbody>
  </table>`;
}
