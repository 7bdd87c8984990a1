/**
 * The saves as texts under their keys. Only the engine can tell a sound one: it writes a listing for each,
 * and a save is read here only while it has that.
 */
/** @import { Listing, Save, Unreadable } from "../engine/bridge.js" */
import { findGame } from "../engine/games.js";
import {
  DISPOSABLE,
  keysStarting,
  parsed,
  readJson,
  readText,
  remove,
  storeEvents,
  unsavedKeys,
  writeDisposable,
  writeJson,
  writeText,
} from "./storage.js";

/**
 * A listing, or as much of one as can be had before the engine has seen the save.
 * @typedef {Pick<Listing, "id" | "game" | "updated" | "is_finished"> & Partial<Listing> & {is_pad?: boolean}} Listed
 */

const SAVE = "save.";
export const PAD = "pad.";
export const LISTING = "device.listing.";

/** @param {string} id */
export const saveKey = (id) => SAVE + id;

/** @param {string} id */
export const claimKey = (id) => `claim.${id}`;

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/** @param {string} prefix */
export const idsUnder = (prefix) => keysStarting(prefix).map((key) => key.slice(prefix.length));

export const saveIds = () => idsUnder(SAVE);

/** @param {string} id */
export const saveText = (id) => readText(saveKey(id));

/** @param {Save} save */
export const writeSave = (save) => writeJson(saveKey(save.meta.id), save);

/**
 * Its listing stays until the engine has noted its deal as played.
 * @param {string} id
 */
export function deleteSave(id) {
  for (const key of [saveKey(id), DISPOSABLE + id, claimKey(id)]) remove(key);
}

/** Whether closing this tab would lose moves. */
export const hasUnsavedGames = () => unsavedKeys().some((key) => key.startsWith(SAVE) || key.startsWith(PAD));

/**
 * Ties a value to this build and to a save's present text (FNV-1a). It finds accidents, not forgeries.
 * @param {string | null} saved
 * @param {unknown} value
 */
function checksum(saved, value) {
  const text = BUILD + saved + JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @type {(key: string, saved: string | null, value: unknown) => void} */
export const writeBeside = (key, saved, value) =>
  writeDisposable(key, { check: checksum(saved, value), value });

/** @type {(key: string, saved: string | null) => any} Undefined if it is damaged, or the save or build has changed. */
export function readBeside(key, saved) {
  const { check, value } = readJson(key) ?? {};
  return check && check === checksum(saved, value) ? value : undefined;
}

/** @type {(id: string) => Listing | Unreadable | undefined} Undefined until the engine has seen the save. */
export const readListing = (id) => readBeside(LISTING + id, saveText(id));

/** @param {Listing | Unreadable} listing */
export const writeListing = (listing) => writeBeside(LISTING + listing.id, saveText(listing.id), listing);

/** @type {(id: string) => any} The last view, to paint before Python is up. */
export const readCachedView = (id) => readBeside(DISPOSABLE + id, saveText(id));

/** @type {(id: string, snapshot: object | undefined) => void} */
export const writeCachedView = (id, snapshot) =>
  snapshot ? writeBeside(DISPOSABLE + id, saveText(id), snapshot) : remove(DISPOSABLE + id);

/**
 * Enough to list a save that the engine has yet to see, as after an update. It trusts nothing in it.
 * @param {string} id
 * @returns {Listed | undefined}
 */
function glanceAt(id) {
  const { game, meta } = parsed(saveText(id)) ?? {};
  if (!findGame(game)) return undefined;
  const { updated, summary, daily, link } = meta ?? {};
  const is_finished = Boolean(summary?.winners?.length);
  return { id, game, updated: typeof updated === "string" ? updated : "", is_finished, daily, link };
}

/** @type {(a: Listed, b: Listed) => number} */
export const latestFirst = (a, b) => b.updated.localeCompare(a.updated);

/** @returns {Listed[]} The saves that can be opened, or may be, the latest first. */
export const allListings = () =>
  saveIds()
    .map((id) => readListing(id) ?? glanceAt(id))
    .flatMap((listing) => (listing && !("flaw" in listing) ? [listing] : []))
    .sort(latestFirst);

/** The saves that are damaged or come from a newer version. Only the player may remove them. */
export const allUnreadable = () =>
  saveIds()
    .sort()
    .map(readListing)
    .flatMap((listing) => (listing && "flaw" in listing ? listing : []));

/**
 * @param {string} id
 * @returns {Save | undefined} Undefined unless the engine has found it sound.
 */
export function readSave(id) {
  const listing = readListing(id);
  return listing && !("flaw" in listing) ? readJson(saveKey(id)) : undefined;
}

/** @param {Save} save */
export const isFinished = (save) => Boolean(save.meta.summary?.winners.length);

// Another tab has played on from the last move that fitted. The engine makes a copy of what is set aside.
storeEvents.addEventListener("overtaken", (event) => {
  const { key, text } = /** @type {CustomEvent} */ (event).detail;
  const kind = [SAVE, PAD].find((prefix) => key.startsWith(prefix));
  if (kind && readText(key) !== null) writeText(kind + randomId(), text);
});
