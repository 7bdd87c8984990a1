/** @import { Piece } from "./scene.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardName } from "../words/cards.js";
import { saidAs } from "../words/catalogue.js";
import { capitalised } from "../words/lists.js";
import { face, suitMark } from "./card-art.js";

/**
 * @typedef {object} CardState
 * @property {Record<string, unknown>} [marks] Classes to set, such as `lit`, `dim`, `hinted` and `fresh`.
 * @property {() => void} [onTap] Makes it a button.
 * @property {boolean} [selected] For a button that toggles.
 * @property {string} [note] Read by a screen reader after the card's name.
 * @property {boolean} [draggable]
 * @property {string} [drop] Makes it a place to drop on, under this name.
 */

/**
 * A card, as wide as the `--card-width` around it. A piece with a key is followed when it moves.
 * @param {Piece | {code: string | null, key?: undefined, held?: undefined}} piece
 * @param {CardState} [state]
 */
export function card({ code, key, held }, { marks = {}, onTap, selected, note, draggable, drop } = {}) {
  const set = Object.entries({ ...marks, held, selected }).flatMap(([name, isSet]) => (isSet ? [name] : []));
  const classes = ["card", code ? `suit-${code[1]}` : "back", ...set].join(" ");
  if (!code) return html`<span class=${classes} data-key=${key ?? nothing}></span>`;
  if (!onTap) {
    return html`<span class=${classes} role="img" aria-label=${cardName(code)} data-card=${code}
      data-key=${key ?? nothing}>${face(code)}</span>`;
  }
  return html`<button type="button" class=${classes} aria-label=${cardName(code)} aria-description=${note || nothing}
    aria-pressed=${selected ?? nothing} data-card=${code} data-key=${key ?? nothing} data-drop=${drop ?? nothing}
    ?data-drag=${draggable} @click=${onTap}>${face(code)}</button>`;
}

/**
 * Cards that keep their elements, and so the focus, as others come and go.
 * @param {readonly Piece[]} pieces
 * @param {(piece: Piece, index: number) => CardState} [stateOf]
 */
export const cards = (pieces, stateOf) =>
  repeat(
    pieces,
    ({ key }) => key,
    (piece, index) => card(piece, stateOf?.(piece, index)),
  );

/**
 * A picture of a card that is not in play, for rules and decoration.
 * @param {string} code
 */
export const cardPicture = (code) =>
  html`<span class="card suit-${code[1]}" role="img" aria-label=${cardName(code)}>${face(code)}</span>`;

/**
 * A card named within a line of text, such as 10♦.
 * @param {string} code
 */
export const cardLabel = (code) => ({
  isCard: true,
  ...saidAs(
    html`<span class="card-label suit-${code[1]}" translate=${code === "JK" ? nothing : "no"} role="img" aria-label=${cardName(code)}>${
      code === "JK" ? capitalised(cardName(code)) : html`${code[0].replace("T", "10")}${suitMark(code[1])}`
    }</span>`,
    cardName(code),
  ),
});

/**
 * A squared-up pile, or the outline of an empty one. Only its top cards are drawn.
 * @param {readonly Piece[]} pieces The top card last.
 * @param {{anchor: string, faceDown?: boolean, count?: boolean}} how `anchor` is its zone.
 */
export function stack(pieces, { anchor, faceDown = false, count = false }) {
  const top = pieces.slice(faceDown ? -3 : -2).map((piece) => (faceDown ? { ...piece, code: null } : piece));
  return html`<span class="stack ${pieces.length ? "" : "empty"}" data-anchor=${anchor}>
    ${cards(top)}${count && pieces.length ? html`<span class="count" aria-hidden="true">${pieces.length}</span>` : nothing}
  </span>`;
}

/**
 * The widest that a card can be if this many are to fit, in rows and `--gap` apart, in the nearest size container.
 * @param {number} count
 * @returns {string} A CSS length.
 */
export function fittingWidth(count) {
  const widths = Array.from({ length: Math.min(count, 4) }, (_, index) => {
    const rows = index + 1;
    return `min(${100 / Math.ceil(count / rows)}cqw - var(--gap), (${100 / rows}cqh - var(--gap)) / 1.4)`;
  });
  return `max(${widths.join(", ")})`;
}
