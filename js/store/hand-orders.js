/** The order in which each person has put their hand, for the rounds last played here. */
import { DISPOSABLE, readList, writeDisposable } from "./storage.js";

const KEY = `${DISPOSABLE}hand-orders`;
const MOST_KEPT = 30;

/** @type {(hand: string) => string[]} */
export function readHandOrder(hand) {
  const order = readList(KEY).find((kept) => kept?.hand === hand)?.order;
  return Array.isArray(order) ? order : [];
}

/** @type {(hand: string, order: string[]) => void} */
export function writeHandOrder(hand, order) {
  const others = readList(KEY).filter((kept) => kept?.hand !== hand);
  writeDisposable(KEY, JSON.stringify([{ hand, order }, ...others].slice(0, MOST_KEPT)));
}
