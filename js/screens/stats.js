/** @import { GameInfo, Screen } from "../types.js" */
/** @import { Result } from "../storage/results.js" */
import { html, nothing } from "lit-html";
import { findGame, games } from "../catalogue.js";
import { replayAddress } from "../replay/addresses.js";
import { address, fullLink } from "../router.js";
import { resultsChart } from "../stats/chart.js";
import { figures, isAgainstBots } from "../stats/figures.js";
import { allResults } from "../storage/results.js";
import { allSaves, isFinished } from "../storage/saves.js";
import { watchOtherTabs } from "../storage/store.js";
import { segments } from "../ui/fields.js";
import { renderPage } from "../ui/page.js";
import { capitalised, clockTime, figure } from "../ui/words.js";
import { saveList } from "./save-list.js";

const NAMED_LEVELS = ["easy", "normal", "expert"];
const NONE = "–";

/**
 * `#/stats` or `#/stats/GAME`: results by bot level, and past games to replay.
 * @type {Screen}
 */
export function statsScreen(host, { parts: [, name] }, leaving) {
  let info = findGame(name) ?? findGame(allResults().at(-1)?.game) ?? games[0];
  /** @type {boolean | undefined} Until the player chooses, whichever kind has results, unaided first. */
  let wantsAssisted;

  /** @param {GameInfo} chosen */
  function chooseGame(chosen) {
    info = chosen;
    // So that Back from a replay comes to this game again.
    history.replaceState(null, "", fullLink(address(`stats/${info.name}`)));
    draw();
  }

  /** @param {boolean} chosen */
  function chooseKind(chosen) {
    wantsAssisted = chosen;
    draw();
  }

  function draw() {
    const results = allResults().filter(({ game }) => game === info.name);
    /** @param {boolean} wanted */
    const ofKind = (wanted) => results.filter(({ assisted }) => assisted === wanted);
    const showsAssisted = wantsAssisted ?? (results.length > 0 && !ofKind(false).length);
    const past = allSaves().filter((save) => save.game === info.name && isFinished(save));
    /** @type {[boolean, string][]} */
    const kinds = [
      [false, `Unaided (${ofKind(false).length})`],
      [true, `Assisted (${ofKind(true).length})`],
    ];
    renderPage(
      host,
      "Statistics",
      html`<div class="panel stats">
          ${segments(
            { id: "stats-game", label: "Game" },
            games.map((game) => [game, game.title]),
            info,
            chooseGame,
          )}
          ${segments({ id: "stats-kind", label: "Games to count" }, kinds, showsAssisted, chooseKind)}
          ${summary(info, ofKind(showsAssisted))}
          <p class="quiet">
            A game is assisted if you had a hint, undid a move after seeing more, or had played its cards before.
          </p>
        </div>
        ${
          past.length
            ? html`<section class="past-games" aria-labelledby="past-games">
                <h2 id="past-games">Past games to replay</h2>
                ${saveList(past, draw, replayAddress)}
              </section>`
            : nothing
        }`,
    );
  }

  watchOtherTabs((key) => key === "results" && draw(), leaving);
  draw();
}

/**
 * @param {GameInfo} info
 * @param {Result[]} results
 */
function summary(info, results) {
  if (!results.length)
    return html`<p>Nothing to count yet. Finished games of ${info.title} will show here.</p>`;
  const { played, contested, won, streak, bestStreak } = figures(results);
  const headlines = [
    ["Played", figure(played)],
    ["Won against bots", contested ? `${Math.round((100 * won) / contested)}%` : NONE],
    ["Wins in a row", figure(streak)],
    ["Best streak", figure(bestStreak)],
  ];
  return html`
    <dl class="headlines">${headlines.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
    ${contested ? html`<h2>Recent results</h2>${resultsChart(results.filter(isAgainstBots))}` : nothing}
    <h2 id="by-level">By opponent</h2>
    ${levelTable(info, results)}`;
}

/** @param {string} level */
function levelName(level) {
  if (level === "people") return "Each other";
  return Number(level) ? `Level ${level}` : capitalised(level);
}

/**
 * Named levels first, then numbered ones, then the rest.
 * @param {string} level
 */
const levelRank = (level) =>
  NAMED_LEVELS.includes(level) ? NAMED_LEVELS.indexOf(level) - NAMED_LEVELS.length : Number(level) || 1000;

/**
 * @param {GameInfo} info
 * @param {Result[]} results
 */
function levelTable(info, results) {
  const levels = [...new Set(results.map(({ level }) => level))].sort((a, b) => levelRank(a) - levelRank(b));
  // A race's score only counts its wins.
  const hasScores = !info.real_time;
  const headings = [
    "Against",
    "Played",
    "Won",
    "Best streak",
    ...(hasScores ? ["Best score"] : []),
    "Fastest win",
  ];
  /** @param {string} level */
  function row(level) {
    const { played, contested, won, bestStreak, bestScore, fastestWin } = figures(
      results.filter((result) => result.level === level),
    );
    const cells = [
      figure(played),
      ...[won, bestStreak].map((count) => (contested ? figure(count) : NONE)),
      ...(hasScores ? [bestScore === undefined ? NONE : figure(bestScore)] : []),
      fastestWin === undefined ? NONE : clockTime(fastestWin * 1000),
    ];
    return html`<tr><th scope="row">${levelName(level)}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  }
  return html`<div class="sheet-scroll" tabindex="0" role="group" aria-labelledby="by-level">
    <table class="sheet">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${levels.map(row)}</tbody>
    </table>
  </div>`;
}
