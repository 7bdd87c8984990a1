/**
 * localStorage under our own prefix. What it will not keep stays in memory, so that play goes on.
 */

const PREFIX = "cardtable.";
/** Keys that hold only what can be made again, and so go first when room runs out. */
export const DISPOSABLE = "view.";

/** @type {Map<string, string>} */
const unsaved = new Map();
let isBlocked = false;

/** Fires `trouble` when `storageTrouble()` may have changed. */
export const storeEvents = new EventTarget();

/** @returns {"blocked" | "full" | null} */
export function storageTrouble() {
  if (isBlocked) return "blocked";
  return unsaved.size ? "full" : null;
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
    return true;
  });
}

/** @param {string} start */
export function keysStarting(start) {
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(start));
}

/** @param {string} key */
export const readText = (key) =>
  unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? null;

/**
 * @param {string} key
 * @returns {any} Undefined if it is missing or not JSON.
 */
export function readJson(key) {
  try {
    return JSON.parse(readText(key) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeJson(key, value) {
  const before = storageTrouble();
  const text = JSON.stringify(value);
  let isKept = put(key, text);
  if (!isKept) {
    for (const cached of keysStarting(DISPOSABLE)) attempt((storage) => storage.removeItem(PREFIX + cached));
    if (key.startsWith(DISPOSABLE)) return;
    isKept = put(key, text);
  }
  if (isKept) unsaved.delete(key);
  else unsaved.set(key, text);
  if (storageTrouble() !== before) storeEvents.dispatchEvent(new Event("trouble"));
}

/** @param {string} key */
export function remove(key) {
  const before = storageTrouble();
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
  for (const [waiting, text] of unsaved) if (put(waiting, text)) unsaved.delete(waiting);
  if (storageTrouble() !== before) storeEvents.dispatchEvent(new Event("trouble"));
}

/**
 * Calls back with each of our keys that another tab changes.
 * @param {(key: string) => void} listener
 * @param {AbortSignal} signal
 */
export function watchOtherTabs(listener, signal) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)), {
    signal,
  });
}
