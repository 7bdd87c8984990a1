/** The engine numbers piles by seat. A place is where one lies: 0 to 3 on the far side, 4 to 7 on the near. */

import { cardName } from "../../words/cards.js";
import { msg } from "../../words/catalogue.js";

const EACH = 4;
export const PILES = [0, 1, 2, 3, 4, 5, 6, 7];

/** @param {number} pile */
export const ownerOf = (pile) => Math.floor(pile / EACH);

/**
 * The piles in the order of their places.
 * @param {number} near The seat at the bottom of the screen.
 */
export const pilesInPlace = (near) => PILES.map((place) => (place + (1 - near) * EACH) % PILES.length);

/** @type {(number: number, code: string | null | undefined, isLone: boolean, isAided: boolean) => string} */
export function pileName(number, code, isLone, isAided) {
  if (!code) return msg("Pile {number}, face down", { number });
  const pile = { number, card: cardName(code) };
  if (isLone) return msg("Pile {number}, {card}, still open", pile);
  return isAided ? msg("Pile {number}, {card}, open", pile) : msg("Pile {number}, {card}", pile);
}
