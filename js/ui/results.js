/** @import { Result } from "../engine/bridge.js" */
import { msg } from "../words/catalogue.js";
import { clockTime } from "../words/times.js";

/** @param {Result} result */
export function outcomeWords({ outcome, score, against }) {
  const scores = { score, against };
  if (outcome === "won") return msg("Won {score} to {against}", scores);
  if (outcome === "lost") return msg("Lost {score} to {against}", scores);
  return outcome === "shared"
    ? msg("Tied {score} to {against}", scores)
    : msg("Ended {score} to {against}", scores);
}

/**
 * Such as "Won 11 to 7 in 6:05, assisted".
 * @param {Result} result
 */
export function resultWords(result) {
  const outcome = outcomeWords(result);
  if (!result.seconds) return result.assisted ? msg("{outcome}, assisted", { outcome }) : outcome;
  const timed = { outcome, time: clockTime(result.seconds * 1000) };
  return result.assisted ? msg("{outcome} in {time}, assisted", timed) : msg("{outcome} in {time}", timed);
}
