/** New games with cards that the player has seen. They all count as assisted. */
/** @import { Save } from "../types.js" */
import { gameUi } from "../games/index.js";
import { newSave, setupOf, sitDown } from "./new-game.js";

/**
 * Starts a game that carries on from part of this one, against the very same bots.
 * @param {Save} save
 * @param {number} moveCount How many of its moves to keep.
 */
export function tryAgainFrom(save, moveCount) {
  const { meta, moves, ...record } = save;
  const setup = gameUi(save.game).prepare?.(setupOf(save)) ?? setupOf(save);
  sitDown(
    newSave(setup, { ...record, moves: moves.slice(0, moveCount) }, { seats: meta.seats, assisted: true }),
  );
}

/**
 * The same deals, with everyone moved one seat to the left.
 * @param {Save} save
 */
export function playFromOtherSeat(save) {
  const { seats, extra = {} } = save.meta;
  const moved = {
    seats: [...seats.slice(-1), ...seats.slice(0, -1)],
    extra: gameUi(save.game).moveSeats?.(extra) ?? extra,
  };
  tryAgainFrom({ ...save, meta: { ...save.meta, ...moved } }, 0);
}
