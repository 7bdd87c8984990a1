/** Names for places too narrow to hold them, such that no two are cut to the same label. */
import { initial, signs } from "./signs.js";

/** @typedef {[start: string, middle: string, end: string]} Label Only its middle may be cut short. */

/** The narrowest place has room for this many signs. */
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
 * @returns {Label[]} The sign at which a name parts from the one most like it is in its start or its end.
 */
export const shortLabels = (names) =>
  compared(withoutSharedWords(names), signs).map(([all, shared]) => {
    const part = (/** @type {number} */ from, to = all.length) => all.slice(from, to).join("");
    if (!shared) return ["", part(0), ""];
    if (shared < ALWAYS_SEEN) return [part(0, shared + 1), part(shared + 1), ""];
    const end = all.length - shared > ALWAYS_SEEN ? `${part(shared, shared + 2)}…` : part(shared);
    return [part(0, 1), part(1, shared), end];
  });

/**
 * What people's tokens bear: an initial, and where that is shared, a later sign too. No two are alike.
 * @param {(Label | null)[]} labels Null for whoever has no such token.
 */
export function initials(labels) {
  const names = labels.map((label) => signs(label?.join("").replace(/[\s…]/g, "") ?? ""));
  const firsts = names.map(([first = ""], at) => labels[at]?.[2].match(/^\d$/)?.[0] ?? initial(first));
  /** @type {string[]} */
  const marks = [];
  for (const [at, first] of firsts.entries()) {
    const alike = names.filter((_, other) => other !== at && firsts[other] === first);
    const later = first && alike.length ? names[at].slice(Math.max(1, sharedStart(names[at], alike))) : [];
    const offers = [...later, "", at + 1].map((sign) => first + sign);
    marks.push(first && (offers.find((mark) => !marks.includes(mark)) ?? first));
  }
  return marks;
}
