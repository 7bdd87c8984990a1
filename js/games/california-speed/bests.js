/** Personal bests, from unassisted games against the bot. */
import { readJson, writeJson } from "../../storage/store.js";
import { clockTime } from "../../ui/words.js";
import { GAME, seconds } from "./terms.js";

const KEY = `bests.${GAME}`;

/** @type {{name: string, label: string, better: (a: number, b: number) => number, show: (mark: number) => string}[]} */
const KINDS = [
  { name: "time", label: "Quickest win", better: Math.min, show: clockTime },
  { name: "reaction", label: "Best reaction", better: Math.min, show: (mark) => seconds(mark, 2) },
  { name: "level", label: "Top level beaten", better: Math.max, show: String },
];

/** @returns {Record<string, number>} */
function readBests() {
  const stored = readJson(KEY);
  return Object.fromEntries(
    KINDS.flatMap(({ name }) => (Number.isFinite(stored?.[name]) ? [[name, stored[name]]] : [])),
  );
}

/**
 * @param {Record<string, number | undefined>} marks
 * @returns {string[]} The names of those that are new bests.
 */
export function recordBests(marks) {
  const bests = readBests();
  const records = KINDS.filter(({ name, better }) => {
    const mark = marks[name];
    return mark !== undefined && (!(name in bests) || better(mark, bests[name]) !== bests[name]);
  }).map(({ name }) => name);
  writeJson(KEY, { ...bests, ...Object.fromEntries(records.map((name) => [name, marks[name]])) });
  return records;
}

/** The bests so far, ready to show. */
export function listBests() {
  const bests = readBests();
  return KINDS.filter(({ name }) => name in bests).map(({ name, label, show }) => ({
    name,
    label,
    text: show(bests[name]),
  }));
}
