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
import { nothing } from "lit-html";
import { button } from "../ui/buttons.js";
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
  return button(sense("put a hand in order", "Sort"), sort, "small sort-hand");
}

/** @type {(card: HTMLElement) => HTMLElement} What moves when this card does. */
export const movesWith = (card) => card.closest("[data-arrange]") ?? card;

/** @param {HTMLElement} part */
const nameOf = ({ dataset }) => dataset.arrange ?? dataset.card ?? "";

/** @param {Board} board */
export function partsOfHand({ host }) {
  /** @type {NodeListOf<HTMLElement>} */
  const cards = host.querySelectorAll(`${HAND} [data-drag]`);
  return [...new Set([...cards].map(movesWith))];
}

/**
 * Puts one part of the hand in the place of another.
 * @type {(board: Board, from: number, to: number) => void}
 */
export function movePart(board, from, to) {
  const names = partsOfHand(board).map(nameOf);
  if (from === to || !names[from] || !names[to]) return;
  const order = arranged(board.state, board.layout.sortedHand?.() ?? [], String);
  board.arrange(
    order.filter((name) => name !== names[from]).toSpliced(order.indexOf(names[to]), 0, names[from]),
    msg("Moved to place {place} of {places}.", { place: to + 1, places: names.length }),
  );
}

/** @param {Board} board */
export function allowArrangingKeys(board) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, shiftKey, target } = event;
    if (!shiftKey || !(target instanceof HTMLElement) || !target.closest(HAND)) return;
    const parts = partsOfHand(board);
    const from = parts.indexOf(movesWith(target));
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: parts.length - 1 }[key];
    if (to === undefined) return;
    event.preventDefault();
    movePart(board, from, to);
  }
  board.host.addEventListener("keydown", press, { signal: board.signal });
}
