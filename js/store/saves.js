/** @import { Save, Snapshot } from "../engine/bridge.js" */
import { findGame } from "../engine/games.js";
import {
  DISPOSABLE,
  isObject,
  keysStarting,
  parsed,
  readJson,
  readList,
  readText,
  remove,
  storeEvents,
  unsavedKeys,
  writeDisposable,
  writeJson,
} from "./storage.js";

const SAVE = "save.";
const PLAYED_DEALS = "played-deals";

/** @param {string} id */
export const saveKey = (id) => SAVE + id;

/** @param {string} id */
export const claimKey = (id) => `claim.${id}`;

export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 36).toString(36)).join("");
}

/**
 * Whether this can name a save, in an address and in a file's name.
 * @param {unknown} id
 * @returns {id is string}
 */
const isId = (id) => typeof id === "string" && /^[\w-]{1,64}$/.test(id);

/**
 * A short text that changes when the value does (FNV-1a). It finds accidents, not forgeries.
 * @param {unknown} value
 */
function checksum(value) {
  const text = JSON.stringify(value) ?? "";
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @param {any} seat */
const isSeat = (seat) =>
  typeof seat?.name === "string" &&
  (!seat.bot || (typeof seat.bot.level === "string" && typeof seat.bot.seed === "string"));

/**
 * @param {unknown} list
 * @param {number} count
 */
const areIndices = (list, count) =>
  Array.isArray(list) && list.every((index) => Number.isInteger(index) && index >= 0 && index < count);

/**
 * @param {any} summary
 * @param {number} players
 */
function isSummary(summary, players) {
  const { round, sides, scores, winners, to_move } = summary ?? {};
  return (
    Array.isArray(sides) &&
    Array.isArray(scores) &&
    scores.length === sides.length &&
    [round, ...scores].every(Number.isInteger) &&
    [to_move, ...sides].every((seats) => areIndices(seats, players)) &&
    areIndices(winners, sides.length)
  );
}

/** @param {any} move */
const isMove = (move) => Array.isArray(move) && Number.isInteger(move[0]) && typeof move[1] === "string";

/** What each of the fields that a meta may lack must be like if it is there. */
const OPTIONAL_META = {
  open_hands: (/** @type {unknown} */ value) => typeof value === "boolean",
  rules_name: (/** @type {unknown} */ value) => typeof value === "string",
  link: (/** @type {unknown} */ value) => typeof value === "string",
  daily: (/** @type {unknown} */ value) => typeof value === "string",
  played_ms: Number.isFinite,
  copy_of: isId,
  extra: isObject,
  table: isObject,
  queued: isMove,
  staged: isMove,
};

/**
 * Whether the page can list and seat this save. The engine checks the record itself.
 * @param {any} save
 * @returns {save is Save}
 */
function isUsable(save) {
  const meta = save?.meta;
  if (!meta || save.format !== PAGE_DATA.format || !findGame(save.game) || !Array.isArray(save.moves))
    return false;
  return (
    isId(meta.id) &&
    Number.isSafeInteger(meta.version) &&
    typeof meta.updated === "string" &&
    isObject(save.rules) &&
    Array.isArray(meta.seats) &&
    meta.seats.length === save.players &&
    meta.seats.every(isSeat) &&
    (meta.summary === undefined || isSummary(meta.summary, save.players)) &&
    Object.entries(OPTIONAL_META).every(([name, fits]) => meta[name] === undefined || fits(meta[name]))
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

/**
 * The deal of a game that has taught its player something about it.
 * @param {Save | undefined} save
 */
const dealPlayedIn = (save) =>
  save?.moves.length || save?.meta.assisted ? [`${save.game}/${save.seed}`] : [];

/** @returns {string[]} */
const deletedDeals = () => readList(PLAYED_DEALS).filter((deal) => typeof deal === "string");

/** Every deal that has been played here, even in a game that has been deleted since. */
export const playedDeals = () => [...deletedDeals(), ...allSaves().flatMap(dealPlayedIn)];

/** @param {string} id */
export function deleteSave(id) {
  const played = dealPlayedIn(readSave(id));
  for (const key of [saveKey(id), DISPOSABLE + id, claimKey(id)]) remove(key);
  const deals = [...new Set([...deletedDeals(), ...played])];
  if (played.length) writeJson(PLAYED_DEALS, deals.slice(-PAGE_DATA.most_played_deals));
}

export const saveIds = () => keysStarting(SAVE).map((key) => key.slice(SAVE.length));

/** Every usable save, the latest first. */
export const allSaves = () =>
  saveIds()
    .flatMap((id) => readSave(id) ?? [])
    .sort((a, b) => b.meta.updated.localeCompare(a.meta.updated));

/** The saves that are damaged or come from a newer version. Only the player may remove them. */
export const unreadableIds = () =>
  saveIds()
    .filter((id) => !readSave(id))
    .sort();

/** Whether closing this tab would lose moves. */
export const hasUnsavedGames = () => unsavedKeys().some((key) => key.startsWith(SAVE));

/** @param {Save} save */
export const isFinished = (save) => Boolean(save.meta.summary?.winners.length);

/**
 * The last view of a save, so that its table can be painted before Python is up.
 * @param {Save} save
 * @returns {Snapshot | undefined}
 */
export function readCachedView({ meta }) {
  const { build, version, snapshot, check } = readJson(DISPOSABLE + meta.id) ?? {};
  return build === BUILD && version === meta.version && check === checksum(snapshot) ? snapshot : undefined;
}

/**
 * @param {Save} save
 * @param {Snapshot | undefined} snapshot
 */
export function writeCachedView({ meta: { id, version } }, snapshot) {
  if (snapshot)
    writeDisposable(DISPOSABLE + id, { build: BUILD, version, check: checksum(snapshot), snapshot });
  else remove(DISPOSABLE + id);
}

// Another tab has played on from the last move that fitted, so the moves made here become a copy.
storeEvents.addEventListener("overtaken", (event) => {
  const { key, text } = /** @type {CustomEvent} */ (event).detail;
  const save = parsed(text);
  if (!key.startsWith(SAVE) || !isUsable(save) || saveText(save.meta.id) === null) return;
  writeSave({ ...save, meta: { ...save.meta, id: randomId(), copy_of: save.meta.copy_of ?? save.meta.id } });
});
