/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Rank } from "./types.js" */
import { settings } from "../../ui/settings.js";
import { msg } from "../../words/catalogue.js";

export const WILD = "W";

/**
 * Every rank, from left to right as the player likes them.
 * @param {BoardState} board
 */
export function orderedRanks(board) {
  /** @type {Rank[]} */
  const ranks = board.info.extras.ranks;
  const wilds = ranks.filter(({ rank }) => rank === WILD);
  const others = ranks.filter(({ rank }) => rank !== WILD);
  if (settings.hand_order === "falling") others.reverse();
  return settings.wilds === "left" ? [...wilds, ...others] : [...others, ...wilds];
}

/**
 * @param {BoardState} board
 * @param {Piece} piece
 */
export const isWild = (board, { code }) =>
  orderedRanks(board).some(({ rank, cards }) => rank === WILD && cards.includes(code ?? ""));

/**
 * Cards sorted into the ranks that they belong to.
 * @param {BoardState} board
 * @param {readonly Piece[]} pieces
 * @returns {(Rank & {pieces: Piece[]})[]}
 */
export const byRank = (board, pieces) =>
  orderedRanks(board)
    .map((rank) => ({
      ...rank,
      pieces: rank.cards.flatMap((code) => pieces.filter((piece) => piece.code === code)),
    }))
    .filter((rank) => rank.pieces.length);

/**
 * Of equal cards the last are meant, as they are when cards move.
 * @param {readonly Piece[]} pieces
 * @param {string[]} codes
 */
export function piecesNamed(pieces, codes) {
  /** @type {Set<Piece>} */
  const named = new Set();
  for (const code of codes) {
    const piece = pieces.findLast((other) => other.code === code && !named.has(other));
    if (piece) named.add(piece);
  }
  return named;
}

/**
 * The words of a button that chooses a whole rank. They have no number, which could be read as a rank.
 * @param {Rank & {pieces: Piece[]}} rank
 */
export function wholeRank({ rank, pieces }) {
  /** @type {Record<string, string[]>} */
  const labels = {
    3: [msg("Both threes"), msg("All threes")],
    4: [msg("Both fours"), msg("All fours")],
    5: [msg("Both fives"), msg("All fives")],
    6: [msg("Both sixes"), msg("All sixes")],
    7: [msg("Both sevens"), msg("All sevens")],
    8: [msg("Both eights"), msg("All eights")],
    9: [msg("Both nines"), msg("All nines")],
    T: [msg("Both tens"), msg("All tens")],
    J: [msg("Both jacks"), msg("All jacks")],
    Q: [msg("Both queens"), msg("All queens")],
    K: [msg("Both kings"), msg("All kings")],
    A: [msg("Both aces"), msg("All aces")],
    W: [msg("Both wilds"), msg("All wilds")],
  };
  return labels[rank][pieces.length === 2 ? 0 : 1];
}
