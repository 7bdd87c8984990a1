/** A turn of Hand and Foot, in which a test gives the engine's answers. */
import "./window.js";
import { setImmediate as settled } from "node:timers/promises";
import { CardChoice } from "../../js/games/hand-and-foot/choice.js";
import { standInBoard } from "./stand-in-board.js";

const suited = (rank) => [..."CDHS"].map((suit) => rank + suit);
const rankOf = (rank, cards, apart = []) => ({
  rank,
  cards,
  apart,
  both: `Both ${rank}`,
  every: `All ${rank}`,
});
const RANKS = [
  ...[..."3456789TJQKA"].map((rank) => rankOf(rank, suited(rank))),
  rankOf("W", [...suited("2"), "JK"], ["JK"]),
];

export function turn({ hand = "KH KS KD 5H 5H 2C", view, facts, ...others } = {}) {
  const at = standInBoard({
    info: { extras: { ranks: RANKS } },
    zones: { "hand:0": hand, discards: "9C KC" },
    view: { drawn: true, ...view },
    facts: { prompt: { text: "Choose." }, ...facts },
    ...others,
  });
  const choice = new CardChoice(at.board, at.actions);
  return {
    ...at,
    choice,
    choose: (...codes) => choice.toggle(choice.hand.filter(({ code }) => codes.includes(code))),
    /** Answers the latest question, unless another is given. */
    answer(targets, more, question) {
      choice.ask();
      (question ?? at.questions.at(-1)).answer({ targets, stage: null, ...more });
      return settled();
    },
  };
}

export const stageOf = (cards, points, minimum, taking = false) => ({
  stage: { groups: [{ place: 0, cards }], melds: [], points, minimum, taking },
});
