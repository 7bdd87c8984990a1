/** @import { Save } from "../engine/bridge.js" */
import { readSave, writeSave } from "../store/saves.js";
import { markUnsent } from "../store/tables.js";
import { address } from "../ui/links.js";
import { go } from "../ui/router.js";

/** @param {string} id */
export const gameAddress = (id) => address(`game/${id}`);

/**
 * Where a game is dealt with its last set-up.
 * @param {string} game
 */
export const newGameAddress = (game) => address(`new/${game}`);

/**
 * Stores a game that the engine is dealing and goes to its table, unless the player has left by then.
 * @param {Promise<Save>} dealing
 * @param {(hash: string) => void} [navigate]
 */
export async function goToNewGame(dealing, navigate = go) {
  const from = location.hash;
  const save = await dealing;
  if (location.hash !== from) return;
  // A shared table's rematch has one id, however often it is asked for.
  if (!readSave(save.meta.id)) {
    writeSave(save);
    markUnsent(save, Boolean(save.meta.table));
  }
  navigate(gameAddress(save.meta.id));
}
