/** Names for places too narrow to hold them, such that no two are cut to the same label. */
import { signs } from "./signs.js";

/** @typedef {{start: string, end: string}} Label Its start may be cut short, and its end may not. */

/** The narrowest place shows this many signs. */
const ALWAYS_SEEN = 3;

/** @type {(one: string[], others: string[][]) => number} The most pieces that it opens with, like another. */
function sharedStart(one, others) {
  const lengths = others.map((other) => [...one, null].findIndex((piece, at) => piece !== other[at]));
  return Math.max(0, ...lengths);
}

/** @type {(names: string[], split: (name: string) => string[]) => [string[], number][]} */
const compared = (names, split) =>
  names.map((name) => [
    split(name),
    sharedStart(split(name), names.filter((other) => other !== name).map(split)),
  ]);

/** @param {string[]} names "Uncle Muhamed" is "Muhamed" beside "Uncle Mustafa", but "Ana K." keeps her name. */
function withoutSharedWords(names) {
  const rests = compared(names, (name) => name.split(" ")).map(([words, shared]) =>
    words.slice(shared).join(" "),
  );
  const isFree = (/** @type {string} */ rest) =>
    [...names, ...rests].filter((each) => each === rest).length === 1;
  return rests.map((rest, at) => (/^[\p{L}\p{M}]{3}/u.test(rest) && isFree(rest) ? rest : names[at]));
}

/**
 * @param {string[]} names Everyone's at one table.
 * @returns {Label[]} Names that open alike end on the signs at which they part.
 */
export const shortLabels = (names) =>
  compared(withoutSharedWords(names), signs).map(([all, shared]) => {
    const parting = shared < ALWAYS_SEEN ? all.length : shared;
    const end = all.slice(parting);
    return {
      start: all.slice(0, parting).join(""),
      end: end.length > ALWAYS_SEEN + 1 ? `${end.slice(0, ALWAYS_SEEN).join("")}…` : end.join(""),
    };
  });
