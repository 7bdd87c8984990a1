/** Personal bests, from unassisted games against the bot. */
import { mergeBests, readBests } from "../../storage/bests.js";
import { clockTime } from "../../ui/words.js";
import { GAME, seconds } from "./terms.js";

/** @type {{name: string, label: string, show: (mark: number) => string}[]} */
const KINDS = [
  { name: "time", label: "Quickest win", show: clockTime },
  { name: "reaction", label: "Best reaction", show: (mark) => seconds(mark, 2) },
  { name: "level", label: "Top level beaten", show: String },
];

/**
 * @param {Record<string, number | undefined>} marks
 * @returns {string[]} The names of those that are new bests.
 */
export const recordBests = ({ time, reaction, level }) =>
  mergeBests(GAME, { lowest: { time, reaction }, highest: { level } });

/** The bests so far, ready to show. */
export function listBests() {
  const { lowest, highest } = readBests(GAME);
  const bests = { ...lowest, ...highest };
  return KINDS.filter(({ name }) => name in bests).map(({ name, label, show }) => ({
    name,
    label,
    text: show(bests[name]),
  }));
}
