// TRANSITION
/** @import { Seat } from "../engine/bridge.js" */
import { inList } from "../words/legacy.js";

const TOKEN = /\{([ps]\d(?:'s)?|[2-9AJKQT][CDHSK])\}/;

/** @typedef {{seats: readonly Seat[], sides: number[][]}} Company */

/**
 * The sentence in pieces: our own words, and whatever is made of each card and each name.
 * @template T
 * @param {string} text
 * @param {Company} company
 * @param {(code: string, stop: string) => T} showCard With any punctuation that follows it.
 * @param {(name: string) => T} showName
 */
export function filled(text, { seats, sides }, showCard, showName) {
  /** @param {string | undefined} token */
  const isCard = (token) => token !== undefined && !/^[ps]/.test(token);
  return text.split(TOKEN).flatMap((part, index, parts) => {
    if (index % 2 === 0) return [isCard(parts[index - 1]) ? part.slice(stopIn(part).length) : part];
    if (isCard(part)) return [showCard(part, stopIn(parts[index + 1]))];
    const number = Number(part[1]);
    const opensSentence = /(^|[.!?] )$/.test(parts[index - 1]) && (index === 1 || parts[index - 1] !== "");
    const names = (part[0] === "p" ? [number] : sides[number]).map((seat, place) =>
      seats[seat].name === "You" && (place > 0 || !opensSentence) ? "you" : seats[seat].name,
    );
    const isPossessive = part.endsWith("'s");
    if (isPossessive && /^you$/i.test(names.join())) return [`${names[0]}r`];
    return [...inList(names.map(showName)), isPossessive ? "’s" : ""];
  });
}

/** @param {unknown} words */
const stopIn = (words) => /^[.,:;?!]*/.exec(String(words))?.[0] ?? "";
