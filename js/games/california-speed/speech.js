/** What a screen reader hears. Piles are numbered by place, which is also their key. */
/** @import { BoardState } from "../../board/state.js" */
import { cardName } from "../../words/cards.js";
import { msg, plural } from "../../words/catalogue.js";
import { inARow, listed } from "../../words/lists.js";
import { pilesInPlace } from "./places.js";

/** @type {(board: BoardState, pile: number) => number} */
const numberOf = (board, pile) => pilesInPlace(board.bottom).indexOf(pile) + 1;

/**
 * @param {number} number
 * @param {string | null | undefined} code
 * @param {boolean} isLone
 * @param {boolean} isAided
 */
export function pileName(number, code, isLone, isAided) {
  if (!code) return msg("Pile {number}, face down", { number });
  const pile = { number, card: cardName(code) };
  if (isLone) return msg("Pile {number}, {card}, still open", pile);
  return isAided ? msg("Pile {number}, {card}, open", pile) : msg("Pile {number}, {card}", pile);
}

/** @param {BoardState} board */
function stillOpen(board) {
  /** @type {number[]} */
  const lone = board.facts.lone;
  if (!lone.length) return null;
  const numbers = listed(lone.map((pile) => String(numberOf(board, pile))));
  return plural("Still open: pile {numbers}.", "Still open: piles {numbers}.", lone.length, { numbers });
}

/** @param {BoardState} board */
export function pileWords(board) {
  const piles = pilesInPlace(board.bottom).map((pile, place) =>
    msg("Pile {number}, {card}.", { number: place + 1, card: cardName(board.view.tops[pile]) }),
  );
  return inARow([...piles, stillOpen(board)]);
}

/** @type {(board: BoardState, seat: number, pile: number) => import("../../words/catalogue.js").Words} */
export function coverWords(board, seat, pile) {
  const cover = {
    player: board.name(seat),
    number: numberOf(board, pile),
    card: cardName(board.view.tops[pile]),
  };
  return inARow([msg("{player}: pile {number}, {card}.", cover), stillOpen(board)]);
}

/** @param {BoardState} board */
export const cardsLeftWords = (board) =>
  inARow([
    msg("Cards left."),
    ...board.view.hand_sizes.map((number, seat) =>
      msg("{player}: {number}.", { player: board.name(seat), number }),
    ),
  ]);
