/** Personal bests by game, filed under which way is better, so that two sets can be merged without the game. */
import { readJson, writeJson } from "./store.js";

/** @typedef {Record<"lowest" | "highest", Record<string, number>>} Bests */

const WAYS = /** @type {const} */ (["lowest", "highest"]);

/**
 * @param {any} given
 * @returns {Bests}
 */
function checked(given) {
  /** @param {unknown} marks */
  const numbers = (marks) =>
    Object.fromEntries(Object.entries(marks ?? {}).filter(([, mark]) => Number.isFinite(mark)));
  return { lowest: numbers(given?.lowest), highest: numbers(given?.highest) };
}

/** @param {string} game */
export const readBests = (game) => checked(readJson(`bests.${game}`));

/**
 * Keeps each mark that beats the one here.
 * @param {string} game
 * @param {unknown} untrusted In the shape of `Bests`.
 * @returns {string[]} The names of the new bests.
 */
export function mergeBests(game, untrusted) {
  const [bests, given] = [readBests(game), checked(untrusted)];
  const beaten = [];
  for (const way of WAYS) {
    for (const [name, mark] of Object.entries(given[way])) {
      const best = bests[way][name];
      if (best !== undefined && !(way === "lowest" ? mark < best : mark > best)) continue;
      bests[way][name] = mark;
      beaten.push(name);
    }
  }
  if (beaten.length) writeJson(`bests.${game}`, bests);
  return beaten;
}
