/** @import { Piece } from "../../table/scene.js" */
/** @import { TableState } from "../../table/state.js" */
/** @import { Rank } from "./types.js" */

/**
 * Cards sorted into the ranks that they belong to, in the engine's order.
 * @param {TableState} table
 * @param {readonly Piece[]} pieces
 * @returns {(Rank & {pieces: Piece[]})[]}
 */
export function byRank(table, pieces) {
  /** @type {Rank[]} */
  const ranks = table.info.extras.ranks;
  return ranks
    .map((rank) => ({
      ...rank,
      pieces: rank.cards.flatMap((code) => pieces.filter((piece) => piece.code === code)),
    }))
    .filter((rank) => rank.pieces.length);
}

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

/** @param {string} rank */
export const rankLabel = (rank) => ({ T: "10", W: "★" })[rank] ?? rank;
