/** @import { Meta, Seat, Setup } from "../types.js" */

const BOT_NAMES = ["Lark", "Robin", "Wren", "Finch", "Heron", "Swift"];
export const LONGEST_NAME = 16;

/**
 * What a seat is called if nobody names it.
 * @param {Setup["seats"]} seats
 * @param {number} index
 */
export function defaultName(seats, index) {
  if (seats[index].level !== null) return BOT_NAMES[index];
  return seats.filter((seat) => seat.level === null).length === 1 ? "You" : `Player ${index + 1}`;
}

/**
 * The seats that people play.
 * @param {Seat[]} seats
 */
export const people = (seats) => seats.flatMap((seat, index) => (seat.bot ? [] : [index]));

/**
 * Whether several people share the device and must not see each other's cards.
 * @param {Meta} meta
 */
export const takesTurnsToLook = (meta) => people(meta.seats).length > 1 && !meta.open_hands;

/**
 * @param {Seat[]} seats
 * @param {number[]} side
 */
export const sideName = (seats, side) => side.map((seat) => seats[seat]?.name).join(" & ");
