/** The saves and the score pads. A save is read here only while it has the engine's listing. */
/** @import { Listing, PadListing, Save, Unreadable, UnreadablePad } from "../engine/bridge.js" */
import { findGame } from "../engine/games.js";
import { Shelf } from "./shelf.js";
import {
  DISPOSABLE,
  parsed,
  readJson,
  readText,
  remove,
  storeEvents,
  unsavedKeys,
  writeText,
} from "./storage.js";

/**
 * A listing, or as much of one as can be had before the engine has seen the save.
 * @typedef {Pick<Listing, "id" | "game" | "updated" | "is_finished"> & Partial<Listing> & {is_pad?: boolean}} Listed
 */

/** @type {Shelf<Listing | Unreadable>} */
export const saves = new Shelf({ texts: "save.", listings: "device.listing.", views: DISPOSABLE });
/** @type {Shelf<PadListing | UnreadablePad>} */
export const pads = new Shelf({ texts: "pad.", listings: "device.pad.", views: `${DISPOSABLE}pad.` });

/** @param {string} key */
const shelfOf = (key) => [saves, pads].find(({ prefixes }) => key.startsWith(prefixes.texts));

/** @param {string} id */
export const claimKey = (id) => `claim.${id}`;

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/** @param {Save} save */
export const writeSave = (save) => saves.write(save.meta.id, save);

/** @param {string} id Its listing stays until the engine has noted its deal as played. */
export function deleteSave(id) {
  for (const key of [saves.key(id), saves.prefixes.views + id, claimKey(id)]) remove(key);
}

/** @param {string} id */
export function deletePad(id) {
  for (const prefix of Object.values(pads.prefixes)) remove(prefix + id);
}

/** Whether closing this tab would lose moves. */
export const hasUnsavedGames = () => unsavedKeys().some(shelfOf);

/** @type {(id: string) => Listed} Enough to list a save that the engine has yet to see. It trusts nothing in it. */
function glanceAtSave(id) {
  const { game, meta } = parsed(saves.text(id)) ?? {};
  const { updated, summary, daily, link } = meta ?? {};
  const is_finished = Boolean(summary?.winners?.length);
  return { id, game, updated: typeof updated === "string" ? updated : "", is_finished, daily, link };
}

/** @type {(id: string) => Listed} */
function glanceAtPad(id) {
  const { game, updated } = parsed(pads.text(id)) ?? {};
  const is_finished = readJson(pads.prefixes.listings + id)?.value?.is_finished === true;
  return { id, game, updated: new Date(+updated).toJSON() ?? "", is_finished, is_pad: true };
}

/** @type {(a: Listed, b: Listed) => number} */
export const latestFirst = (a, b) => b.updated.localeCompare(a.updated);

/** @type {(shelf: typeof saves | typeof pads, glanceAt: (id: string) => Listed) => Listed[]} */
const openable = (shelf, glanceAt) =>
  shelf
    .ids()
    .map((id) => shelf.listing(id) ?? glanceAt(id))
    .flatMap((listing) => ("is_finished" in listing && findGame(listing.game) ? listing : []))
    .sort(latestFirst);

/** The saves that can be opened, or may be, the latest first. */
export const allListings = () => openable(saves, glanceAtSave);
export const padListings = () => openable(pads, glanceAtPad);

/** The saves that are damaged or come from a newer version. Only the player may remove them. */
export const allUnreadable = () =>
  saves
    .ids()
    .sort()
    .map(saves.listing)
    .flatMap((listing) => (listing && "flaw" in listing ? listing : []));

/** @type {(id: string) => Save | undefined} Undefined unless the engine has found it sound. */
export function readSave(id) {
  const listing = saves.listing(id);
  return listing && !("flaw" in listing) ? readJson(saves.key(id)) : undefined;
}

// Another tab has played on from the last move that fitted. The engine makes a copy of what is set aside.
storeEvents.addEventListener("overtaken", (event) => {
  const { key, text } = /** @type {CustomEvent} */ (event).detail;
  const shelf = shelfOf(key);
  if (shelf && readText(key) !== null) writeText(shelf.key(randomId()), text);
});
