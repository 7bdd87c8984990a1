/** Fills in the tokens of the engine's sentences: {p0} a player, {p0's}, {s0} a side, {TD} a card. */
/** @import { Seat } from "../engine/bridge.js" */
/** @import { Content } from "../ui/types.js" */
import { html } from "lit-html";
import { listed } from "../ui/words.js";
import { cardLabel, cardName } from "./card.js";

const TOKEN = /\{([ps]\d(?:'s)?|[2-9AJKQT][CDHSK])\}/;

/** @typedef {{seats: readonly Seat[], sides: number[][]}} Company */

/**
 * @template T
 * @param {string} text
 * @param {Company} company
 * @param {(code: string) => T} showCard
 */
function filled(text, { seats, sides }, showCard) {
  return text.split(TOKEN).map((part, index, parts) => {
    if (index % 2 === 0) return part;
    if (!/^[ps]/.test(part)) return showCard(part);
    const number = Number(part[1]);
    const opensSentence = /(^|[.!?] )$/.test(parts[index - 1]) && (index === 1 || parts[index - 1] !== "");
    const names = (part[0] === "p" ? [number] : sides[number]).map((seat, place) =>
      seats[seat].name === "You" && (place > 0 || !opensSentence) ? "you" : seats[seat].name,
    );
    const name = listed(names);
    if (!part.endsWith("'s")) return name;
    return /^you$/i.test(name) ? `${name}r` : `${name}’s`;
  });
}

/**
 * @param {string} text
 * @param {Company} company
 * @returns {Content}
 */
export function proseContent(text, company) {
  const parts = filled(text, company, cardLabel);
  // A browser would let a line begin with the stop or comma that follows a card's label.
  return parts.map((part, index) => {
    if (typeof part !== "string")
      return html`<span class="unbroken">${part}${stopIn(parts[index + 1])}</span>`;
    return typeof parts[index - 1] === "object" ? part.slice(stopIn(part).length) : part;
  });
}

/** @param {unknown} words */
const stopIn = (words) => /^[.,:;?!]*/.exec(String(words))?.[0] ?? "";

/**
 * The sentence as a screen reader should say it.
 * @param {string} text
 * @param {Company} company
 */
export const proseText = (text, company) => filled(text, company, cardName).join("");
