/** Sentences on the board, where cards are shown by their labels and players by name. */
/** @import { Seat } from "../engine/bridge.js" */
/** @import { Words } from "../words/catalogue.js" */
/** @import { Message } from "../words/messages.js" */
import { html } from "lit-html";
import { nameTag, ownWords } from "../ui/seats.js";
import { saidAs, spoken } from "../words/catalogue.js";
import { worded } from "../words/messages.js";
import { cardLabel } from "./card.js";

/**
 * @param {Message | Words} message The engine's, or the page's own words.
 * @param {{seats: readonly Seat[], sides: number[][]}} company
 * @returns {Words}
 */
export function prose(message, company) {
  const words = worded(message, { ...company, card: cardLabel, name: nameTag, typed: ownWords });
  return withStopsHeld(partsOf(words));
}

/** @type {(words: Words) => Words[]} */
const partsOf = (words) => (Array.isArray(words) ? words.flatMap(partsOf) : words ? [words] : []);

/** @param {Words[]} parts A browser would let a line begin with the punctuation after a card. */
function withStopsHeld(parts) {
  for (const [index, part] of parts.entries()) {
    const next = parts[index + 1];
    if (typeof part !== "object" || !("isCard" in part) || typeof next !== "string") continue;
    const [stop = ""] = /^[.,:;?!]*/.exec(next) ?? [];
    parts.splice(
      index,
      2,
      saidAs(html`<span class="unbroken">${part}${stop}</span>`, spoken([part, stop])),
      next.slice(stop.length),
    );
  }
  return parts;
}
