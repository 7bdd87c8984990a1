/** Each game's last set-up and kept rules. The engine reads them, and says what to store. */
/** @import { Remembered } from "../engine/bridge.js" */
import { readJson, writeJson } from "./storage.js";

/** @type {(game: string) => Remembered} */
export const remembered = (game) => ({
  setup: readJson(`setup.${game}`) ?? null,
  kept: readJson(`rules.${game}`) ?? null,
});

/**
 * @param {string} game
 * @param {Remembered} changed Null for what stays as it is.
 */
export function remember(game, { setup, kept }) {
  if (kept) writeJson(`rules.${game}`, kept);
  if (setup) writeJson(`setup.${game}`, setup);
}

/**
 * The last set-up, if the game has one. Only its number of seats is known to be sound.
 * @param {import("../engine/games.js").GameInfo} info
 * @returns {{seats: unknown[], rules_name?: string, preset?: string | null} | undefined}
 */
export function lastSetup({ name, players }) {
  const setup = readJson(`setup.${name}`);
  return Array.isArray(setup?.seats) && players.includes(setup.seats.length) ? setup : undefined;
}
