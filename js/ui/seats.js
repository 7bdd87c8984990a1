/** @import { Seat } from "../engine/bridge.js" */
/** @import { Words } from "../words/catalogue.js" */
/** @import { Place, Reader } from "../words/messages.js" */
import { html } from "lit-html";
import { saidAs } from "../words/catalogue.js";
import { inARow } from "../words/lists.js";
import { worded } from "../words/messages.js";
import { shownName, wordsForUnnamed, YOU } from "../words/names.js";

/**
 * The seats of the people at this device.
 * @param {readonly Seat[]} seats
 */
export const people = (seats) => seats.flatMap((seat, index) => (seat.bot || seat.elsewhere ? [] : [index]));

/** @type {(seats: readonly Seat[], side: number[]) => number[]} */
export const youFirst = (seats, side) =>
  side.toSorted((one, other) => Number(seats[other]?.name === YOU) - Number(seats[one]?.name === YOU));

/** @type {(seats: readonly Seat[], side: number[]) => string[]} */
const namesOn = (seats, side) => youFirst(seats, side).map((seat) => seats[seat]?.name);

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

/** @type {(message: Place, reader?: Reader) => Words} To render, with people's own words left alone. */
export const withNames = (message, reader) => worded(message, { ...reader, name: nameTag, typed: ownWords });
