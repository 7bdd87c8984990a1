/**
 * A hand in its player's own order, by dragging a card along it or by Shift and an arrow key.
 *
 * What moves has a name: a card's code, or the `data-arrange` of an element round several cards, such as a rank.
 * To allow it, a layout
 * - has `sortedHand()`, which lists the names as sorted. Any that it lists but are not held keep a place for a draw;
 * - draws its `draggable` cards inside `[data-roving="hand"]`, keyed, in the order that `arranged` gives;
 * - puts `sortButton` where its coming and going moves no card.
 *
 * The driver keeps each person's order until the round ends, apart from the game's record.
 */
/** @import { Board } from "./board.js" */
/** @import { BoardState } from "./state.js" */
/** @import { Actions } from "./types.js" */
/** @typedef {{beside: HTMLElement, side: "before" | "after"}} Gap */
import { html, nothing } from "lit-html";
import { msg, sense } from "../words/catalogue.js";

export const HAND = '[data-roving="hand"]';

/**
 * @template T
 * @param {Pick<BoardState, "handOrder">} board
 * @param {readonly T[]} sorted
 * @param {(item: T) => string | null} nameOf
 * @returns {T[]} In the player's order. Whatever that has no place for comes last.
 */
export function arranged({ handOrder }, sorted, nameOf) {
  const place = (/** @type {T} */ item) => [...handOrder, nameOf(item)].indexOf(nameOf(item));
  return sorted.toSorted((a, b) => place(a) - place(b));
}

/**
 * There only while the hand is out of order.
 * @param {BoardState} board
 * @param {Actions} actions
 * @param {(string | null)[]} held The names in the hand, as sorted.
 */
export function sortButton(board, actions, held) {
  if (arranged(board, held, (name) => name).every((name, at) => name === held[at])) return nothing;
  const sort = () => actions.arrange([], msg("Your hand is sorted."));
  return html`<button class="button small sort-hand" @click=${sort}>${sense("put a hand in order", "Sort")}</button>`;
}

/** @type {(card: HTMLElement) => HTMLElement} What moves when this card does. */
export const movesWith = (card) => card.closest("[data-arrange]") ?? card;

/** @param {HTMLElement} part */
const nameOf = ({ dataset }) => dataset.arrange ?? dataset.card ?? "";

/** @param {HTMLElement} root */
function partsOfHand(root) {
  /** @type {NodeListOf<HTMLElement>} */
  const cards = root.querySelectorAll(`${HAND} [data-drag]`);
  return [...new Set([...cards].map(movesWith))];
}

/**
 * Where a card would go if it were let go here: it takes the place of whatever is nearest.
 * @param {HTMLElement} root
 * @param {HTMLElement} card
 * @param {{x: number, y: number}} point
 * @returns {Gap | undefined} Undefined if it would stay where it is.
 */
export function gapAt(root, card, { x, y }) {
  const parts = partsOfHand(root);
  const distances = parts.map((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    return Math.max(left - x, 0, x - right) + 10 * Math.max(top - y, 0, y - bottom);
  });
  // Of cards that overlap, the last is on top.
  const to = distances.lastIndexOf(Math.min(...distances));
  return gapTowards(parts, card, to);
}

/** @type {(parts: HTMLElement[], card: HTMLElement, to: number) => Gap | undefined} */
function gapTowards(parts, card, to) {
  const from = parts.indexOf(movesWith(card));
  if (from < 0 || from === to || !parts[to]) return undefined;
  return { beside: parts[to], side: to < from ? "before" : "after" };
}

/** @type {(board: Board, card: HTMLElement, gap: Gap) => void} */
export function moveTo(board, card, { beside, side }) {
  const [name, parts] = [nameOf(movesWith(card)), partsOfHand(board.host)];
  const others = arranged(board.state, board.layout.sortedHand?.() ?? [], String).filter(
    (other) => other !== name,
  );
  board.arrange(
    others.toSpliced(others.indexOf(nameOf(beside)) + Number(side === "after"), 0, name),
    msg("Moved to place {place} of {places}.", { place: parts.indexOf(beside) + 1, places: parts.length }),
  );
}

/** @param {Board} board */
export function allowArrangingKeys(board) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, shiftKey, target } = event;
    if (!shiftKey || !(target instanceof HTMLElement) || !target.closest(HAND)) return;
    const parts = partsOfHand(board.host);
    const from = parts.indexOf(movesWith(target));
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: parts.length - 1 }[key];
    if (to === undefined) return;
    event.preventDefault();
    const gap = gapTowards(parts, target, to);
    if (gap) moveTo(board, target, gap);
  }
  board.host.addEventListener("keydown", press, { signal: board.signal });
}
