/** What the first paint needs of the results. The engine writes, merges and counts them. */
/** @import { Listing, Result } from "../engine/bridge.js" */
import { readList } from "./storage.js";

export const RESULT_KEYS = ["results", "damaged-results"];

/** @returns {Result[]} */
export const storedResults = () => readList("results").filter((result) => result?.id);

/**
 * How a daily deal went when it was first finished.
 * @param {string} game
 * @param {string} date
 */
export const dailyResult = (game, date) =>
  storedResults()
    .filter((result) => result.game === game && result.daily === date)
    .sort((a, b) => Date.parse(a.finished) - Date.parse(b.finished))[0];

/** @type {(result: Result, listing: Partial<Listing>) => boolean} Whether it is the one that the engine has named. */
export const isListedResult = ({ id, finished }, { result }) => result?.[0] === id && result[1] === finished;
