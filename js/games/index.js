/** @import { Driver, Venue } from "../drivers/driver.js" */
/** @import { SeatField } from "../engine/bridge.js" */
/** @import { GameInfo } from "../engine/games.js" */
/** @import { CreateLayout } from "../board/types.js" */
/** @import { Content } from "../ui/types.js" */
import { californiaSpeed } from "./california-speed/index.js";
import { handAndFoot } from "./hand-and-foot/index.js";
import { zandari } from "./zandari/index.js";

/**
 * @typedef {object} GameUi
 * @property {string[]} emblem Three cards that stand for the game in the lobby.
 * @property {CreateLayout} createLayout
 * @property {new (venue: Venue) => Driver} [Driver] For a game that has no turns.
 * @property {(info: GameInfo, seats: SeatField[], extra: object, change: (extra: object) => void) => Content} [setupFields]
 *   Controls for a set-up's `extra`.
 */

/** @type {Record<string, GameUi>} */
const GAME_UIS = {
  zandari,
  "hand-and-foot": handAndFoot,
  "california-speed": californiaSpeed,
};

/** @param {string} name */
export const gameUi = (name) => GAME_UIS[name];
