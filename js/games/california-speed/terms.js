/** The terms of a match beyond its rules: the bot's level, the aids and the parent's wait. */
/** @import { Setup } from "../../types.js" */
import { gameInfo } from "../../catalogue.js";

export const GAME = "california-speed";

/**
 * @type {{spotting_ms: number[], named_levels: Record<string, number>, no_matches_ms: number, grace_ms: number,
 *   wait: {first_ms: number, longest_ms: number, step_ms: number}}}
 */
export const PACING = /** @type {any} */ (gameInfo(GAME).extras);

/**
 * @typedef {object} Terms Kept in a set-up's or a save's `extra`.
 * @property {boolean} follow Whether the bot's level follows the results.
 * @property {boolean} aid Whether open piles are lit.
 * @property {boolean} practice Whether the bot sits out.
 * @property {boolean} family Parent and child.
 * @property {number} parent The seat that waits.
 * @property {number} wait_ms
 */

/**
 * The terms that apply, with defaults for whatever is missing or spoilt.
 * @param {Record<string, any> | undefined} extra
 * @param {boolean} hasBot
 * @returns {Terms}
 */
export function termsOf(extra, hasBot) {
  const wait = extra?.wait_ms;
  return {
    follow: hasBot && extra?.follow !== false,
    aid: extra?.aid === true,
    practice: hasBot && extra?.practice === true,
    family: !hasBot && extra?.family === true,
    parent: extra?.parent === 1 ? 1 : 0,
    wait_ms:
      Number.isInteger(wait) && wait >= 0 && wait <= PACING.wait.longest_ms ? wait : PACING.wait.first_ms,
  };
}

/** @param {string} level */
export const levelNumber = (level) => PACING.named_levels[level] ?? Number(level);

/**
 * A level's name if it has one, or else its number as text.
 * @param {number} number
 */
export const levelName = (number) =>
  Object.keys(PACING.named_levels).find((name) => PACING.named_levels[name] === number) ?? String(number);

/**
 * @param {Setup["seats"]} seats
 * @param {string} level
 */
export const withBotAt = (seats, level) =>
  seats.map((seat) => (seat.level === null ? seat : { ...seat, level }));

/**
 * @param {number} milliseconds
 * @param {number} [places]
 */
export const seconds = (milliseconds, places = 1) => `${(milliseconds / 1000).toFixed(places)} s`;
