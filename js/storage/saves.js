/** @import { Save, Snapshot } from "../types.js" */
import { findGame } from "../catalogue.js";
import { DISPOSABLE, keysStarting, readJson, readText, remove, writeJson } from "./store.js";

export const FORMAT = 1;
const SAVE = "save.";

/** @typedef {{snapshot: Snapshot, queued?: [number, string]}} CachedView */

/** @param {string} id */
export const saveKey = (id) => SAVE + id;

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/** @param {unknown} list */
const isNumbers = (list) => Array.isArray(list) && list.every(Number.isInteger);

/**
 * Whether the page can list and seat this save. The engine checks the record itself.
 * @param {any} save
 * @returns {save is Save}
 */
export function isUsable(save) {
  const meta = save?.meta;
  if (!meta || save.format !== FORMAT || !findGame(save.game) || !Array.isArray(save.moves)) return false;
  /** @param {any} seat */
  const isSeat = (seat) =>
    typeof seat?.name === "string" &&
    (!seat.bot || (typeof seat.bot.level === "string" && typeof seat.bot.seed === "string"));
  const { summary } = meta;
  return (
    typeof meta.id === "string" &&
    Number.isInteger(meta.version) &&
    typeof meta.updated === "string" &&
    save.rules instanceof Object &&
    Array.isArray(meta.seats) &&
    meta.seats.length === save.players &&
    meta.seats.every(isSeat) &&
    (summary === undefined ||
      (Array.isArray(summary?.sides) &&
        [summary.scores, summary.winners, summary.to_move, ...summary.sides].every(isNumbers)))
  );
}

/**
 * @param {string} id
 * @returns {Save | undefined} Undefined if it is missing or unusable; `saveText` tells which.
 */
export function readSave(id) {
  const save = readJson(saveKey(id));
  return isUsable(save) && save.meta.id === id ? save : undefined;
}

/** @param {string} id */
export const saveText = (id) => readText(saveKey(id));

/** @param {Save} save */
export const writeSave = (save) => writeJson(saveKey(save.meta.id), save);

/** @param {string} id */
export function deleteSave(id) {
  remove(DISPOSABLE + id);
  remove(saveKey(id));
}

export const saveIds = () => keysStarting(SAVE).map((key) => key.slice(SAVE.length));

/** Every usable save, the latest first. */
export const allSaves = () =>
  saveIds()
    .flatMap((id) => readSave(id) ?? [])
    .sort((a, b) => b.meta.updated.localeCompare(a.meta.updated));

/** @param {Save} save */
export const isFinished = (save) => Boolean(save.meta.summary?.winners.length);

/**
 * The last view of a save, so that its table can be painted before Python is up.
 * @param {Save} save
 * @returns {CachedView | undefined}
 */
export function readCachedView({ meta }) {
  const cached = readJson(DISPOSABLE + meta.id);
  return cached?.build === BUILD && cached.version === meta.version ? cached : undefined;
}

/**
 * @param {Save} save
 * @param {CachedView | undefined} view
 */
export function writeCachedView({ meta }, view) {
  if (view) writeJson(DISPOSABLE + meta.id, { ...view, build: BUILD, version: meta.version });
  else remove(DISPOSABLE + meta.id);
}
