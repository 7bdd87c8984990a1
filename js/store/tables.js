/** What this device keeps about shared tables, besides their saves. None of it goes into a backup. */
/** @import { Save } from "../engine/bridge.js" */
import { saveIds, sharedSaves } from "./saves.js";
import { readJson, readList, writeJson } from "./storage.js";

const UNSENT = "device.unsent";
const NAME = "device.name";

/**
 * Whether something was done here that no relay is known to hold.
 * @param {Save} save
 */
export const isUnsent = (save) => readList(UNSENT).includes(save.meta.id);

/**
 * @param {Save} save
 * @param {boolean} isOwed
 */
export function markUnsent(save, isOwed) {
  if (isUnsent(save) === isOwed) return;
  const others = readList(UNSENT).filter((id) => id !== save.meta.id && saveIds().includes(id));
  writeJson(UNSENT, isOwed ? [...others, save.meta.id] : others);
}

/**
 * This device's latest game at a table.
 * @param {string} code
 */
export const latestAt = (code, saves = sharedSaves()) =>
  saves
    .filter(({ meta }) => meta.table?.code === code)
    .sort((a, b) => Number(b.meta.table?.number) - Number(a.meta.table?.number))
    .at(0);

/** The name that was last given to a shared table; empty if there is none. */
export function ownName() {
  const name = readJson(NAME);
  return typeof name === "string" ? name : "";
}

/** @param {string} name */
export const rememberName = (name) => writeJson(NAME, name.trim());
