/** @import { RaceFacts } from "../../engine/bridge.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { personalBests } from "../../store/results.js";
import { clockTime } from "../../words/times.js";
import { waitField } from "./setup.js";
import { GAME, seconds } from "./terms.js";

/** @type {{name: string, label: string, show: (mark: number) => string}[]} */
const BESTS = [
  { name: "time", label: "Quickest game won", show: clockTime },
  { name: "reaction", label: "Best reaction", show: (mark) => seconds(mark, 2) },
  { name: "level", label: "Top level beaten", show: String },
];

/**
 * How a game went, and what changes for the next.
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
export function gameDetails(board, race) {
  const { view } = board;
  const { tally, reactions_ms, bot_seat } = race.facts;
  const seats = [board.bottom, 1 - board.bottom];
  /** @param {number} seat */
  const reaction = (seat) => {
    const usual = reactions_ms[seat];
    return usual === null ? "–" : seconds(usual, 2);
  };
  /** @type {(label: string, value: (seat: number) => string | number) => unknown} */
  const row = (label, value) =>
    html`<tr><th scope="row">${label}</th>${seats.map((seat) => html`<td>${value(seat)}</td>`)}</tr>`;
  const time = tally.elapsed_ms ? ` in ${clockTime(tally.elapsed_ms)}` : "";
  return html`<div class="s-result">
    <p class="s-verdict">${board.prose(`{p${view.hand_sizes.indexOf(0)}} went out${time}.`)}</p>
    ${levelNews(board, race.facts)}
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">Game ${view.round}</th>
          ${seats.map((seat) => html`<th scope="col" class="side-${seat}">${board.nameTag(seat)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${row("Cards left", (seat) => view.hand_sizes[seat])}
        ${row("Covers made", (seat) => view.moves.filter(([by, move]) => by === seat && move !== "redeal").length)}
        ${row("Median reaction", reaction)}
        ${row("Wrong taps", (seat) => tally.wrong[seat])}
        ${view.winners.length ? nothing : row(`Games (${view.rules.wins} to win)`, (seat) => view.scores[seat])}
      </tbody>
    </table>
    ${waitNews(board, race)}${bot_seat === null ? nothing : bests(race.facts)}
  </div>`;
}

/**
 * @param {BoardState} board
 * @param {RaceFacts} facts
 */
function levelNews(board, { bot_seat, level, tally, terms }) {
  const played = tally.outcome?.level;
  if (!level || !played || terms.practice) return nothing;
  const change = level > played ? "speeds up" : "slows down";
  const news =
    level === played
      ? `stays at level ${level}`
      : `${change} to match you: level ${played} to level ${level}`;
  return html`<p class="s-news">${board.prose(`{p${bot_seat}} ${news}.`)}</p>`;
}

/**
 * @param {BoardState} board
 * @param {Readonly<Race>} race
 */
function waitNews(board, { facts, changeTerms }) {
  const { family, parent, wait_ms } = facts.terms;
  if (!family) return nothing;
  const help = `It was ${seconds(facts.tally.outcome?.wait_ms ?? wait_ms)}, and is tuned after each game to keep things close.`;
  const field = { label: `Next wait for ${board.name(parent)}`, help };
  return waitField(field, wait_ms, (chosen) => changeTerms({ wait_ms: chosen }));
}

/** @param {RaceFacts} facts */
function bests({ tally }) {
  const marks = personalBests(GAME);
  const kept = BESTS.filter(({ name }) => Number.isFinite(marks[name]));
  if (!kept.length) return nothing;
  return html`<h3>Personal bests</h3>
    <dl class="s-bests">
      ${kept.map(({ name, label, show }) => {
        const isNew = tally.outcome?.records?.includes(name);
        return html`<div class=${isNew ? "new" : ""}><dt>${label}</dt><dd>${show(Number(marks[name]))}${isNew ? html` <small>New!</small>` : nothing}</dd></div>`;
      })}
    </dl>`;
}
