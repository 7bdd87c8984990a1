/** @import { Terms } from "../../engine/bridge.js" */
import { gameInfo } from "../../engine/games.js";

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
export const seconds = (milliseconds, places = 1) => `${(milliseconds / 1000).toFixed(places)} s`;
