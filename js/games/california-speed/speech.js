/** What a screen reader hears. Piles are numbered by place, which is also their key. */
/** @import { TableState } from "../../table/state.js" */
import { listed } from "../../ui/words.js";
import { pilesInPlace } from "./places.js";

/**
 * @param {TableState} table
 * @param {number} pile
 */
const numberOf = (table, pile) => pilesInPlace(table.bottom).indexOf(pile) + 1;

/** @param {TableState} table */
function stillOpen(table) {
  /** @type {number[]} */
  const lone = table.facts.lone;
  return lone.length ? ` Still open: pile ${listed(lone.map((pile) => String(numberOf(table, pile))))}.` : "";
}

/** @param {TableState} table */
export function pileWords(table) {
  const piles = pilesInPlace(table.bottom).map(
    (pile, place) => `Pile ${place + 1}, {${table.view.tops[pile]}}.`,
  );
  return piles.join(" ") + stillOpen(table);
}

/**
 * @param {TableState} table
 * @param {number} seat
 * @param {number} pile
 */
export const coverWords = (table, seat, pile) =>
  `{p${seat}}: pile ${numberOf(table, pile)}, {${table.view.tops[pile]}}.${stillOpen(table)}`;

/** @param {TableState} table */
export const cardsLeftWords = ({ view }) =>
  `Cards left. ${view.hand_sizes.map((size, seat) => `{p${seat}}: ${size}.`).join(" ")}`;
