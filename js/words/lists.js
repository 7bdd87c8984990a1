/** @import { Words } from "./catalogue.js" */
import { intl, language, together } from "./catalogue.js";

/**
 * @template {Words} Item
 * @typedef {Item extends string ? string : Words} Joined
 */

/** @type {(items: readonly Words[], type: Intl.ListFormatType) => any} */
function joined(items, type) {
  if (items.length < 2) return items[0] ?? "";
  const parts = intl(Intl.ListFormat, { type }).formatToParts(items.map((_, index) => String(index)));
  return together(parts.map(({ type, value }) => (type === "element" ? items[Number(value)] : value)));
}

/** @type {<Item extends Words>(items: readonly Item[]) => Joined<Item>} A, B and C. */
export const listed = (items) => joined(items, "conjunction");

/** @type {<Item extends Words>(items: readonly Item[]) => Joined<Item>} A, B or C. */
export const either = (items) => joined(items, "disjunction");

/**
 * Whole sentences or labels, one after another. Empty ones are left out.
 * @template {Words} Item
 * @param {readonly (Item | "" | false | null | undefined)[]} items
 * @returns {Joined<Item>}
 */
export const inARow = (items, between = " ") =>
  /** @type {any} */ (together(items.flatMap((item) => (item ? [between, item] : [])).slice(1)));

/**
 * @template {Words} Given
 * @param {Given} words
 * @returns {Given}
 */
export function capitalised(words) {
  /** @type {(part: any) => any} */
  const raised = (part) => {
    if (typeof part === "string") return part.charAt(0).toLocaleUpperCase(language()) + part.slice(1);
    const first = Array.isArray(part) ? part.findIndex(Boolean) : -1;
    return first < 0 ? part : part.with(first, raised(part[first]));
  };
  return raised(words);
}
