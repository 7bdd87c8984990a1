/** @import { Count, Result, TitledTable } from "../../engine/bridge.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { statistics } from "../../connection/device.js";
import { replayAddress } from "../../connection/new-game.js";
import { findGame, gameChoices, games } from "../../engine/games.js";
import { allListings } from "../../store/saves.js";
import { watchOtherTabs } from "../../store/storage.js";
import { segments } from "../../ui/fields.js";
import { noteAddress } from "../../ui/links.js";
import { renderPage, renderPending, section } from "../../ui/page.js";
import { outcomeWords } from "../../ui/results.js";
import { withNames } from "../../ui/seats.js";
import { tableRow } from "../../ui/table.js";
import { msg, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { day } from "../../words/times.js";
import { saveList } from "../common/save-list.js";

/**
 * `#/stats` or `#/stats/GAME`: results by bot level, and past games to replay.
 * @type {Screen}
 */
export async function statsScreen(host, { parts: [, name] }, leaving) {
  renderPending(host, msg("Statistics"), msg("Counting…"));
  let counted = await statistics();
  let info = findGame(name) ?? findGame(counted.latest) ?? games[0];
  let chosenKind = "";

  /** @param {typeof info} chosen */
  function chooseGame(chosen) {
    info = chosen;
    // So that Back from a replay comes to this game again.
    noteAddress(`stats/${info.name}`);
    draw();
  }

  /** @param {string} chosen */
  function chooseKind(chosen) {
    chosenKind = chosen;
    draw();
  }

  function draw() {
    if (leaving.aborted) return;
    const { counts, usual } = counted.games[info.name];
    const kind = chosenKind || usual;
    const past = allListings().filter(({ game, is_finished }) => game === info.name && is_finished);
    const kinds = Object.entries(counts).map(
      ([each, { label }]) => /** @type {const} */ ([each, plain(label)]),
    );
    const none = msg("Nothing to count yet. Finished games of {game} will show here.", { game: info.title });
    renderPage(
      host,
      msg("Statistics"),
      html`<div class="panel stats">
          ${segments({ id: "stats-game", label: sense("a kind of game", "Game") }, gameChoices(), info, chooseGame)}
          ${segments({ id: "stats-kind", label: msg("Games to count") }, kinds, kind, chooseKind)}
          ${counts[kind].headlines.length ? summary(counts[kind]) : html`<p>${none}</p>`}
          <p class="quiet">${msg("A game is assisted if you had a hint, undid a move after seeing more, or had played its cards before.")}</p>
        </div>
        ${past.length ? section("past-games", msg("Past games to replay"), saveList(past, draw, replayAddress), "past-games") : nothing}`,
    );
  }

  watchOtherTabs(async (key) => {
    if (key !== "results") return;
    counted = await statistics();
    draw();
  }, leaving);
  draw();
}

/** @param {Count} count */
const summary = ({ headlines, recent, tables }) => html`
  <dl class="headlines">${headlines.map(([label, value]) => html`<div><dt>${plain(label)}</dt><dd>${plain(value)}</dd></div>`)}</dl>
  ${recent.length ? chart(recent) : nothing}
  ${tables.map(table)}`;

/** @param {TitledTable} table */
const table = ({ title, head, rows, note }) => html`<h2>${plain(title)}</h2>
  <div class="sheet-scroll" tabindex="0" role="group" aria-label=${plain(title)}><table class="sheet">
    <thead><tr>${head.map((heading) => html`<th scope="col">${plain(heading)}</th>`)}</tr></thead>
    <tbody>${rows.map(([heading, ...cells]) => tableRow(withNames(heading), cells.map(plain)))}</tbody>
  </table></div>
  ${note && html`<p class="quiet">${plain(note)}</p>`}`;

/** @param {Result} result */
const margin = ({ score, against }) => Math.abs(score - against);

/** @param {Result[]} recent As bars: wins above the line, losses below. To a screen reader it is a list. */
function chart(recent) {
  const widest = Math.max(1, ...recent.map(margin));
  const bars = recent.map((result) => {
    const words = msg("{outcome}, {day}", { outcome: outcomeWords(result), day: day(result.finished) });
    return html`<li class=${result.outcome === "lost" ? "lost" : "won"} title=${words} style="--share: ${margin(result) / widest}">
      <span class="unseen">${words}</span>
    </li>`;
  });
  return html`<h2>${msg("Recent results")}</h2>
    <figure class="chart">
      <div>
        <p aria-hidden="true"><span>${sense("games", "Won")}</span><span>${sense("games", "Lost")}</span></p>
        <ol aria-label=${msg("Recent results, the oldest first")}>${bars}</ol>
      </div>
      <figcaption class="quiet">${msg("The latest game is on the right. A longer bar is a wider margin.")}</figcaption>
    </figure>`;
}
