/** What a screen reader hears. Piles are numbered by place, which is also their key. */
/** @import { BoardState } from "../../board/state.js" */
import { listed } from "../../words/lists.js";
import { pilesInPlace } from "./places.js";

/**
 * @param {BoardState} board
 * @param {number} pile
 */
const numberOf = (board, pile) => pilesInPlace(board.bottom).indexOf(pile) + 1;

/** @param {BoardState} board */
function stillOpen(board) {
  /** @type {number[]} */
  const lone = board.facts.lone;
  return lone.length ? ` Still open: pile ${listed(lone.map((pile) => String(numberOf(board, pile))))}.` : "";
}

/** @param {BoardState} board */
export function pileWords(board) {
  const piles = pilesInPlace(board.bottom).map(
    (pile, place) => `Pile ${place + 1}, {${board.view.tops[pile]}}.`,
  );
  return piles.join(" ") + stillOpen(board);
}

/**
 * @param {BoardState} board
 * @param {number} seat
 * @param {number} pile
 */
export const coverWords = (board, seat, pile) =>
  `{p${seat}}: pile ${numberOf(board, pile)}, {${board.view.tops[pile]}}.${stillOpen(board)}`;

/** @param {BoardState} board */
export const cardsLeftWords = ({ view }) =>
  `Cards left. ${view.hand_sizes.map((size, seat) => `{p${seat}}: ${size}.`).join(" ")}`;
