/** @import { NewTable, Save } from "../engine/bridge.js" */
import { writeSave } from "../store/saves.js";
import { writeText } from "../store/storage.js";
import { address } from "../ui/links.js";
import { go } from "../ui/router.js";
import { surveySaves } from "./device.js";

/** @param {string} id */
export const gameAddress = (id) => address(`game/${id}`);

/** @param {string} id */
export const replayAddress = (id) => address(`replay/${id}`);

/** @param {string} id */
export const reviewAddress = (id) => address(`replay/${id}/review`);

/**
 * Where a game is dealt with its last set-up.
 * @param {string} game
 */
export const newGameAddress = (game) => address(`new/${game}`);

/** @type {(id: string, round?: number) => string} A score pad, or one of its rounds. */
export const padAddress = (id, round) => address(round ? `score/${id}/${round}` : `score/${id}`);

/** @param {string} code */
export const tableAddress = (code) => address(`table/${code}`);

/**
 * Stores a game that the engine is dealing, or a new table, and goes to it, unless the player has left by then.
 * @param {Promise<Save | NewTable>} dealing
 * @param {(hash: string) => void} [navigate]
 */
export async function goToNewGame(dealing, navigate = go) {
  const from = location.hash;
  const dealt = await dealing;
  if (location.hash !== from) return;
  if ("writes" in dealt) {
    for (const { key, text } of dealt.writes) writeText(key, text);
    return navigate(dealt.game ? gameAddress(dealt.game) : tableAddress(dealt.code));
  }
  writeSave(dealt);
  // If this fails, the game's screen tries again.
  await surveySaves().catch(console.error);
  if (location.hash === from) navigate(gameAddress(dealt.meta.id));
}
