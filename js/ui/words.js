/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/**
 * A number with a thousands separator and a true minus sign.
 * @param {number} number
 */
export const figure = (number) =>
  String(number)
    .replace(/\B(?=(\d{3})+$)/g, ",")
    .replace("-", "−");

/**
 * A time played, such as 6:05 or 1:20:09.
 * @param {number} milliseconds
 */
export function clockTime(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const parts =
    minutes < 60 ? [minutes, seconds % 60] : [Math.floor(minutes / 60), minutes % 60, seconds % 60];
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * The items with commas and an "and" between them.
 * @template T
 * @param {T[]} items
 */
export const inList = (items) =>
  items.flatMap((item, index) => (index ? [index < items.length - 1 ? ", " : " and ", item] : [item]));

/** @param {string[]} items */
export const listed = (items) => inList(items).join("");

/**
 * A date as people say it: today with the time, yesterday, or the day and month.
 * @param {string} timestamp
 */
export function day(timestamp) {
  const date = new Date(timestamp);
  if (Number.isNaN(date.getTime())) return "";
  const daysAgo = Math.round(
    (new Date().setHours(0, 0, 0, 0) - new Date(date).setHours(0, 0, 0, 0)) / 86_400_000,
  );
  if (daysAgo === 0) return `today at ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`;
  return daysAgo === 1 ? "yesterday" : date.toLocaleDateString(undefined, { day: "numeric", month: "short" });
}
