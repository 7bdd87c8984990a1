/** @import { Result } from "../engine/bridge.js" */

import { figure } from "../words/catalogue.js";
import { clockTime } from "../words/times.js";

const OUTCOME_WORDS = { won: "Won", shared: "Tied", lost: "Lost", played: "Ended" };

/**
 * Such as "Won 11 to 7".
 * @param {Result} result
 */
export const outcomeWords = ({ outcome, score, against }) =>
  `${OUTCOME_WORDS[outcome] ?? "Ended"} ${figure(score)} to ${figure(against)}`;

/**
 * Such as "Won 11 to 7 in 6:05, assisted".
 * @param {Result} result
 */
export function resultWords(result) {
  const time = result.seconds ? ` in ${clockTime(result.seconds * 1000)}` : "";
  return `${outcomeWords(result)}${time}${result.assisted ? ", assisted" : ""}`;
}
