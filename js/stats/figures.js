/** @import { Result } from "../storage/results.js" */
import { figure } from "../ui/words.js";

/**
 * Whether there was a win to be had for the device's owner. Between people, there is no telling who that is.
 * @param {Result} result
 */
export const isAgainstBots = ({ outcome }) => outcome !== "played";

/** @param {Result} result */
export const isWin = ({ outcome }) => outcome === "won" || outcome === "shared";

/** @param {Result[]} results The oldest first. */
export function figures(results) {
  const contested = results.filter(isAgainstBots);
  const wins = contested.filter(isWin);
  let streak = 0;
  let bestStreak = 0;
  for (const result of contested) {
    streak = isWin(result) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    played: results.length,
    contested: contested.length,
    won: wins.length,
    streak,
    bestStreak,
    /** @type {number | undefined} */
    bestScore: results.map(({ score }) => score).sort((a, b) => b - a)[0],
    /** @type {number | undefined} */
    fastestWin: wins.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b)[0],
  };
}

const OUTCOME_WORDS = { won: "Won", shared: "Tied", lost: "Lost", played: "Ended" };

/**
 * Such as "Won 11 to 7".
 * @param {Result} result
 */
export const outcomeWords = ({ outcome, score, against }) =>
  `${OUTCOME_WORDS[outcome]} ${figure(score)} to ${figure(against)}`;
