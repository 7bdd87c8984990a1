/** How any side's melds, books and red threes are drawn. */
/** @import { Piece } from "../../table/scene.js" */
/** @import { TableState } from "../../table/state.js" */
/** @import { MeldFacts, SideFacts } from "./types.js" */
import { html, nothing } from "lit-html";
import { cardLabel, cards } from "../../table/card.js";
import { icon } from "../../ui/icons.js";
import { capitalised, counted } from "../../ui/words.js";
import { byRank, rankLabel } from "./ranks.js";

/** @typedef {MeldFacts & {pieces: readonly Piece[]}} Meld */

/**
 * A side's melds as they lie on screen. While a move is being shown, only the newest facts know of a meld
 * that it starts, and a book is turned over when its last card has landed.
 * @param {TableState} table
 * @param {number} side
 * @returns {Meld[]}
 */
export function meldsOf(table, side) {
  /** @type {MeldFacts[]} */
  const before = table.facts.sides[side].melds;
  /** @type {MeldFacts[]} */
  const after = table.coming?.facts.sides[side].melds ?? before;
  return after.flatMap((facts) => {
    const pieces = table.scene.zone(`meld:${side}:${facts.place}`);
    const wasBook = before.some(({ place, book }) => book && place === facts.place);
    const book = facts.book && (wasBook || pieces.length === facts.size);
    return pieces.length ? [{ ...facts, pieces, book }] : [];
  });
}

/**
 * The cards of a meld with the wilds underneath, so that a squared-up one still shows its rank.
 * @param {TableState} table
 * @param {Meld} meld
 */
export function meldCards(table, { pieces }) {
  const ranks = byRank(table, pieces).reverse();
  const wilds = ranks.length > 1 ? ranks[0].pieces.length : 0;
  return html`<span class="hf-cascade">
    ${cards(ranks.flatMap((rank) => rank.pieces))}
    <span class="hf-size" aria-hidden="true">${pieces.length}${wilds ? html`<i>${"★".repeat(wilds)}</i>` : nothing}</span>
  </span>`;
}

/**
 * @param {TableState} table
 * @param {Meld} meld
 */
export const meldPicture = (table, meld) =>
  html`<span class="hf-meld" role="img" aria-label=${meld.words}>${meldCards(table, meld)}</span>`;

/**
 * A book, turned over. Its colour, its pattern and its letter each tell the kind.
 * @param {string} kind
 * @param {string} mark
 */
const bookBack = (kind, mark) =>
  html`<span class="hf-book ${kind}" translate="no" aria-hidden="true"><b>${mark}</b></span>`;

/**
 * A side's books by kind, each with the number needed to go out.
 * @param {TableState} table
 * @param {number} side
 * @param {Meld[]} melds
 */
export function shelves(table, side, melds) {
  /** @type {SideFacts} */
  const facts = (table.coming ?? table).facts.sides[side];
  return facts.shelves.map(({ kind, rank, needed, places }) => {
    const books = melds.filter((meld) => meld.book && places.includes(meld.place));
    const back = rank ? "clean" : kind;
    const letter = rank ? rankLabel(rank) : kind[0].toUpperCase();
    const name = rank
      ? `${counted(books.length, "clean book")} of ${kind}`
      : counted(books.length, `${kind} book`);
    const tally = books.length < needed ? `${books.length} of ${needed}` : books.length;
    return {
      books,
      badge: bookBack(back, rank ? `${letter}s` : `${letter}${books.length}`),
      label: `${name}${needed ? `, ${needed} needed to go out` : ""}`,
      content: html`
        <span class="hf-spines ${books.length ? "" : "none"}">
          ${bookBack(back, letter)}${books.map((book) => bookBack(back, rankLabel(book.rank)))}
        </span>
        <span class="hf-tally">${capitalised(kind)} <b>${tally}${needed && books.length >= needed ? icon("check") : nothing}</b></span>`,
    };
  });
}

/**
 * @param {TableState} table
 * @param {number} side
 */
export function redThrees(table, side) {
  const { length } = table.scene.zone(`threes:${side}`);
  if (!length) return nothing;
  return html`<span class="hf-threes" role="img" aria-label="${counted(length, "red three")} laid aside"
    data-anchor="threes:${side}">${cardLabel("3H")}×${length}</span>`;
}
