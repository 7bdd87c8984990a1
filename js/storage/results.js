/** One small result for each finished game. They are kept apart from the saves, and so outlive them. */
import { findGame } from "../catalogue.js";
import { readJson, readText, writeJson } from "./store.js";

const KEY = "results";
const DAMAGED_KEY = "damaged-results";
const LONGEST_TEXT = 64;
const OUTCOMES = /** @type {const} */ (["won", "shared", "lost", "played"]);

/**
 * @typedef {object} Result
 * @property {string} id The save's.
 * @property {string} game
 * @property {string} finished When, as an ISO timestamp.
 * @property {string} level The opponents' bot level, "mixed", or "people" if people played each other.
 * @property {(typeof OUTCOMES)[number]} outcome "played" if people played each other.
 * @property {number} score The player's side's; among people, the winner's.
 * @property {number} against The best score of the other sides.
 * @property {number | null} seconds Time at the table, if it is known.
 * @property {boolean} assisted
 * @property {string} [daily] The date of the daily deal that it was.
 */

/** @param {unknown} value */
const isShortText = (value) => typeof value === "string" && value !== "" && value.length <= LONGEST_TEXT;

/**
 * @param {any} given
 * @returns {Result[]} A clean copy, or nothing if it is not a result.
 */
function checked(given) {
  const { id, game, finished, level, outcome, score, against, seconds, assisted, daily } = given ?? {};
  const isResult =
    [id, finished, level].every(isShortText) &&
    findGame(game) &&
    !Number.isNaN(Date.parse(finished)) &&
    OUTCOMES.includes(outcome) &&
    [score, against].every(Number.isSafeInteger) &&
    (seconds === null || (Number.isFinite(seconds) && seconds >= 0)) &&
    typeof assisted === "boolean" &&
    (daily === undefined || isShortText(daily));
  if (!isResult) return [];
  return [{ id, game, finished, level, outcome, score, against, seconds, assisted, ...(daily && { daily }) }];
}

/** @returns {any[]} What is stored, with any entries that only a newer version understands. */
function storedList() {
  const stored = readJson(KEY);
  return Array.isArray(stored) ? stored : [];
}

/** Every result, the oldest first. */
export const allResults = () =>
  storedList()
    .flatMap(checked)
    .sort((a, b) => Date.parse(a.finished) - Date.parse(b.finished));

/**
 * Adds the valid results whose ids are new here, and ignores everything else.
 * @param {unknown} untrusted
 * @returns {number} How many were added.
 */
export function mergeResults(untrusted) {
  const stored = storedList();
  const known = new Set(stored.flatMap(checked).map(({ id }) => id));
  const added = (Array.isArray(untrusted) ? untrusted : [])
    .flatMap(checked)
    .filter(({ id }) => !known.has(id) && known.add(id));
  if (!added.length) return 0;
  setDamageAside();
  writeJson(KEY, [...stored, ...added]);
  return added.length;
}

/** Text that is not a list may still be mended by hand, so it is kept, and travels in backups. */
function setDamageAside() {
  const text = readText(KEY);
  if (text === null || Array.isArray(readJson(KEY))) return;
  writeJson(DAMAGED_KEY, [readJson(DAMAGED_KEY) ?? [], text].flat());
}
