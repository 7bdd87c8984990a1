/** How any side's melds and books are drawn. */
/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { MeldFacts, ShelfFacts, SideFacts } from "./types.js" */
import { html, nothing } from "lit-html";
import { card } from "../../board/card.js";
import { suitMark } from "../../board/card-art.js";
import { plural, sense } from "../../words/catalogue.js";
import { isWild, orderedRanks } from "./ranks.js";

/** @typedef {MeldFacts & {pieces: readonly Piece[]}} Meld */

const BOOK = 7;
/** At a real table a red card lies on top of a clean book, a black one on a dirty book, and a joker on wilds. */
const ON_TOP = { clean: /[DH]$/, dirty: /[CS]$/, wild: /JK/ };

/**
 * A side's melds as they lie on screen. While a move is being shown, only the newest facts know of a meld
 * that it starts, and a book is squared up when its last card has landed.
 * @param {BoardState} board
 * @param {number} side
 * @returns {Meld[]}
 */
export function meldsOf(board, side) {
  /** @type {MeldFacts[]} */
  const before = board.facts.sides[side].melds;
  /** @type {MeldFacts[]} */
  const after = board.coming?.facts.sides[side].melds ?? before;
  return after.flatMap((facts) => {
    const pieces = board.scene.zone(`meld:${side}:${facts.place}`);
    const wasBook = before.some(({ place, book }) => book && place === facts.place);
    const book = facts.book && (wasBook || pieces.length === facts.size);
    return pieces.length ? [{ ...facts, pieces, book }] : [];
  });
}

/**
 * The melds that are not books yet, in the order of the hand.
 * @param {BoardState} board
 * @param {Meld[]} melds
 */
export const unfinished = (board, melds) =>
  orderedRanks(board).flatMap(({ rank }) => melds.filter((meld) => meld.rank === rank && !meld.book));

/**
 * A meld or a book, as its top card over a plate. Where cards are small the styles show the bare rank instead.
 * @param {BoardState} board
 * @param {number} side
 * @param {Meld} meld
 * @param {Content} plate
 */
function tile(board, side, { kind, pieces, place, book }, plate) {
  const naturals = pieces.filter((piece) => !isWild(board, piece));
  const faces = naturals.length ? naturals : pieces;
  const code = (faces.find((piece) => ON_TOP[kind].test(piece.code ?? "")) ?? faces[0]).code ?? "";
  const wilds = book ? [] : pieces.slice(faces.length);
  return html`<span class="hf-tile ${book ? "hf-book" : ""} ${kind}" data-anchor="meld:${side}:${place}" aria-hidden="true">
    ${card({ code })}
    <b translate="no">${naturals.length ? code[0].replace("T", "10") : suitMark("K")}</b>
    <small>${plate}</small>
    ${wilds.length ? html`<span class="hf-stars">${wilds.map(() => suitMark("K"))}</span>` : nothing}
  </span>`;
}

/** @type {(board: BoardState, side: number, meld: Meld) => Content} It counts toward a book: 5/7. */
export const meldTile = (board, side, meld) =>
  tile(board, side, meld, `${Math.min(meld.pieces.length, BOOK)}/${BOOK}`);

/** @type {(kind: ShelfFacts["kind"], count: number) => string[]} Its caption, and how many books it has. */
const shelfWords = (kind, count) =>
  ({
    clean: [sense("a kind of book", "Clean"), plural("{count} clean book", "{count} clean books", count)],
    dirty: [sense("a kind of book", "Dirty"), plural("{count} dirty book", "{count} dirty books", count)],
    wild: [sense("a kind of book", "Wild"), plural("{count} wild book", "{count} wild books", count)],
    sevens: [
      sense("a kind of book", "7s"),
      plural("{count} clean book of sevens", "{count} clean books of sevens", count),
    ],
    fives: [
      sense("a kind of book", "5s"),
      plural("{count} clean book of fives", "{count} clean books of fives", count),
    ],
  })[kind];

/**
 * A side's books by kind, with an empty place for each that it still needs to go out.
 * @param {BoardState} board
 * @param {number} side
 * @param {Meld[]} melds
 */
export function shelves(board, side, melds) {
  /** @type {SideFacts} */
  const facts = (board.coming ?? board).facts.sides[side];
  return facts.shelves.flatMap(({ kind, needed, places }) => {
    const books = melds.filter((meld) => meld.book && places.includes(meld.place));
    if (!books.length && !needed) return [];
    const lacking = Array.from({ length: needed - books.length });
    const [caption, made] = shelfWords(kind, books.length);
    return {
      books,
      label: needed
        ? plural("{books}, {count} needed to go out", "{books}, {count} needed to go out", needed, {
            books: made,
          })
        : made,
      content: [
        ...books.map((book) => tile(board, side, book, caption)),
        ...lacking.map(() => html`<span class="hf-lacking" aria-hidden="true">${caption}</span>`),
      ],
    };
  });
}
