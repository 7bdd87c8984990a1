import { intl, msg } from "./catalogue.js";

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
  if (daysAgo === 0)
    return msg("today at {time}", { time: intl(Intl.DateTimeFormat, { timeStyle: "short" }).format(date) });
  if (daysAgo === 1) return intl(Intl.RelativeTimeFormat, { numeric: "auto" }).format(-1, "day");
  return intl(Intl.DateTimeFormat, { day: "numeric", month: "short" }).format(date);
}

/** @param {string} date Such as 2026-12-25. */
export const longDate = (date) =>
  intl(Intl.DateTimeFormat, { dateStyle: "long", timeZone: "UTC" }).format(new Date(date));
