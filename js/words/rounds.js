/** Each game has its own word for a round. That word is a code, which picks a whole label or sentence. */
/** @typedef {import("../engine/bridge.js").GameData["round_word"]} RoundWord */
import { msg } from "./catalogue.js";

/** @type {(word: RoundWord, number: number) => string} Such as "Hand 3". */
export const roundTitle = (word, number) =>
  ({
    hand: msg("Hand {number}", { number }),
    round: msg("Round {number}", { number }),
    game: msg("Game {number}", { number }),
  })[word];

/** @type {(word: RoundWord, number: number, rounds: number) => string} Such as "Round 3 of 4". */
export const roundTitleOf = (word, number, rounds) =>
  ({
    hand: msg("Hand {number} of {rounds}", { number, rounds }),
    round: msg("Round {number} of {rounds}", { number, rounds }),
    game: msg("Game {number} of {rounds}", { number, rounds }),
  })[word];
