/** @import { Breakdown, OpponentFigures } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { statistics } from "../../connection/device.js";
import { replayAddress } from "../../connection/new-game.js";
import { findGame, games } from "../../engine/games.js";
import { allListings } from "../../store/saves.js";
import { watchOtherTabs } from "../../store/storage.js";
import { segments } from "../../ui/fields.js";
import { address, fullLink } from "../../ui/links.js";
import { renderPage } from "../../ui/page.js";
import { nameTag } from "../../ui/seats.js";
import { figure, intl, msg, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { clockTime } from "../../words/times.js";
import { saveList } from "../common/save-list.js";
import { resultsChart } from "./results-chart.js";

/** @typedef {"unaided" | "assisted"} Kind */

const NONE = "–";

/**
 * `#/stats` or `#/stats/GAME`: results by bot level, and past games to replay.
 * @type {Screen}
 */
export async function statsScreen(host, { parts: [, name] }, leaving) {
  renderPage(host, msg("Statistics"), html`<p class="panel" role="status">${msg("Counting…")}</p>`);
  let counted = await statistics();
  let info = findGame(name) ?? findGame(counted.latest) ?? games[0];
  /** @type {Kind | undefined} */
  let chosenKind;

  /** @param {GameInfo} chosen */
  function chooseGame(chosen) {
    info = chosen;
    // So that Back from a replay comes to this game again.
    history.replaceState(null, "", fullLink(address(`stats/${info.name}`)));
    draw();
  }

  /** @param {Kind} chosen */
  function chooseKind(chosen) {
    chosenKind = chosen;
    draw();
  }

  function draw() {
    if (leaving.aborted) return;
    const figures = counted.games[info.name];
    const kind = chosenKind ?? figures.usual;
    const past = allListings().filter(({ game, is_finished }) => game === info.name && is_finished);
    /** @type {[Kind, string][]} */
    const kinds = [
      ["unaided", msg("Unaided ({number})", { number: figures.unaided.overall.played })],
      ["assisted", msg("Assisted ({number})", { number: figures.assisted.overall.played })],
    ];
    renderPage(
      host,
      msg("Statistics"),
      html`<div class="panel stats">
          ${segments(
            { id: "stats-game", label: sense("a kind of game", "Game") },
            games.map((game) => [game, game.title]),
            info,
            chooseGame,
          )}
          ${segments({ id: "stats-kind", label: msg("Games to count") }, kinds, kind, chooseKind)}
          ${summary(info, figures[kind])}
          <p class="quiet">
            ${msg("A game is assisted if you had a hint, undid a move after seeing more, or had played its cards before.")}
          </p>
        </div>
        ${
          past.length
            ? html`<section class="past-games" aria-labelledby="past-games">
                <h2 id="past-games">${msg("Past games to replay")}</h2>
                ${saveList(past, draw, replayAddress)}
              </section>`
            : nothing
        }`,
    );
  }

  watchOtherTabs(async (key) => {
    if (key !== "results") return;
    counted = await statistics();
    draw();
  }, leaving);
  draw();
}

/**
 * @param {GameInfo} info
 * @param {Breakdown} breakdown
 */
function summary(info, { overall, by_opponent, by_person, recent }) {
  const { played, contested, share_won, streak, best_streak } = overall;
  if (!played)
    return html`<p>${msg("Nothing to count yet. Finished games of {game} will show here.", { game: info.title })}</p>`;
  const headlines = [
    [sense("games", "Played"), figure(played)],
    [
      sense("games", "Won"),
      share_won === null ? NONE : intl(Intl.NumberFormat, { style: "percent" }).format(share_won),
    ],
    [msg("Wins in a row"), figure(streak)],
    [msg("Best streak"), figure(best_streak)],
  ];
  return html`
    <dl class="headlines">${headlines.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    ${contested ? html`<h2>${msg("Recent results")}</h2>${resultsChart(recent)}` : nothing}
    <h2 id="by-level">${msg("By opponent")}</h2>
    ${opponentTable(info, by_opponent)}
    ${by_person.length ? html`<h2 id="by-name">${msg("Games between people")}</h2>${peopleTable(by_person)}` : nothing}`;
}

/** @param {Breakdown["by_person"]} rows */
const peopleTable = (rows) => html`<table class="sheet" aria-labelledby="by-name">
  <thead><tr>${[msg("Player"), sense("games", "Played"), sense("games", "Won")].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
  <tbody>
    ${rows.map(({ name, played, won }) => html`<tr><th scope="row">${nameTag(name)}</th><td>${figure(played)}</td><td>${figure(won)}</td></tr>`)}
  </tbody>
</table>`;

/**
 * @param {GameInfo} info
 * @param {OpponentFigures[]} rows
 */
function opponentTable({ has }, rows) {
  const quickest = has.round_times ? msg("Quickest game won") : msg("Quickest win");
  const headings = [
    msg("Against"),
    sense("games", "Played"),
    sense("games", "Won"),
    msg("Best streak"),
    ...(has.points ? [msg("Best score")] : []),
    quickest,
  ];
  /** @param {OpponentFigures} figures */
  function row({ opponent, played, contested, won, best_streak, best_score, quickest_ms }) {
    const cells = [
      figure(played),
      ...[won, best_streak].map((count) => (contested ? figure(count) : NONE)),
      ...(has.points ? [best_score === null ? NONE : figure(best_score)] : []),
      quickest_ms === null ? NONE : clockTime(quickest_ms),
    ];
    return html`<tr><th scope="row">${plain(opponent)}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  }
  return html`<div class="sheet-scroll" tabindex="0" role="group" aria-labelledby="by-level">
    <table class="sheet">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${rows.map(row)}</tbody>
    </table>
  </div>
  ${has.round_times ? html`<p class="quiet">${msg("Played and Won count whole matches. The time is for one game of a match.")}</p>` : nothing}`;
}
