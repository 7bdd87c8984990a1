/**
 * localStorage under our own prefix. What it will not keep stays in memory, so that play goes on,
 * and is written as soon as there is room.
 */
/** @import { Stored } from "../engine/bridge.js" */

const PREFIX = "cardtable.";
/** Keys that hold only what can be made again, and so go first when room runs out. */
export const DISPOSABLE = "view.";
const PROBE = "device.probe";
/** In characters: about twenty long games. */
const ROOM_TO_SPARE = 200_000;

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Map<string, string>} What can be made again, and so is no trouble if it does not fit. */
const unfitted = new Map();
let isBlocked = false;
/** @type {"blocked" | "full" | null} */
let trouble = null;

/**
 * Fires `trouble` when `storageTrouble()` has changed, and `overtaken` when another tab has written
 * a key whose text here was still unsaved, with `{key, text}` as its detail. `listed` is fired when the
 * engine has written listings.
 */
export const storeEvents = new EventTarget();

export const storageTrouble = () => trouble;

/** The keys whose latest text is only in memory. */
export const unsavedKeys = () => [...unsaved.keys()];

function noteTrouble() {
  const before = trouble;
  if (isBlocked) trouble = "blocked";
  else trouble = unsaved.size ? "full" : null;
  if (trouble !== before) storeEvents.dispatchEvent(new Event("trouble"));
}

/**
 * @template T
 * @param {(storage: Storage) => T} action
 * @returns {T | undefined}
 */
function attempt(action) {
  try {
    return action(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) isBlocked = true;
    noteTrouble();
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function put(key, text) {
  return attempt((storage) => {
    storage.setItem(PREFIX + key, text);
    isBlocked = false;
    return true;
  });
}

/** @param {string} key */
const erase = (key) => attempt((storage) => storage.removeItem(PREFIX + key));

function writeUnsaved() {
  for (const [key, text] of unsaved) if (put(key, text)) unsaved.delete(key);
}

/** @param {string} start */
export function keysStarting(start) {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([
    ...stored.map((key) => key.slice(PREFIX.length)),
    ...unsaved.keys(),
    ...unfitted.keys(),
  ]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** @param {string} key */
export const readText = (key) =>
  unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? unfitted.get(key) ?? null;

/**
 * The texts under those of these keys that have one, for the engine.
 * @param {string[]} keys
 * @returns {Stored}
 */
export const stored = (keys) => ({
  texts: Object.fromEntries(keys.map((key) => [key, readText(key)]).filter(([, text]) => text !== null)),
});

export const everythingStored = () => stored(keysStarting("").filter((key) => !/^(view|claim)\./.test(key)));

/**
 * @param {string | null} text
 * @returns {any} Undefined if it is not JSON.
 */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {any} Undefined if it is missing or not JSON.
 */
export const readJson = (key) => parsed(readText(key));

/**
 * @param {string} key
 * @returns {any[]} Empty if it is missing or not a list.
 */
export function readList(key) {
  const list = readJson(key);
  return Array.isArray(list) ? list : [];
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export const isObject = (value) => value instanceof Object && !Array.isArray(value);

function dropDisposable() {
  for (const cached of keysStarting(DISPOSABLE)) erase(cached);
}

/**
 * @param {string} key
 * @param {string | null} text Null removes the key.
 */
export function writeText(key, text) {
  if (text === null) return remove(key);
  unsaved.delete(key);
  if (!put(key, text)) {
    unsaved.set(key, text);
    dropDisposable();
  }
  writeUnsaved();
  noteTrouble();
}

/**
 * Writes something that is safe elsewhere, as in a file, and so need not wait in memory for room.
 * @param {string} key
 * @param {string | null} text
 * @returns {boolean} False if storage is full. The key then keeps its older text.
 */
export function writeIfFits(key, text) {
  if (text !== null && !put(key, text) && !isBlocked) {
    dropDisposable();
    if (!put(key, text)) return false;
  }
  writeText(key, text);
  return true;
}

/** Only a trial can tell, since the limit differs between browsers and is shared with the origin's other sites. */
export function isNearlyFull() {
  const fits = put(PROBE, " ".repeat(ROOM_TO_SPARE));
  erase(PROBE);
  return !fits && !isBlocked;
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export const writeJson = (key, value) => writeText(key, JSON.stringify(value));

/**
 * Writes something that can be made again. If it does not fit, only this tab has it.
 * @param {string} key
 * @param {string} text
 */
export function writeDisposable(key, text) {
  unfitted.delete(key);
  if (put(key, text)) return;
  erase(key);
  unfitted.set(key, text);
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  unfitted.delete(key);
  erase(key);
  writeUnsaved();
  noteTrouble();
}

/**
 * Calls back with each of our keys that another tab changes.
 * @param {(key: string) => void} listener
 * @param {AbortSignal} [signal]
 */
export function watchOtherTabs(listener, signal) {
  /** @param {StorageEvent} event */
  const hear = ({ key }) =>
    key?.startsWith(PREFIX) && key !== PREFIX + PROBE && listener(key.slice(PREFIX.length));
  addEventListener("storage", hear, { signal });
}

/** @type {(listener: () => void, signal: AbortSignal) => void} For a list of what is stored, which another tab or the engine may change. */
export function watchListings(listener, signal) {
  watchOtherTabs(listener, signal);
  storeEvents.addEventListener("listed", listener, { signal });
}

// Written later, text that is waiting here would wipe out what the other tab has stored.
watchOtherTabs((key) => {
  const text = unsaved.get(key);
  if (text === undefined) return;
  unsaved.delete(key);
  storeEvents.dispatchEvent(new CustomEvent("overtaken", { detail: { key, text } }));
  noteTrouble();
});
