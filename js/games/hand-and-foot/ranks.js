/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Rank } from "../../engine/bridge.js" */
import { settings } from "../../ui/settings.js";
import { plain } from "../../words/messages.js";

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

/** @param {Rank & {pieces: Piece[]}} rank For the button that chooses all of it. */
export const wholeRank = ({ both, every, pieces }) => plain(pieces.length === 2 ? both : every);
