/** @import { Layout } from "../index.js" */
/** @import { Table } from "../../table/table.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { people } from "../../session/seats.js";
import { stack } from "../../table/card.js";
import { statusLine } from "../../table/frame.js";
import { counted } from "../../ui/words.js";
import { allowPileKeys, keyHelp } from "./keys.js";
import { overlay } from "./overlay.js";
import { piles } from "./piles.js";
import { pilesInPlace } from "./places.js";
import { RaceDriver } from "./race.js";
import { readCardsLeft, readPiles } from "./speech.js";
import { seconds } from "./terms.js";

/**
 * @typedef {object} Stage
 * @property {Table} table
 * @property {RaceDriver | undefined} race Undefined in a lesson or a replay, which have no clock.
 * @property {boolean} isShared Whether two people play.
 * @property {(seat: number, pile: number) => void} tap
 */

/** @param {Table} table */
export const raceAt = ({ driver }) => (driver instanceof RaceDriver ? driver : undefined);

/**
 * @param {Table} table
 * @returns {Layout}
 */
export function createLayout(table) {
  const isShared = people(table.seats).length > 1;
  /** @type {Stage["tap"]} */
  function tap(seat, pile) {
    const race = raceAt(table);
    if (race) race.tap(seat, pile);
    else table.play(`cover ${pile} ${table.view.tops[pile]}`);
  }
  const isReplay = table.session.viewer.all;
  if (!isReplay)
    allowPileKeys(table, isShared, (isNear, place) =>
      tap(isNear ? table.bottom : 1 - table.bottom, pilesInPlace(table.bottom)[place]),
    );
  return {
    render: () => render({ table, race: raceAt(table), isShared, tap }),
    prompt() {
      if (table.facts.lone.length) return "Tap a match, or a pile that is still open.";
      return table.view.open.length
        ? "Tap a pile whose card matches another."
        : "No matches. Lay the piles again.";
    },
    shortcuts: () => [
      ...(isReplay ? [] : keyHelp(isShared)),
      { key: "T", does: "Read the piles aloud", run: () => raceAt(table)?.isFaceDown || readPiles(table) },
      { key: "H", does: "Read how many cards are left", run: () => readCardsLeft(table) },
    ],
  };
}

/** @param {Stage} stage */
function render(stage) {
  const { table, race, isShared } = stage;
  const redeal = html`<button class="button small primary" @click=${() => table.play("redeal")}>Lay again</button>`;
  return html`<div class="speed ${isShared ? "shared" : ""}" data-phase=${race?.phase ?? nothing}>
    ${player(stage, 1 - table.bottom)}
    ${leadBar(table)}
    <div class="s-middle">${piles(stage)}${race ? overlay(table, race) : nothing}</div>
    ${player(stage, table.bottom)}
    ${race ? nothing : html`<div class="s-status">${statusLine(table, table.view.open.length ? nothing : redeal)}</div>`}
  </div>`;
}

/**
 * @param {Stage} stage
 * @param {number} seat
 */
function player({ table, race }, seat) {
  const hand = table.scene.zone(`hand:${seat}`);
  const { rules, scores } = table.view;
  const hold = race?.referee.holdOn(seat);
  const stars = Array.from(
    { length: rules.wins },
    (_, game) => html`<i class=${game < scores[seat] ? "won" : ""}></i>`,
  );
  const note = hold ? (hold.why === "wrong" ? "No match. Wait…" : "Not yet…") : race && standing(race, seat);
  return html`<section class="s-player side-${seat} ${seat === table.bottom ? "near" : "far"} ${hold?.why ?? ""}"
    aria-labelledby="s-player-${seat}" data-seat=${seat}>
    ${stack(hand, { anchor: `hand:${seat}`, faceDown: true })}
    <div class="s-who">
      <h2 id="s-player-${seat}">${table.name(seat)}</h2>
      ${note ? html`<p>${note}</p>` : nothing}
    </div>
    ${rules.wins > 1 ? html`<p class="s-wins" role="img" aria-label="${counted(scores[seat], "game")} won, of ${rules.wins}">${stars}</p>` : nothing}
    <p class="s-left"><b>${hand.length}</b> <small>left</small></p>
    ${hold ? keyed(hold, html`<span class="s-timer" style="animation-duration: ${hold.until - hold.from}ms"></span>`) : nothing}
  </section>`;
}

/**
 * @param {RaceDriver} race
 * @param {number} seat
 */
function standing({ notes, referee }, seat) {
  if (seat === notes.botSeat)
    return notes.terms.practice ? "Sitting out" : `Level ${notes.tally.outcome?.level ?? notes.level}`;
  return referee.waitMs(seat) ? `Waits ${seconds(referee.waitMs(seat))}` : "";
}

/**
 * Each player's colour pushes towards the other's end as they get ahead.
 * @param {Table} table
 */
function leadBar(table) {
  const [near, far] = [table.bottom, 1 - table.bottom];
  const [ours, theirs] = [near, far].map((seat) => table.scene.zone(`hand:${seat}`).length);
  const leader = table.name(ours < theirs ? near : far);
  const label = ours === theirs ? "Level" : `Ahead by ${counted(Math.abs(ours - theirs), "card")}: ${leader}`;
  return html`<div class="s-lead side-${far}" role="img" aria-label=${label}>
    <span class="side-${near}" style="scale: 1 ${ours === theirs ? 0.5 : theirs / (ours + theirs)}"></span>
  </div>`;
}
