/** @import { Actions, Layout } from "../../board/types.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Race } from "./race.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { stack } from "../../board/card.js";
import { statusLine } from "../../board/frame.js";
import { avatar, seatName } from "../../board/seat.js";
import { lessonLink } from "../../lesson/offer.js";
import { storedResults } from "../../store/results.js";
import { button } from "../../ui/buttons.js";
import { people } from "../../ui/seats.js";
import { msg, plural, sense } from "../../words/catalogue.js";
import { askForLegends, keyHelp, pileKeys } from "./keys.js";
import { instruction, overlay } from "./overlay.js";
import { holdOn, piles } from "./piles.js";
import { pilesInPlace } from "./places.js";

/**
 * @typedef {object} Track All that drawing the piles and players needs.
 * @property {BoardState} board
 * @property {Race | undefined} race Undefined in a lesson or a replay, which have no clock.
 * @property {boolean} isShared Whether two people play.
 * @property {boolean} isFirst Whether this device has yet to finish a match.
 * @property {(seat: number, pile: number) => void} tap
 */

/**
 * @param {BoardState} board
 * @param {Actions} actions
 * @param {Race} [race]
 * @returns {Layout}
 */
export function createLayout(board, actions, race) {
  const isShared = people(board.seats).length > 1;
  const isFirst = !storedResults().some(({ game }) => game === board.info.name);
  /** @type {Track["tap"]} */
  function tap(seat, pile) {
    if (race) race.tap(seat, pile);
    else actions.play(`cover ${pile} ${board.view.tops[pile]}`);
  }
  /** @type {(isNear: boolean, place: number) => void} */
  const tapPlace = (isNear, place) =>
    tap(isNear ? board.bottom : 1 - board.bottom, pilesInPlace(board.bottom)[place]);
  /** @param {string} fact */
  const read = (fact) => actions.announce(board.facts[fact]);
  askForLegends(actions.redraw);
  return {
    render: () => render({ board, race, isShared, isFirst, tap }, () => actions.play("redeal")),
    onKey: pileKeys(isShared, tapPlace, actions.redraw),
    prompt() {
      if (board.facts.lone.length) return msg("Tap a match, or a pile that is still open.");
      return board.view.open.length
        ? msg("Tap a pile whose card matches another.")
        : msg("No matches. Lay the piles again.");
    },
    shortcuts: () => keyHelp(isShared),
    readingKeys: () => [
      { key: "T", does: msg("Read the piles aloud"), run: () => race?.isFaceDown || read("piles_read") },
      { key: "H", does: msg("Read how many cards are left"), run: () => read("hands_read") },
    ],
  };
}

/**
 * @param {Track} track
 * @param {() => void} layAgain
 */
function render(track, layAgain) {
  const { board, race, isShared } = track;
  const redeal = button(msg("Lay again"), layAgain, "small primary");
  return html`<div class="speed ${isShared ? "shared" : ""}" data-phase=${race?.phase ?? nothing}>
    ${player(track, 1 - board.bottom)}
    ${leadBar(board)}
    <div class="s-middle">${piles(track)}${race ? overlay(board, race) : nothing}</div>
    ${player(track, board.bottom)}
    ${race ? nothing : html`<div class="s-status">${statusLine(board, board.view.open.length ? nothing : redeal)}</div>`}
    ${race && track.isFirst ? html`<div class="s-status"><div class="status yours"><p>${instruction(race)}</p>${race.facts.is_watching ? lessonLink(board.info, msg("Teach me"), "button small primary") : nothing}</div></div>` : nothing}
  </div>`;
}

/**
 * @param {Track} track
 * @param {number} seat
 */
function player({ board, race }, seat) {
  const hand = board.scene.zone(`hand:${seat}`);
  const { rules, scores } = board.view;
  const hold = holdOn(race, seat);
  const stars = Array.from(
    { length: rules.wins },
    (_, game) => html`<i class=${game < scores[seat] ? "won" : ""}></i>`,
  );
  const won = plural("{count} game won, of {wins}", "{count} games won, of {wins}", scores[seat], {
    wins: rules.wins,
  });
  const heldNote = hold?.why === "wrong" ? msg("No match. Wait…") : msg("Not yet…");
  const note = hold ? heldNote : race?.facts.notes[seat];
  return html`<section class="s-player seat side-${seat} ${seat === board.bottom ? "near" : "far"} ${hold?.why ?? ""}"
    aria-labelledby="s-player-${seat}" data-seat=${seat}>
    ${avatar(board, seat)}
    <div class="s-who">
      <h2 id="s-player-${seat}">${seatName(board, seat)}</h2>
      ${note ? html`<p>${board.prose(note)}</p>` : nothing}
    </div>
    ${rules.wins > 1 ? html`<p class="s-wins" role="img" aria-label=${won}>${stars}</p>` : nothing}
    ${stack(hand, { anchor: `hand:${seat}`, faceDown: true })}
    <p class="s-left">${plural("{count} left", "{count} left", hand.length, { count: html`<b>${hand.length}</b>` })}</p>
    ${hold ? keyed(hold.since, html`<span class="s-timer" style="animation-duration: ${hold.until - hold.since}ms"></span>`) : nothing}
  </section>`;
}

/**
 * Each player's colour pushes towards the other's end as they get ahead.
 * @param {BoardState} board
 */
function leadBar(board) {
  const [near, far] = [board.bottom, 1 - board.bottom];
  const [ours, theirs] = [near, far].map((seat) => board.scene.zone(`hand:${seat}`).length);
  const leader = board.name(ours < theirs ? near : far);
  const label =
    ours === theirs
      ? sense("neither player is ahead", "Level")
      : plural(
          "Ahead by {count} card: {leader}",
          "Ahead by {count} cards: {leader}",
          Math.abs(ours - theirs),
          { leader },
        );
  return html`<div class="s-lead side-${far}" role="img" aria-label=${label}>
    <span class="side-${near}" style="scale: 1 ${ours === theirs ? 0.5 : theirs / (ours + theirs)}"></span>
  </div>`;
}
