/** The score pads as texts under their keys. As with a save, only the engine can tell a sound one. */
/** @import { PadListing, PadRecord, PadView, UnreadablePad } from "../engine/bridge.js" */
import { findGame } from "../engine/games.js";
import { idsUnder, PAD, readBeside, writeBeside } from "./saves.js";
import { DISPOSABLE, parsed, readJson, readText, remove, writeJson } from "./storage.js";

const LISTING = "device.pad.";
const VIEW = DISPOSABLE + PAD;

export const padIds = () => idsUnder(PAD);

/** @param {string} id */
export const padText = (id) => readText(PAD + id);

/** @type {(id: string, pad: PadRecord) => void} */
export const writePad = (id, pad) => writeJson(PAD + id, pad);

/** @param {string} id */
export function deletePad(id) {
  for (const prefix of [PAD, LISTING, VIEW]) remove(prefix + id);
}

/** @type {(id: string) => PadListing | UnreadablePad | undefined} Undefined until the engine has seen it. */
export const readPadListing = (id) => readBeside(LISTING + id, padText(id));

/** @param {PadListing | UnreadablePad} listing */
export const writePadListing = (listing) => writeBeside(LISTING + listing.id, padText(listing.id), listing);

/** @type {(id: string) => PadView | undefined} The last view. While it has one, the pad is known to be sound. */
export const readPadView = (id) => readBeside(VIEW + id, padText(id));

/** @type {(id: string, view: PadView) => void} */
export const writePadView = (id, view) => writeBeside(VIEW + id, padText(id), view);

/** @returns {import("./saves.js").Listed[]} One that the engine has yet to see has only its game and date. */
export const padListings = () =>
  padIds().flatMap((id) => {
    const listing = readPadListing(id);
    if (listing) return "why" in listing ? [] : listing;
    const { game, updated } = parsed(padText(id)) ?? {};
    const is_finished = readJson(LISTING + id)?.value?.is_finished === true;
    return findGame(game)
      ? { id, game, updated: new Date(+updated).toJSON() ?? "", is_finished, is_pad: true }
      : [];
  });
