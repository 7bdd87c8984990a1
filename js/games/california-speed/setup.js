/** @import { SeatField, Terms } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { selectField, switchField } from "../../ui/fields.js";
import { msg } from "../../words/catalogue.js";
import { shownName } from "../../words/names.js";
import { PACING, seconds } from "./terms.js";

const WAITS = Array.from(
  { length: PACING.wait.longest_ms / PACING.wait.step_ms + 1 },
  (_, steps) => steps * PACING.wait.step_ms,
);

/**
 * @param {{label: string, help: string}} words
 * @param {number} waitMs
 * @param {(waitMs: number) => void} change
 */
export const waitField = (words, waitMs, change) =>
  selectField(
    { id: "speed-wait", ...words },
    WAITS.map((wait) => [wait, seconds(wait)]),
    waitMs,
    change,
  );

/**
 * The aids, which may also be switched while a game is paused.
 * @param {Terms} terms
 * @param {boolean} hasBot
 * @param {(changes: Partial<Terms>) => void} change
 */
export const aidFields = (terms, hasBot, change) => html`
  ${switchField({ id: "speed-aid", label: msg("Light up the matches"), help: msg("For learners. Counts as assisted.") }, terms.aid, (aid) => change({ aid }))}
  ${hasBot ? switchField({ id: "speed-practice", label: msg("Practice"), help: msg("Take your time: the bot sits out.") }, terms.practice, (practice) => change({ practice })) : nothing}`;

/**
 * @param {GameInfo} info
 * @param {SeatField[]} seats
 * @param {object} extra
 * @param {(extra: object) => void} changeExtra
 */
export function setupFields(info, seats, extra, changeExtra) {
  const level = 1 + info.levels.findIndex(([name]) => seats.some((seat) => seat.level === name));
  const terms = { ...PACING.usual_terms, ...extra };
  /** @param {Partial<Terms>} changes */
  const change = (changes) => changeExtra({ ...extra, ...changes });
  return html`${level ? botFields(level, terms, change) : familyFields(seats, terms, change)}${aidFields(terms, Boolean(level), change)}`;
}

/**
 * @param {number} level
 * @param {Terms} terms
 * @param {(changes: Partial<Terms>) => void} change
 */
function botFields(level, terms, change) {
  const times = PACING.spotting_ms;
  const field = {
    id: "speed-follow",
    label: msg("The bot keeps pace with you"),
    help: msg("It speeds up after you win and slows down after you lose."),
  };
  const pace = { level, levels: times.length, time: seconds(times[level - 1]) };
  return html`<p class="quiet">${msg("At level {level} of {levels}, the bot spots a match in about {time}.", pace)}</p>
    ${switchField(field, terms.follow, (follow) => change({ follow }))}`;
}

/**
 * @param {SeatField[]} seats
 * @param {Terms} terms
 * @param {(changes: Partial<Terms>) => void} change
 */
function familyFields(seats, terms, change) {
  const names = seats.map(({ called }, seat) => /** @type {const} */ ([seat, shownName(called)]));
  const field = {
    id: "speed-family",
    label: msg("Parent and child"),
    help: msg("The quicker player must wait before each new match. The other loses nothing for a wrong tap."),
  };
  return html`<p class="quiet">${msg("Sit at opposite ends and tap your own half of a pile, or share the keyboard.")}</p>
    ${switchField(field, terms.family, (family) => change({ family }))}
    ${
      terms.family
        ? html`${selectField({ id: "speed-parent", label: msg("Who waits?"), help: msg("The quicker one.") }, names, terms.parent, (parent) => change({ parent }))}
          ${waitField({ label: msg("For how long?"), help: msg("It is tuned after each game.") }, terms.wait_ms, (wait_ms) => change({ wait_ms }))}`
        : nothing
    }`;
}
