/** Puts the engine's messages into the language in use. `cardtable.core.words` makes them. */
/** @import { Words } from "./catalogue.js" */
import { cardName } from "./cards.js";
import { decimal, figure, fill, intl, pattern, sense, spoken } from "./catalogue.js";
import { capitalised, either, inARow, listed } from "./lists.js";
import { shownName, YOU } from "./names.js";
import { clockTime } from "./times.js";

/**
 * @typedef {Message | string | number} Place
 * @typedef {{text: string, plural?: string, context?: string, places?: Record<string, Place>, you?: Record<string, Sentence>}} Sentence
 * @typedef {Sentence | {card: string} | {player: number} | {side: number} | {typed: string} | {all: Place[]}
 *   | {either: Place[]} | {row: Place[]} | {capitalised: Message} | {person: string} | {company: number[]}
 *   | {decimal: number, decimals: number} | {percent: number} | {clock: number}} Message
 *
 * @typedef {object} Reader Who is playing, and how cards and names are shown. By default they are plain text.
 * @property {readonly {name: string}[]} [seats]
 * @property {readonly number[][]} [sides]
 * @property {(code: string) => Words} [card]
 * @property {(name: string) => Words} [name]
 * @property {(text: string) => Words} [typed]
 */

/**
 * @param {Place | Words} message Words that are ready pass through.
 * @param {Reader} [reader]
 * @returns {Words}
 */
export function worded(
  message,
  { seats = [], sides = [], card = cardName, name = shownName, typed = String } = {},
) {
  /** @type {(place: any) => string[]} */
  function namesIn(place) {
    const names = (place.company ?? sides[place.side] ?? [place.player]).map(
      (/** @type {number} */ seat) => seats[seat].name,
    );
    return place.company && names.includes(YOU) ? [YOU, ...names.toSpliced(names.indexOf(YOU), 1)] : names;
  }

  /** @param {any} place */
  const isReader = (place) => (place.company ? namesIn(place)[0] : namesIn(place).join()) === YOU;

  /** @type {(given: any, opens: boolean) => Words} `opens` is whether it begins a sentence. */
  function words(given, opens) {
    if (typeof given !== "object") return typeof given === "number" ? figure(given) : given;
    if ("text" in given) return filled(given, opens);
    if ("card" in given) return card(given.card);
    if ("typed" in given) return typed(given.typed);
    if ("person" in given) return name(given.person);
    if ("decimal" in given) return decimal(given.decimal, given.decimals);
    if ("percent" in given) return intl(Intl.NumberFormat, { style: "percent" }).format(given.percent);
    if ("clock" in given) return clockTime(given.clock);
    if ("capitalised" in given) return capitalised(words(given.capitalised, true));
    if ("row" in given) return inARow(given.row.map((/** @type {Place} */ item) => words(item, opens)));
    if ("player" in given || "side" in given || "company" in given) {
      const you = sense("within a sentence", "you");
      return listed(
        namesIn(given).map((each, index) => (each === YOU && (index || !opens) ? you : name(each))),
      );
    }
    /** @type {Place[] | undefined} */
    const items = given.all ?? given.either;
    return items
      ? (given.all ? listed : either)(items.map((item, index) => words(item, opens && !index)))
      : given;
  }

  /** @type {(sentence: Sentence, opens: boolean) => Words} */
  function filled(sentence, opens) {
    const { places = {}, you = {} } = sentence;
    for (const [place, instead] of Object.entries(you))
      if (isReader(places[place]))
        return filled({ ...instead, places: { ...places, ...instead.places } }, opens);
    return fill(pattern(sentence, Number(places.count ?? 1)), (place, before) =>
      words(places[place] ?? "", before ? /[.!?] $/.test(before) : opens),
    );
  }

  return words(message, true);
}

/** @param {Place} message One that names no player. */
export const plain = (message) => spoken(worded(message));
