import { intl, msg, ownMonths } from "./catalogue.js";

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
  return daysAgo === 1 ? msg("yesterday") : dateWords(date, { day: "numeric", month: "short" }, "short");
}

/** @param {string} date Such as 2026-12-25, which with a time and no zone is read as local. */
export const longDate = (date) => dateWords(new Date(`${date}T12:00`), { dateStyle: "long" }, "long");

/** @param {Date} date */
export const monthName = (date) => dateWords(date, { month: "long" }, "alone");

/** @type {(date: Date, format: Intl.DateTimeFormatOptions, names: "long" | "short" | "alone") => string} */
function dateWords(date, format, names) {
  const month = ownMonths()?.[names][date.getMonth()];
  const parts = intl(Intl.DateTimeFormat, format).formatToParts(date);
  return parts.map(({ type, value }) => (type === "month" && !Number(value) && month) || value).join("");
}

/** @param {Date} date Its day on this device's calendar, such as 2026-12-25. Swedish writes it year first. */
export const localDate = (date = new Date()) => date.toLocaleDateString("sv");
