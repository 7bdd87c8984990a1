/** Takes in games from a file: checks each, gives it a sound meta, and merges it with what is here. */
/** @import { GameRecord, Meta, Save, Seat, Snapshot } from "../types.js" */
import { differences, gameInfo } from "../catalogue.js";
import { EngineError, engine } from "../engine/client.js";
import { defaultName, LONGEST_NAME } from "../session/seats.js";
import { Refusal } from "./backup-file.js";
import {
  allSaves,
  asCopy,
  checksum,
  isId,
  isObject,
  isUsable,
  OPTIONAL_META,
  originOf,
  randomId,
  readSave,
  saveIds,
  saveText,
  summaryOf,
  writeSave,
} from "./saves.js";

/**
 * What became of a game: it was new here, it took the place of a shorter copy, it was kept beside a
 * copy that went another way, or all its moves were here already.
 * @typedef {{outcome: "added" | "continued" | "copied" | "known", save: Save}} Merged
 */

/**
 * @param {any} given A save, or a record with any meta or none.
 * @returns {Promise<Merged>} Rejects with a Refusal.
 */
export async function importGame(given) {
  const isNamed = isId(given?.meta?.id);
  // Most of a backup is usually here already, and need not be played through again.
  const known = isUsable(given) && copiesOf(given).find((here) => continues(here, given));
  if (known) return { outcome: "known", save: known };
  const save = await checkedSave(given);
  return merge(save, isNamed ? copiesOf(save) : allSaves().filter((here) => isSameDeal(here, save)));
}

/** @param {EngineError} error Its message begins with the name of the field at fault. */
export const refusalInWords = (error) => `There is a problem with its ${error.message}`;

/** @param {Save} save */
function copiesOf(save) {
  const origin = originOf(save.meta);
  // Parsing every save for each game of a large backup would take minutes.
  return saveIds()
    .flatMap((id) => (saveText(id)?.includes(origin) && readSave(id)) || [])
    .filter(({ meta }) => originOf(meta) === origin);
}

/**
 * @param {Save} save
 * @param {Save[]} copies
 * @returns {Merged}
 */
function merge(save, copies) {
  const known = copies.find((here) => continues(here, save));
  if (known) return { outcome: "known", save: known };
  const [shorter] = copies
    .filter((here) => continues(save, here))
    .sort((a, b) => b.moves.length - a.moves.length);
  if (shorter) return stored("continued", { ...save, meta: continuedMeta(shorter.meta, save.meta) });
  const isTaken = saveText(save.meta.id) !== null;
  return stored(copies.length ? "copied" : "added", isTaken ? asCopy(save) : save);
}

/** @type {(outcome: Merged["outcome"], save: Save) => Merged} */
function stored(outcome, save) {
  writeSave(save);
  return { outcome, save };
}

/**
 * @param {Meta} here
 * @param {Meta} longer
 * @returns {Meta}
 */
const continuedMeta = (here, longer) => ({
  // A bare record says nothing of who played it.
  ...(originOf(here) === originOf(longer) ? longer : { ...here, queued: undefined, staged: undefined }),
  id: here.id,
  copy_of: here.copy_of,
  version: Math.max(here.version, longer.version) + 1,
  updated: longer.updated,
  played_ms: longer.played_ms,
  assisted: here.assisted || longer.assisted,
  summary: longer.summary,
});

/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a ?? null) === JSON.stringify(b ?? null);

/** @type {(a: GameRecord, b: GameRecord) => boolean} */
const isSameDeal = (a, b) =>
  a.game === b.game &&
  a.players === b.players &&
  a.seed === b.seed &&
  (a.revision ?? 1) === (b.revision ?? 1) &&
  isSame(a.position, b.position) &&
  differences(gameInfo(a.game), a.rules, b.rules).length === 0;

/**
 * Whether one copy of a game has every move of another, which may not have been dealt yet.
 * @type {(longer: GameRecord, start: GameRecord) => boolean}
 */
function continues(longer, start) {
  const dealt = isUndealt(start) ? { ...start, seed: longer.seed } : start;
  return isSameDeal(longer, dealt) && isSame(longer.moves.slice(0, start.moves.length), start.moves);
}

/** @param {GameRecord} record */
const isUndealt = ({ seed, moves }) => seed === null && moves.length === 0;

/**
 * The game as the engine spells it, with a meta that the page can use.
 * @param {any} given
 * @returns {Promise<Save>}
 */
async function checkedSave(given) {
  /** @type {{record: GameRecord, snapshot: Snapshot}} */
  const { record, snapshot } = await engine.call("verify", { record: given }).catch((error) => {
    const isRefused = error instanceof EngineError && error.kind === "bad";
    throw new Refusal(isRefused ? refusalInWords(error) : "Card Table could not check it.");
  });
  const meta = given.meta ?? {};
  const now = new Date().toISOString();
  const fitting = Object.entries(OPTIONAL_META).filter(([name, fits]) => fits(meta[name]));
  const unchecked = Object.entries(meta).filter(([name]) => !Object.hasOwn(OPTIONAL_META, name));
  /** @type {Save} */
  const save = {
    ...record,
    meta: {
      ...Object.fromEntries([...unchecked, ...fitting.map(([name]) => [name, meta[name]])]),
      id: isId(meta.id) ? meta.id : randomId(),
      version: Number.isInteger(meta.version) && meta.version > 0 && meta.version < 1e9 ? meta.version : 1,
      seats: await checkedSeats(record, meta.seats),
      created: timestamp(meta.created) ?? now,
      updated: timestamp(meta.updated) ?? now,
      assisted: meta.assisted === true,
      summary: summaryOf(snapshot.view),
    },
  };
  if (typeof given.seed === "string") return save;
  // The engine drew a seed, and would draw another if the same file were imported again.
  const isWaiting = isId(meta.id) && record.moves.length === 0;
  return isWaiting
    ? { ...save, seed: null, meta: { ...save.meta, summary: undefined } }
    : checkedSave({ ...given, seed: checksum({ ...record, seed: null }) });
}

/** @param {unknown} value */
function timestamp(value) {
  const time = typeof value === "string" ? Date.parse(value) : Number.NaN;
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/**
 * The seats as far as the file describes them. Otherwise a person has the first and bots the rest.
 * @param {GameRecord} record
 * @param {unknown} given
 * @returns {Promise<Seat[]>}
 */
async function checkedSeats({ game, players }, given) {
  const described = Array.isArray(given) && given.length === players ? given : [];
  const seats = await Promise.all(
    Array.from({ length: players }, async (_, index) => {
      const entry = described[index];
      const seat = isObject(entry) ? entry : { name: entry, bot: index > 0 };
      return {
        name: typeof seat.name === "string" ? [...seat.name.trim()].slice(0, LONGEST_NAME).join("") : "",
        level: seat.bot ? await knownLevel(game, seat.bot.level) : null,
        seed: typeof seat.bot?.seed === "string" ? seat.bot.seed : randomId(),
      };
    }),
  );
  return seats.map(({ name, level, seed }, index) => ({
    name: name || defaultName(seats, index),
    ...(level === null ? {} : { bot: { level, seed } }),
  }));
}

/**
 * The level if this game's bots have it, and otherwise "normal".
 * @param {string} game
 * @param {unknown} level
 * @returns {Promise<string>}
 */
async function knownLevel(game, level) {
  if (typeof level !== "string") return "normal";
  const linked = await engine.call("read_link", { game, query: { level } }).catch(() => undefined);
  return linked?.level ?? "normal";
}
