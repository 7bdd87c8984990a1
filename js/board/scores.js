/** @import { SheetLine } from "../engine/bridge.js" */
/** @import { BoardState } from "./state.js" */
import { html, nothing } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { figure, msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";
import { roundTitle } from "../words/rounds.js";
import { cardPicture } from "./card.js";

/** A phone has no width for more sides than this, and lists them instead. */
const MOST_COLUMNS = 3;
/** Nor for that many, if a name has a word as long as this. */
const LONG_WORD = /\S{9}/u;

/**
 * @param {SheetLine} line
 * @param {number} side
 */
const cell = ({ points, details }, side) =>
  html`<td class=${points[side] ? "scored" : ""}>${points[side] ? figure(points[side]) : "–"}${details[side] ? html`<small>${plain(details[side])}</small>` : nothing}</td>`;

/** @type {(board: BoardState, line: SheetLine) => unknown} */
function heading({ info }, { key, label }) {
  const code = info.extras.sheet_cards?.[key];
  const picture = code ? html`<span aria-hidden="true">${cardPicture(code)}</span>` : nothing;
  return html`<th scope="row"><span class="sheet-line">${picture}${plain(label)}</span></th>`;
}

/**
 * The running totals after one round, and then that round, itemised.
 * @param {BoardState} board
 * @param {number} index Among the finished rounds.
 */
export function scoreSheet(board, index) {
  const { sheets, view, round_over } = board.snapshot;
  const sides = view.sides.map((_, side) => side);
  /** @type {(lines: SheetLine[], side: number) => number} */
  const total = (lines, side) => lines.reduce((sum, { points }) => sum + points[side], 0);
  const running = sides.map((side) => view.scores[side] - total(sheets.slice(index + 1).flat(), side));
  const word = board.info.round_word;
  const round = roundTitle(word, view.round - sheets.length + index + Number(round_over));
  const thisRound = { hand: msg("This hand"), round: msg("This round"), game: msg("This game") }[word];
  const isMany = sides.length + Number(board.seats.some(({ name }) => LONG_WORD.test(name))) > MOST_COLUMNS;

  /** @param {number} side */
  const foldedSide = (side) => html`<details class="side-${side}">
    <summary><span>${board.sideTag(side)}<small>${msg("{label}: {points}", { label: thisRound, points: total(sheets[index], side) })}</small></span><b>${figure(running[side])}</b></summary>
    <table class="sheet"><tbody>
      ${sheets[index].map((line) => html`<tr>${heading(board, line)}${cell(line, side)}</tr>`)}
    </tbody></table>
  </details>`;

  return html`${isMany ? html`<section class="folded-sheet" aria-label=${msg("{round} totals", { round })}><h3>${round}</h3>${sides.map(foldedSide)}</section>` : nothing}
  <table class="sheet scores ${isMany ? "many" : ""}" style="--sides: ${sides.length}"
    aria-label=${msg("{round} scores", { round })}>
    <thead>
      <tr>
        <th scope="col">${round}</th>
        ${sides.map((side) => html`<th scope="col" class="side-${side}">${board.sideTag(side)}</th>`)}
      </tr>
    </thead>
    <tbody class="totals">
      <tr class="grand"><th scope="row">${msg("Total")}</th>${running.map((score) => html`<td>${figure(score)}</td>`)}</tr>
      <tr><th scope="row">${thisRound}</th>${sides.map((side) => html`<td>${figure(total(sheets[index], side))}</td>`)}</tr>
    </tbody>
    <tbody>
      ${sheets[index].map(
        (line) => html`<tr data-line=${line.key}>
          ${heading(board, line)}${sides.map((side) => cell(line, side))}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/**
 * Every finished round, the latest first.
 * @param {BoardState} board
 */
export function openScores(board) {
  const sheets = board.snapshot.sheets.map((_, index) => scoreSheet(board, index)).reverse();
  const nothingYet = {
    hand: msg("Nothing is scored until the first hand ends."),
    round: msg("Nothing is scored until the first round ends."),
    game: msg("Nothing is scored until the first game ends."),
  }[board.info.round_word];
  openDialog({
    title: msg("Score sheet"),
    kind: "wide",
    body: () => (sheets.length ? sheets : html`<p>${nothingYet}</p>`),
  });
}
