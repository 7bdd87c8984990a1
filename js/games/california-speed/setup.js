/** @import { Setup } from "../../types.js" */
/** @import { Terms } from "./terms.js" */
import { html, nothing } from "lit-html";
import { defaultName } from "../../session/seats.js";
import { selectField, switchField } from "../../ui/fields.js";
import { capitalised } from "../../ui/words.js";
import { levelName, levelNumber, PACING, seconds, termsOf, withBotAt } from "./terms.js";

/** @type {[string, string][]} */
export const LEVELS = PACING.spotting_ms.map((_, index) => {
  const name = levelName(index + 1);
  return [
    name,
    name in PACING.named_levels ? `${capitalised(name)} bot (${index + 1})` : `Bot, level ${name}`,
  ];
});

const WAITS = Array.from({ length: PACING.wait.longest_ms / PACING.wait.step_ms + 1 }, (_, steps) => {
  const wait = steps * PACING.wait.step_ms;
  return /** @type {const} */ ([wait, seconds(wait)]);
});

/**
 * @param {{label: string, help: string}} words
 * @param {number} waitMs
 * @param {(waitMs: number) => void} change
 */
export const waitField = (words, waitMs, change) =>
  selectField({ id: "speed-wait", ...words }, WAITS, waitMs, change);

/**
 * The aids, which may also be switched while a game is paused.
 * @param {Terms} terms
 * @param {boolean} hasBot
 * @param {(changes: Partial<Terms>) => void} change
 */
export const aidFields = (terms, hasBot, change) => html`
  ${switchField({ id: "speed-aid", label: "Light up the matches", help: "For learners. Counts as assisted." }, terms.aid, (aid) => change({ aid }))}
  ${hasBot ? switchField({ id: "speed-practice", label: "Practice", help: "Take your time: the bot sits out." }, terms.practice, (practice) => change({ practice })) : nothing}`;

/**
 * @param {Setup} setup
 * @param {() => void} changed
 */
export function setupFields(setup, changed) {
  const level = setup.seats.find((seat) => seat.level !== null)?.level;
  const terms = termsOf(setup.extra, Boolean(level));
  /** @param {Partial<Terms>} changes */
  const change = (changes) => {
    Object.assign(setup.extra, changes);
    changed();
  };
  return html`${level ? botFields(level, terms, change) : familyFields(setup, terms, change)}${aidFields(terms, Boolean(level), change)}`;
}

/**
 * @param {string} level
 * @param {Terms} terms
 * @param {(changes: Partial<Terms>) => void} change
 */
function botFields(level, terms, change) {
  const [number, times] = [levelNumber(level), PACING.spotting_ms];
  const field = {
    id: "speed-follow",
    label: "The bot keeps pace with you",
    help: "It speeds up after you win and slows down after you lose.",
  };
  return html`<p class="quiet">At level ${number} of ${times.length}, the bot spots a match in about ${seconds(times[number - 1])}.</p>
    ${switchField(field, terms.follow, (follow) => change({ follow }))}`;
}

/**
 * @param {Setup} setup
 * @param {Terms} terms
 * @param {(changes: Partial<Terms>) => void} change
 */
function familyFields({ seats }, terms, change) {
  const names = seats.map(
    ({ name }, seat) => /** @type {const} */ ([seat, name.trim() || defaultName(seats, seat)]),
  );
  const field = {
    id: "speed-family",
    label: "Parent and child",
    help: "The quicker player must wait before each new match. The other loses nothing for a wrong tap.",
  };
  return html`<p class="quiet">Sit at opposite ends and tap your own half of a pile, or share the keyboard.</p>
    ${switchField(field, terms.family, (family) => change({ family }))}
    ${
      terms.family
        ? html`${selectField({ id: "speed-parent", label: "Who waits?", help: "The quicker one." }, names, terms.parent, (parent) => change({ parent }))}
          ${waitField({ label: "For how long?", help: "It is tuned after each game." }, terms.wait_ms, (wait_ms) => change({ wait_ms }))}`
        : nothing
    }`;
}

/**
 * A rematch starts at the level that the last match reached, without its tally.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function prepare(setup) {
  const { level, tally: _, ...extra } = setup.extra;
  return {
    ...setup,
    extra,
    seats: LEVELS[level - 1] ? withBotAt(setup.seats, LEVELS[level - 1][0]) : setup.seats,
  };
}
