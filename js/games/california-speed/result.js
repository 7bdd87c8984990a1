/** @import { Table } from "../../table/table.js" */
/** @import { Notes } from "./notes.js" */
import { html, nothing } from "lit-html";
import { clockTime } from "../../ui/words.js";
import { listBests } from "./bests.js";
import { median } from "./notes.js";
import { carryForward } from "./outcome.js";
import { waitField } from "./setup.js";
import { seconds } from "./terms.js";

/**
 * How a game went, and what changes for the next.
 * @param {Table} table
 * @param {Notes} notes
 */
export function gameDetails(table, notes) {
  const { view } = table;
  const { tally } = notes;
  const seats = [table.bottom, 1 - table.bottom];
  /** @param {number} seat */
  const reaction = (seat) => {
    const usual = median(tally.reactions[seat]);
    return usual === undefined ? "–" : seconds(usual, 2);
  };
  /** @type {(label: string, value: (seat: number) => string | number) => unknown} */
  const row = (label, value) =>
    html`<tr><th scope="row">${label}</th>${seats.map((seat) => html`<td>${value(seat)}</td>`)}</tr>`;
  const time = tally.elapsed_ms ? ` in ${clockTime(tally.elapsed_ms)}` : "";
  return html`<div class="s-result">
    <p class="s-verdict">${table.prose(`{p${view.hand_sizes.indexOf(0)}} went out${time}.`)}</p>
    ${levelNews(table, notes)}
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">Game ${view.round}</th>
          ${seats.map((seat) => html`<th scope="col" class="side-${seat}">${table.name(seat)}</th>`)}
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
    ${waitNews(table, notes)}${notes.bot ? bests(notes) : nothing}
  </div>`;
}

/**
 * @param {Table} table
 * @param {Notes} notes
 */
function levelNews(table, { botSeat, level, tally, terms }) {
  const played = tally.outcome?.level;
  if (!level || !played || terms.practice) return nothing;
  const change = level > played ? "speeds up" : "slows down";
  const news =
    level === played
      ? `stays at level ${level}`
      : `${change} to match you: level ${played} to level ${level}`;
  return html`<p class="s-news">${table.prose(`{p${botSeat}} ${news}.`)}</p>`;
}

/**
 * @param {Table} table
 * @param {Notes} notes
 */
function waitNews(table, notes) {
  const { family, parent, wait_ms } = notes.terms;
  if (!family) return nothing;
  const help = `It was ${seconds(notes.tally.outcome?.wait_ms ?? wait_ms)}, and is tuned after each game to keep things close.`;
  const field = { label: `Next wait for ${table.name(parent)}`, help };
  return waitField(field, wait_ms, (chosen) => carryForward(table, notes, { wait_ms: chosen }));
}

/** @param {Notes} notes */
function bests({ tally }) {
  const kept = listBests();
  if (!kept.length) return nothing;
  return html`<h3>Personal bests</h3>
    <dl class="s-bests">
      ${kept.map(({ name, label, text }) => {
        const isNew = tally.outcome?.records.includes(name);
        return html`<div class=${isNew ? "new" : ""}><dt>${label}</dt><dd>${text}${isNew ? html` <small>New!</small>` : nothing}</dd></div>`;
      })}
    </dl>`;
}
