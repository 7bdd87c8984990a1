/** Lets `[data-drag]` cards be dragged along the hand, or to `[data-drop]` places, by mouse or finger. */
/** @import { Board } from "./board.js" */
import { HAND, movePart, movesWith, partsOfHand } from "./arranging.js";
import { floatingCard, launchFrom } from "./motion.js";

/** An unsteady tap moves a little too. Browsers make a click of the first, and the second still chooses its card. */
const SLACK = { click: 14, wobble: 24 };
/** How far from the hand a finger may stray and still be going along it. */
const MARGIN = 40;

/** @param {Board} board */
export function allowDragging(board) {
  /** @param {PointerEvent} down */
  function land(down) {
    const source = down.target instanceof Element ? down.target.closest("[data-drag]") : null;
    if (source instanceof HTMLElement && down.isPrimary && down.button === 0) follow(board, source, down);
  }
  board.host.addEventListener("pointerdown", land, { signal: board.signal });
}

/** @type {(element: Element, point: PointerEvent) => [across: number, down: number]} */
function distanceTo(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return [Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)];
}

/** @type {(point: PointerEvent) => string | null | undefined} */
const placeAt = ({ x, y }) =>
  document.elementFromPoint(x, y)?.closest("[data-drop]")?.getAttribute("data-drop");

/** @type {(source: HTMLElement, point: PointerEvent) => boolean} Looking under the finger is slow, so it comes last. */
function isAlongHand(source, point) {
  const away = Math.max(...distanceTo(source.closest(HAND) ?? source, point));
  return !away || (away < MARGIN && !placeAt(point));
}

/** @type {(parts: HTMLElement[], point: PointerEvent) => number} Of cards that overlap, the last is on top. */
function nearest(parts, point) {
  const distances = parts.map((part) => distanceTo(part, point)).map(([across, down]) => across + 10 * down);
  return distances.lastIndexOf(Math.min(...distances));
}

/** @type {(board: Board, source: HTMLElement, down: PointerEvent) => void} */
function follow(board, source, down) {
  const { layout } = board;
  const { key = "", card = null } = source.dataset;
  const [width, gesture] = [source.offsetWidth, new AbortController()];
  let farthest = 0;
  /** @type {HTMLElement | undefined} */
  let dragged;
  /** @type {HTMLElement | undefined} What it would take the place of, if it were let go now. */
  let displaced;
  /** @type {{undo: void | (() => void)} | undefined} Once the card has left the hand, and so is chosen. */
  let lifted;

  /** @param {PointerEvent} [point] */
  function showGap(point) {
    const parts = point && layout.sortedHand ? partsOfHand(board) : [];
    const [from, to] = [parts.indexOf(movesWith(source)), point ? nearest(parts, point) : -1];
    const next = from === to ? undefined : parts[to];
    if (next === displaced) return;
    displaced?.removeAttribute("data-gap");
    displaced = next;
    displaced?.setAttribute("data-gap", to < from ? "before" : "after");
  }

  function putBack() {
    lifted?.undo?.();
    lifted = undefined;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== down.pointerId) return;
    if (!source.isConnected) return gesture.abort();
    farthest = Math.max(farthest, Math.hypot(event.x - down.x, event.y - down.y));
    if (farthest < SLACK.click) return;
    const isAlong = isAlongHand(source, event);
    showGap(isAlong && farthest >= SLACK.wobble ? event : undefined);
    if (isAlong) putBack();
    else lifted ??= { undo: layout.dragStart?.(key) };
    dragged ??= floatingCard(card, width);
    dragged.style.transform = `translate(${event.x}px, ${event.y}px) rotate(4deg)`;
    for (const part of [movesWith(source), source])
      part.toggleAttribute("data-dragged", isAlong || part === source);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== down.pointerId) return;
    const parts = partsOfHand(board);
    const [to, place] = [displaced ? parts.indexOf(displaced) : -1, lifted && placeAt(event)];
    gesture.abort();
    if (!dragged || !source.isConnected) return;
    swallowNextClick();
    if (event.type === "pointercancel") return putBack();
    if (farthest < SLACK.wobble) return void layout.dragStart?.(key);
    if (place) {
      launchFrom(key, { x: event.x, y: event.y, width });
      return layout.drop?.(key, place);
    }
    putBack();
    movePart(board, parts.indexOf(movesWith(source)), to);
  }

  addEventListener("pointermove", move, { signal: gesture.signal });
  addEventListener("pointerup", end, { signal: gesture.signal });
  addEventListener("pointercancel", end, { signal: gesture.signal });
  gesture.signal.addEventListener("abort", () => {
    dragged?.remove();
    showGap();
    for (const part of [source, movesWith(source)]) part.removeAttribute("data-dragged");
  });
}

/** A drag that ends where it began also makes a click, which would count as a second tap. */
function swallowNextClick() {
  /** @param {Event} click */
  const swallow = (click) => click.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
