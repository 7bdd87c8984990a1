/** @import { GameData } from "./bridge.js" */
/** @typedef {Omit<GameData, "title"> & {readonly title: string}} GameInfo */
/** @typedef {Record<string, any>} Rules */

import { plain } from "../words/messages.js";

/** @type {GameInfo[]} */
export const games = PAGE_DATA.games.map((game) => ({
  ...game,
  get title() {
    return plain(game.title);
  },
}));

export const gameChoices = () => games.map((game) => /** @type {const} */ ([game, game.title]));

/** @param {unknown} name */
export const findGame = (name) => games.find((game) => game.name === name);

/** @param {string} name A name that is known to be a game's. */
export function gameInfo(name) {
  const info = findGame(name);
  if (!info) throw new Error(`There is no game called ${name}.`);
  return info;
}
