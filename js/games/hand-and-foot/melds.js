/** How any side's melds and books are drawn. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { MeldFacts, SideFacts } from "../../engine/bridge.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { card } from "../../board/card.js";
import { suitMark } from "../../board/card-art.js";
import { plain } from "../../words/messages.js";
import { orderedRanks, WILD } from "./ranks.js";

/** @typedef {MeldFacts & {zone: string}} Meld */

const BOOK = 7;

/** @type {(board: Pick<BoardState, "facts">, side: number) => SideFacts} */
export const factsOf = ({ facts }, side) => facts.sides[side];

/**
 * A side's melds as they lie on screen. While a move is being shown, only the newest facts know of a meld
 * that it starts, and a book is squared up when its last card has landed.
 * @param {BoardState} board
 * @param {number} side
 * @returns {Meld[]}
 */
export const meldsOf = (board, side) =>
  factsOf(board.coming ?? board, side).melds.flatMap((facts) => {
    const zone = `meld:${side}:${facts.place}`;
    const size = board.scene.zone(zone).length;
    const before = factsOf(board, side).melds.find(({ place }) => place === facts.place);
    const meld = size === facts.size ? facts : (before ?? { ...facts, book: false, wilds: 0 });
    return size ? { ...meld, size, zone } : [];
  });

/**
 * The melds that are not books yet, in the order of the hand.
 * @param {BoardState} board
 * @param {Meld[]} melds
 */
export const unfinished = (board, melds) =>
  orderedRanks(board).flatMap(({ rank }) => melds.filter((meld) => meld.rank === rank && !meld.book));

/**
 * A meld or a book, as its top card over a plate. Where cards are small the styles show the bare rank instead.
 * @param {Meld} meld
 * @param {Content} plate A meld's counts toward a book: 5/7.
 */
export const tile = (
  { rank, kind, book, top, wilds, size, zone },
  plate = `${Math.min(size, BOOK)}/${BOOK}`,
) =>
  html`<span class="hf-tile ${book ? "hf-book" : ""} ${kind}" data-anchor=${zone} aria-hidden="true">
    ${card({ code: top })}
    <b translate="no">${rank === WILD ? suitMark("K") : rank.replace("T", "10")}</b>
    <small>${plate}</small>
    ${wilds && !book ? html`<span class="hf-stars">${Array(wilds).fill(suitMark("K"))}</span>` : nothing}
  </span>`;

/**
 * A side's books by kind, with an empty place for each that it still needs to go out.
 * @param {BoardState} board
 * @param {number} side
 * @param {Meld[]} melds
 */
export const shelves = (board, side, melds) =>
  factsOf(board.coming ?? board, side).shelves.map(({ needed, places, caption, words }) => {
    const books = melds.filter((meld) => meld.book && places.includes(meld.place));
    const lacking = html`<span class="hf-lacking" aria-hidden="true">${plain(caption)}</span>`;
    const content = [
      ...books.map((book) => tile(book, plain(caption))),
      ...Array.from({ length: needed - books.length }, () => lacking),
    ];
    return { books, label: plain(words), caption: plain(caption), content };
  });
