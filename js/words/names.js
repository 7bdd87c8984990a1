/** A seat that nobody has named is stored under a code, which reads as English and is shown in any language. */
import { msg, sense } from "./catalogue.js";

export const YOU = "You";

/**
 * @param {string} name As it is stored.
 * @returns {string | undefined} Undefined if it is a real name.
 */
export function wordsForUnnamed(name) {
  if (name === YOU) return sense("a seat's name", "You");
  if (name === "Friend") return sense("whoever sent a replay", "Friend");
  const [, kind, number] = /^(Player|Guest) (\d)$/.exec(name) ?? [];
  if (!kind) return undefined;
  return kind === "Player" ? msg("Player {number}", { number }) : msg("Guest {number}", { number });
}

/** @param {string} name As it is stored. */
export const shownName = (name) => wordsForUnnamed(name) ?? name;
