/** What a screen reader hears. Piles are numbered by place, which is also their key. */
/** @import { Table } from "../../table/table.js" */
import { listed } from "../../ui/words.js";
import { pilesInPlace } from "./places.js";

/**
 * @param {Table} table
 * @param {number} pile
 */
const numberOf = (table, pile) => pilesInPlace(table.bottom).indexOf(pile) + 1;

/** @param {Table} table */
function stillOpen(table) {
  /** @type {number[]} */
  const lone = table.facts.lone;
  return lone.length ? ` Still open: pile ${listed(lone.map((pile) => String(numberOf(table, pile))))}.` : "";
}

/** @param {Table} table */
export function readPiles(table) {
  const piles = pilesInPlace(table.bottom).map(
    (pile, place) => `Pile ${place + 1}, {${table.view.tops[pile]}}.`,
  );
  table.announce(piles.join(" ") + stillOpen(table));
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} pile
 */
export function readCover(table, seat, pile) {
  table.announce(`{p${seat}}: pile ${numberOf(table, pile)}, {${table.view.tops[pile]}}.${stillOpen(table)}`);
}

/** @param {Table} table */
export function readCardsLeft(table) {
  table.announce(
    `Cards left. ${table.view.hand_sizes.map((size, seat) => `{p${seat}}: ${size}.`).join(" ")}`,
  );
}
