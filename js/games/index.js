/** @import { Driver, Venue } from "../drivers/driver.js" */
/** @import { CreateLayout } from "../board/types.js" */
import { californiaSpeed } from "./california-speed/index.js";
import { handAndFoot } from "./hand-and-foot/index.js";
import { zandari } from "./zandari/index.js";

/**
 * @typedef {object} GameUi
 * @property {string[]} emblem Three cards that stand for the game in the lobby.
 * @property {CreateLayout} createLayout
 * @property {new (venue: Venue) => Driver} [Driver] For a game that has no turns.
 */

/** @type {Record<string, GameUi>} */
const GAME_UIS = {
  zandari,
  "hand-and-foot": handAndFoot,
  "california-speed": californiaSpeed,
};

/** @param {string} name */
export const gameUi = (name) => GAME_UIS[name];
