/** How any side's melds and books are drawn. */
/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { MeldFacts, ShelfFacts, SideFacts } from "./types.js" */
import { html, nothing } from "lit-html";
import { card, cards } from "../../board/card.js";
import { suitMark } from "../../board/card-art.js";
import { icon } from "../../ui/icons.js";
import { figure, plural, sense } from "../../words/catalogue.js";
import { isWild, orderedRanks } from "./ranks.js";

/** @typedef {MeldFacts & {pieces: readonly Piece[]}} Meld */

const MOST_ROWS = 3;
/** How much of a covered book's width must show for its rank to be read. */
const RANK_SHOWING = 0.6;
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
 * The width of each place, if so many are to fill their box. Another row is taken only if the cards
 * would be small without it, and larger with it.
 * @param {number} count
 * @returns {string} A CSS length.
 */
export function placeWidth(count) {
  /** @param {number} rows */
  const across = (rows) => `(100cqw - 1px) / ${Math.ceil(Math.max(count, 1) / rows)}`;
  const widths = Array.from({ length: MOST_ROWS - 1 }, (_, index) => {
    const gain = `min(100cqh / ${index + 2} / 1.4, var(--ample) * 0.72) - ${across(index + 1)}`;
    return `min(${across(index + 2)}, (${gain}) * 999)`;
  });
  return `max(${across(1)}, ${widths.join(", ")})`;
}

/** @type {(roomy: string, tight: string) => Content} The styles show the words that suit the size of the meld's place. */
export const bySize = (roomy, tight) =>
  html`<span class="hf-roomy">${roomy}</span><span class="hf-tight">${tight}</span>`;

/**
 * A meld fanned downward, with the wilds underneath so that the card in full view has its rank.
 * @param {BoardState} board
 * @param {Meld} meld
 */
export function meldCards(board, { pieces }) {
  const wilds = pieces.filter((piece) => isWild(board, piece));
  const naturals = pieces.filter((piece) => !wilds.includes(piece));
  return html`<span class="hf-cascade">
    ${cards([...wilds, ...naturals], (piece) => ({ marks: { wild: wilds.includes(piece) } }))}
    ${wilds.length && naturals.length ? html`<span class="hf-stars">${wilds.map(() => suitMark("K"))}</span>` : nothing}
    <span class="hf-size" aria-hidden="true">${bySize(plural("{count} card", "{count} cards", pieces.length), `×${figure(pieces.length)}`)}</span>
  </span>`;
}

/**
 * @param {BoardState} board
 * @param {number} side
 * @param {Meld} book
 */
function squaredUp(board, side, { kind, pieces, place }) {
  const faces = pieces.filter((piece) => kind === "wild" || !isWild(board, piece));
  const { code } = faces.find((piece) => ON_TOP[kind].test(piece.code ?? "")) ?? faces[0];
  return html`<span class="hf-slot"><span class="hf-book ${kind}" data-anchor="meld:${side}:${place}">
    ${card({ code })}<b><span>×${pieces.length}</span></b>
  </span></span>`;
}

/**
 * @param {ReturnType<typeof shelves>} row
 * @returns {string} For the styles: how many books wide it is, if they overlap as far as they may.
 */
export const rowWidth = (row) => `--books-wide: ${row.reduce((total, { width }) => total + width, 0.1)}`;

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
      width: 1.3 + Math.max(0.3, RANK_SHOWING * (books.length + lacking.length - 1)),
      label: needed
        ? plural("{books}, {count} needed to go out", "{books}, {count} needed to go out", needed, {
            books: made,
          })
        : made,
      content: html`
        <span class="hf-row-of-books" style="--covered: ${books.length + lacking.length - 1}" aria-hidden="true">
          ${books.map((book) => squaredUp(board, side, book))}
          ${lacking.map(() => html`<span class="hf-slot"><span class="hf-book lacking"><span>${sense("a book that is still needed", "Need")}</span></span></span>`)}
        </span>
        <span class="hf-kind">${caption}${needed && !lacking.length ? icon("check") : nothing}</span>`,
    };
  });
}
