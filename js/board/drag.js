/** Lets `[data-drag]` cards be dragged along the hand, or to `[data-drop]` places, by mouse or finger. */
/** @import { Gap } from "./arranging.js" */
/** @import { Board } from "./board.js" */
import { gapAt, HAND, movesWith, moveTo } from "./arranging.js";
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

/**
 * @param {HTMLElement} source
 * @param {PointerEvent} point
 * @returns {{place?: string, isAlong?: boolean}}
 */
function whereIs(source, { x, y }) {
  const box = source.closest(HAND)?.getBoundingClientRect();
  const away = box ? Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) : Infinity;
  const place = away > 0 && document.elementFromPoint(x, y)?.closest("[data-drop]");
  return place instanceof HTMLElement ? { place: place.dataset.drop } : { isAlong: away < MARGIN };
}

/** @type {(board: Board, source: HTMLElement, down: PointerEvent) => void} */
function follow(board, source, down) {
  const { layout, host } = board;
  const { key = "", card = null } = source.dataset;
  const width = source.offsetWidth;
  const gesture = new AbortController();
  let farthest = 0;
  /** @type {HTMLElement | undefined} */
  let dragged;
  /** @type {Gap | undefined} */
  let gap;
  /** @type {{undo: void | (() => void)} | undefined} Once the card has left the hand, and so is chosen. */
  let lifted;

  /** @param {Gap} [next] */
  function showGap(next) {
    if (next?.beside === gap?.beside) return;
    gap?.beside.removeAttribute("data-gap");
    gap = next;
    gap?.beside.setAttribute("data-gap", gap.side);
  }

  function putBack() {
    lifted?.undo?.();
    lifted = undefined;
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== down.pointerId) return;
    if (!source.isConnected) return letGo();
    farthest = Math.max(farthest, Math.hypot(event.x - down.x, event.y - down.y));
    if (farthest < SLACK.click) return;
    const { isAlong } = whereIs(source, event);
    showGap(
      isAlong && layout.sortedHand && farthest >= SLACK.wobble ? gapAt(host, source, event) : undefined,
    );
    if (isAlong) putBack();
    else lifted ??= { undo: layout.dragStart?.(key) };
    dragged ??= floatingCard(card, width);
    dragged.style.transform = `translate(${event.x}px, ${event.y}px) rotate(4deg)`;
    movesWith(source).toggleAttribute("data-dragged", Boolean(isAlong));
    source.toggleAttribute("data-dragged", true);
  }

  function letGo() {
    gesture.abort();
    dragged?.remove();
    showGap();
    for (const part of [source, movesWith(source)]) part.removeAttribute("data-dragged");
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== down.pointerId) return;
    const chosenGap = gap;
    letGo();
    if (!dragged || !source.isConnected) return;
    swallowNextClick();
    if (event.type === "pointercancel") return putBack();
    if (farthest < SLACK.wobble) return void layout.dragStart?.(key);
    const { place } = whereIs(source, event);
    if (lifted && place !== undefined) {
      launchFrom(key, { x: event.x, y: event.y, width });
      return layout.drop?.(key, place);
    }
    putBack();
    if (chosenGap) moveTo(board, source, chosenGap);
  }

  addEventListener("pointermove", move, { signal: gesture.signal });
  addEventListener("pointerup", end, { signal: gesture.signal });
  addEventListener("pointercancel", end, { signal: gesture.signal });
}

/** A drag that ends where it began also makes a click, which would count as a second tap. */
function swallowNextClick() {
  /** @param {Event} click */
  const swallow = (click) => click.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
