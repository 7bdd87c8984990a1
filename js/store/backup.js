/** What the page keeps, out to a file. */

import { engine } from "../engine/client.js";
import { findGame } from "../engine/games.js";
import { offerFile } from "../ui/share.js";
import { localDate } from "../words/times.js";
import { saves } from "./saves.js";
import { everythingStored, parsed } from "./storage.js";

const ENGINE_PATIENCE_MS = 10_000;

/** @returns {Promise<string | undefined>} Undefined if the engine is down, or slow to come. */
async function enginesBackup() {
  if (engine.status.state === "failed") return undefined;
  const writing = engine.call("write_backup", { stored: everythingStored() }).catch(() => undefined);
  return Promise.race([writing, new Promise((resolve) => setTimeout(resolve, ENGINE_PATIENCE_MS))]);
}

/**
 * Without the engine it gives the keys and their texts as they stand, which import as a backup does.
 * @returns {Promise<string>} The name of the file.
 */
export async function exportEverything() {
  const backup = await enginesBackup();
  const name = `cardtable-backup-${localDate()}.json`;
  offerFile(name, backup ?? JSON.stringify({ format: PAGE_DATA.format, storage: everythingStored().texts }));
  return name;
}

/**
 * Exports one save exactly as it is stored, whether or not it can be read.
 * @param {string} id
 */
export function exportGame(id) {
  const text = saves.text(id) ?? "";
  offerFile(`cardtable-${findGame(parsed(text)?.game)?.name ?? "game"}-${id}.json`, text);
}
