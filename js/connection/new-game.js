/** @import { Save } from "../engine/bridge.js" */
import { saveText, writeSave } from "../store/saves.js";
import { markUnsent } from "../store/tables.js";
import { address } from "../ui/links.js";
import { go } from "../ui/router.js";
import { surveySaves } from "./device.js";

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
  if (saveText(save.meta.id) === null) {
    writeSave(save);
    markUnsent(save, Boolean(save.meta.table));
  }
  // If this fails, the game's screen tries again.
  await surveySaves().catch(console.error);
  if (location.hash === from) navigate(gameAddress(save.meta.id));
}
