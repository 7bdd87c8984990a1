/** @import { ChosenSeat, Seat } from "../engine/bridge.js" */
import { html } from "lit-html";
import { saidAs } from "../words/catalogue.js";
import { inARow } from "../words/lists.js";
import { shownName, wordsForUnnamed, YOU } from "../words/names.js";

/** The level of a seat that someone will take from another device. */
export const INVITED = "invited";

/**
 * What the engine will call a seat that is left unnamed, for a form that is shown before it is up.
 * @param {ChosenSeat[]} seats
 * @param {number} index
 */
export function defaultName(seats, index) {
  if (seats[index].level === INVITED) return `Guest ${index + 1}`;
  if (seats[index].level !== null) return PAGE_DATA.bot_names[index];
  return seats.filter((seat) => seat.level === null).length === 1 ? "You" : `Player ${index + 1}`;
}

/**
 * The seats of the people at this device.
 * @param {readonly Seat[]} seats
 */
export const people = (seats) => seats.flatMap((seat, index) => (seat.bot || seat.elsewhere ? [] : [index]));

/** @type {(seats: readonly Seat[], side: number[]) => string[]} With "You" first. */
export const namesOn = (seats, side) =>
  side.map((seat) => seats[seat]?.name).sort((one, other) => Number(other === YOU) - Number(one === YOU));

/**
 * @param {readonly Seat[]} seats
 * @param {number[]} side
 */
export const sideName = (seats, side) => namesOn(seats, side).map(shownName).join(" & ");

/** @param {string} text What someone has typed, which a translation leaves alone. */
export const ownWords = (text) => saidAs(html`<bdi translate="no">${text}</bdi>`, text);

/**
 * A name for the page, which a translation leaves alone unless it is one of our own words for a person.
 * @param {string} name
 */
export const nameTag = (name) => wordsForUnnamed(name) ?? ownWords(name);

/**
 * @param {readonly Seat[]} seats
 * @param {number[]} side
 */
export const sideTag = (seats, side) => inARow(namesOn(seats, side).map(nameTag), " & ");
