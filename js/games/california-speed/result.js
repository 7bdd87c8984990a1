/** @import { RaceFacts } from "../../engine/bridge.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { lessonLink } from "../../lesson/offer.js";
import { personalBests } from "../../store/results.js";
import { figure, msg, plural } from "../../words/catalogue.js";
import { roundTitle } from "../../words/rounds.js";
import { clockTime } from "../../words/times.js";
import { waitField } from "./setup.js";
import { GAME, seconds } from "./terms.js";

/** @type {() => {name: string, label: string, show: (mark: number) => string}[]} */
const kindsOfBest = () => [
  { name: "time", label: msg("Quickest game won"), show: clockTime },
  { name: "reaction", label: msg("Best reaction"), show: (mark) => seconds(mark, 2) },
  { name: "level", label: msg("Top level beaten"), show: figure },
];

/**
 * How a game went, and what changes for the next.
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
export function gameDetails(board, race) {
  const { view } = board;
  const { tally, report, bot_seat } = race.facts;
  if (!report) return nothing;
  const seats = [board.bottom, 1 - board.bottom];
  const reactions = report.reactions_ms.map((usual) => (usual === null ? "–" : seconds(usual, 2)));
  /** @type {(label: string, bySeat: (string | number)[]) => unknown} */
  const row = (label, bySeat) =>
    html`<tr><th scope="row">${label}</th>${seats.map((seat) => html`<td>${bySeat[seat]}</td>`)}</tr>`;
  return html`<div class="s-result">
    <p class="s-verdict">${verdict(board, report.winner, tally.elapsed_ms)}</p>
    ${race.facts.is_watching ? lessonLink(board.info, msg("Learn by playing"), "button primary") : nothing}
    ${report.level_news ? html`<p class="s-news">${board.prose(report.level_news)}</p>` : nothing}
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">${roundTitle("game", view.round)}</th>
          ${seats.map((seat) => html`<th scope="col" class="side-${seat}">${board.nameTag(seat)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${row(msg("Cards left"), view.hand_sizes)}
        ${row(msg("Covers made"), report.covers)}
        ${row(msg("Median reaction"), reactions)}
        ${row(msg("Wrong taps"), tally.wrong)}
        ${view.winners.length ? nothing : row(plural("Games ({count} to win)", "Games ({count} to win)", view.rules.wins), view.scores)}
      </tbody>
    </table>
    ${waitNews(board, race)}${bot_seat === null ? nothing : bests(race.facts)}
  </div>`;
}

/**
 * @param {BoardState} board
 * @param {number} seat Who went out.
 * @param {number} elapsedMs Zero if the game was not timed.
 */
function verdict(board, seat, elapsedMs) {
  const [player, time] = [board.nameTag(seat), clockTime(elapsedMs)];
  if (board.isYou(seat)) return elapsedMs ? msg("You went out in {time}.", { time }) : msg("You went out.");
  return elapsedMs
    ? msg("{player} went out in {time}.", { player, time })
    : msg("{player} went out.", { player });
}

/**
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
function waitNews(board, { facts, changeTerms }) {
  const { family, parent, wait_ms } = facts.terms;
  if (!family) return nothing;
  const time = seconds(facts.tally.outcome?.wait_ms ?? wait_ms);
  const field = {
    label: msg("Next wait for {player}", { player: board.name(parent) }),
    help: msg("It was {time}, and is tuned after each game to keep things close.", { time }),
  };
  return waitField(field, wait_ms, (chosen) => changeTerms({ wait_ms: chosen }));
}

/** @param {RaceFacts} facts */
function bests({ tally }) {
  const marks = personalBests(GAME);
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
