/** @import { Content, GameInfo, Setup } from "../types.js" */
/** @import { Shortcut } from "../table/shortcuts.js" */
/** @import { Table } from "../table/table.js" */
import { californiaSpeed } from "./california-speed/index.js";
import { handAndFoot } from "./hand-and-foot/index.js";
import { zandari } from "./zandari/index.js";

/**
 * @typedef {object} Layout Where one game's cards lie, and what tapping them means.
 * @property {() => Content} render Draws `table.scene` and `table.snapshot`.
 * @property {() => string} prompt What the viewer should do now, with the engine's tokens.
 * @property {() => boolean} [undoChoice] Puts back what is staged, if anything is. Undo tries this first.
 * @property {() => void} [settle] Called when a new snapshot is in place, before it is drawn.
 * @property {(key: string) => void} [dragStart]
 * @property {(key: string, place: string) => void} [drop]
 * @property {() => Shortcut[]} [shortcuts]
 *
 * @typedef {object} Driver Decides who moves when: a game of turns, a race, a lesson or a replay.
 * @property {() => Promise<void>} start Opens the session and shows it.
 * @property {(move: string) => Promise<boolean>} [play] Makes the viewer's move.
 * @property {() => void} [takeBack]
 * @property {() => {text: string, buttons?: Content} | undefined} [status] Replaces the layout's prompt.
 * @property {() => Content} [tools] Buttons for the top bar.
 * @property {() => Content} [panel] Shown above the felt.
 * @property {() => Content | undefined} [cover] Shown instead of the layout.
 * @property {() => Shortcut[]} [shortcuts]
 * @property {() => void} [onMenu] Called as the menu opens.
 *
 * @typedef {object} GameUi
 * @property {string[]} emblem Three cards that stand for the game in the lobby.
 * @property {(table: Table) => Layout} createLayout
 * @property {(table: Table) => Driver} [createDriver] For a game that has no turns.
 * @property {[string, string][]} [levels] The bot levels to offer, with their names.
 * @property {(setup: Setup, changed: () => void, info: GameInfo) => Content} [setupFields] Edit `setup.extra`.
 * @property {(setup: Setup) => Setup} [prepare] Last changes to a chosen set-up or a rematch.
 * @property {(extra: Setup["extra"]) => Setup["extra"]} [moveSeats] `extra` once everyone has moved one seat left.
 * @property {(table: Table) => Content} [roundDetails] Shown at a round's end in place of the score sheet.
 */

/** @type {Record<string, GameUi>} */
const GAME_UIS = {
  zandari,
  "hand-and-foot": handAndFoot,
  "california-speed": californiaSpeed,
};

/** @param {string} name */
export const gameUi = (name) => GAME_UIS[name];

/** @type {[string, string][]} */
const LEVELS = [
  ["easy", "Easy bot"],
  ["normal", "Normal bot"],
  ["expert", "Expert bot"],
];

/** @param {string} game */
export const botLevels = (game) => gameUi(game).levels ?? LEVELS;
