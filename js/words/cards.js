import { msg, sense } from "./catalogue.js";

/** @type {Record<string, () => string>} */
const RANKS = {
  A: () => sense("rank", "ace"),
  2: () => sense("rank", "two"),
  3: () => sense("rank", "three"),
  4: () => sense("rank", "four"),
  5: () => sense("rank", "five"),
  6: () => sense("rank", "six"),
  7: () => sense("rank", "seven"),
  8: () => sense("rank", "eight"),
  9: () => sense("rank", "nine"),
  T: () => sense("rank", "ten"),
  J: () => sense("rank", "jack"),
  Q: () => sense("rank", "queen"),
  K: () => sense("rank", "king"),
};

/** @type {Record<string, (rank: string) => string>} */
const OF_SUIT = {
  C: (rank) => msg("{rank} of clubs", { rank }),
  D: (rank) => msg("{rank} of diamonds", { rank }),
  H: (rank) => msg("{rank} of hearts", { rank }),
  S: (rank) => msg("{rank} of spades", { rank }),
};

/** @param {string} code Such as `TD`, which is the "ten of diamonds". */
export const cardName = (code) => (code === "JK" ? msg("joker") : OF_SUIT[code[1]](RANKS[code[0]]()));
