/** @import { Terms } from "../../engine/bridge.js" */
import { gameInfo } from "../../engine/games.js";
import { intl, msg } from "../../words/catalogue.js";

export const GAME = "california-speed";

/**
 * @type {{spotting_ms: number[], no_matches_ms: number, usual_terms: Terms,
 *   wait: {longest_ms: number, step_ms: number}}}
 */
export const PACING = /** @type {any} */ (gameInfo(GAME).extras);

/**
 * @param {number} milliseconds
 * @param {number} [places]
 */
export function seconds(milliseconds, places = 1) {
  const format = intl(Intl.NumberFormat, { minimumFractionDigits: places, maximumFractionDigits: places });
  return msg("{seconds} s", { seconds: format.format(milliseconds / 1000) });
}
