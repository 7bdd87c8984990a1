// TRANSITION
import { figure } from "./catalogue.js";

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {<T>(items: T[]) => (T | string)[]} */
export const inList = (items) =>
  items.flatMap((item, index) => (index ? [index < items.length - 1 ? ", " : " and ", item] : [item]));
