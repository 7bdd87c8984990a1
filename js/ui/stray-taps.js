/**
 * Drops what an unsteady hand does twice: the repeats of a held key, and a second tap that lands on something new.
 *
 * It holds up only clicks, so whatever acts as the finger lands, like a race's piles, never waits.
 * Inside a `data-once`, a second tap would undo or overdo the first, so it is dropped on the same control too.
 */
/** @import { Control, Tap } from "./aim.js" */
import { isRepeat } from "./aim.js";

/** A dialog stands for its backdrop. */
const CONTROLS = "button, a[href], input, select, summary, label, dialog";
/** These only scroll or move the focus. */
const MAY_REPEAT = ["Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

/** @param {Element} element */
const meaningOf = (element) =>
  element instanceof HTMLDialogElement
    ? ""
    : `${element.getAttribute("aria-label") ?? element.textContent} ${element.getAttribute("aria-description")}`;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @returns {Control[]} Those that can be tapped now. */
function survey() {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const controls = [...(dialog ?? document).querySelectorAll(CONTROLS)].map((element) => ({
    element,
    meaning: meaningOf(element),
    box: element.getBoundingClientRect(),
  }));
  return dialog
    ? [...controls, { element: dialog, meaning: "", box: new DOMRect(0, 0, 1e5, 1e5) }]
    : controls;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {KeyboardEvent} event */
function dropIfHeld(event) {
  const { repeat, key, ctrlKey, metaKey, target } = event;
  if (!repeat || ctrlKey || metaKey || MAY_REPEAT.includes(key)) return;
  const isTyping = target instanceof Element && target.matches("input, textarea");
  if (!isTyping || key === "Enter" || key === "Escape") drop(event);
}

export function dropStrayTaps() {
  /** @type {Tap | undefined} */
  let last;
  /** @type {(Tap & {isMouse: boolean}) | undefined} */
  let landing;

  /** @param {MouseEvent} event A mouse is steady, so only its double clicks can stray. */
  function isStray(event) {
    const element = controlOf(event);
    if (!landing || !element || event.detail < (landing.isMouse ? 2 : 1)) return false;
    const cameWhileDown = !landing.controls.some((control) => control.element === element);
    return cameWhileDown || isRepeat({ ...landing, element }, last, Boolean(element.closest("[data-once]")));
  }

  /** @param {PointerEvent} down */
  function land({ x, y, pointerType }) {
    const isMouse = pointerType === "mouse";
    landing = { x, y, at: performance.now(), element: null, controls: survey(), isMouse };
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (isStray(event)) drop(event);
    else if (landing && event.detail) last = { ...landing, at: performance.now(), element: controlOf(event) };
    landing = undefined;
  }

  addEventListener("keydown", dropIfHeld, { capture: true });
  addEventListener("pointerdown", land, { capture: true });
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), { capture: true });
  addEventListener("click", click, { capture: true });
  // The finger has scrolled the page, so its next tap is aimed afresh.
  addEventListener("pointercancel", () => (last = undefined), { capture: true });
}
