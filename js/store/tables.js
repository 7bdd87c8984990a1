/** The families' tables as texts under their keys. The engine writes them, with a summary for the page. */
/** @import { TableSummary, TableView } from "../engine/bridge.js" */
import { saves } from "./saves.js";
import { idsUnder } from "./shelf.js";
import { keysStarting, readJson, stored, writeJson } from "./storage.js";

export const TABLE = "table.";
const NAME = "device.name";
const MUTED = "device.talk-muted";
/** No relay is called for a table that has lain unused for longer, until someone opens it. */
const MOST_IDLE_MS = 31 * 24 * 60 * 60 * 1000;

export const tableCodes = () => [...new Set(idsUnder(TABLE).map((key) => key.split("/")[0]))];

/** @param {string} code */
export const tableTexts = (code) => stored(keysStarting(TABLE + code)).texts;

/** @type {(code: string) => Partial<TableSummary>} */
export const tableSummary = (code) => readJson(`${TABLE}${code}/summary`) ?? {};

/** The tables that this device is at, the last used first. */
export const ownTableCodes = () =>
  tableCodes()
    .map((code) => ({ ...tableSummary(code), code }))
    .filter(({ is_leaving }) => !is_leaving)
    .sort((a, b) => Number(b.used) - Number(a.used))
    .map(({ code }) => code);

/** @param {string} code */
export const isInUse = (code) => Date.now() - Number(tableSummary(code).used) < MOST_IDLE_MS;

/**
 * The table's game that an id or a deal link leads to, if any.
 * @param {"games" | "links"} list
 * @param {string} key
 */
export function findTableGame(list, key) {
  for (const code of tableCodes()) {
    const { is_leaving, [list]: games = {} } = tableSummary(code);
    if (!is_leaving && Object.hasOwn(games ?? {}, key)) return { code, game: games[key] };
  }
  return undefined;
}

/** @type {(code: string) => TableView | undefined} The last view, to paint before Python is up. */
export const readCachedTable = (code) => saves.view(TABLE + code);

/** @type {(code: string, view: TableView | undefined) => void} */
export const writeCachedTable = (code, view) => saves.writeView(TABLE + code, view);

export const isTalkMuted = () => Boolean(readJson(MUTED));

/** @param {boolean} isOn */
export const muteTalk = (isOn) => writeJson(MUTED, isOn);

/** @param {TableView | undefined} view A nudge gets through even if talk is muted. */
export const unreadTalk = (view) =>
  view?.talk.filter(({ is_new, calls_us }) => is_new && (calls_us || !isTalkMuted())) ?? [];

/** The name that was last given to a table; empty if there is none. */
export function ownName() {
  const name = readJson(NAME);
  return typeof name === "string" ? name : "";
}

/** @param {string} name */
export const rememberName = (name) => writeJson(NAME, name.trim());
