/**
 * Drops a tap that was aimed at something else than the control that is under the finger as it lands, and the
 * repeats of a held key.
 *
 * It holds up only clicks, so whatever acts as the finger lands, like a race's piles, never waits.
 * Inside a `data-once`, a second tap would undo or overdo the first, so it is dropped on the same control too.
 */
/** @import { Control, Tap } from "./aim.js" */
import { Aim } from "./aim.js";

/** A dialog stands for its backdrop. */
const CONTROLS = "button, a[href], input, select, summary, label, dialog";
/** Choosing a card commits to nothing. */
const HARMLESS = '[data-zone="hand"] [aria-pressed="false"]';

/** These only scroll or move the focus. */
const MAY_REPEAT = ["Tab", "ArrowUp", "ArrowDown", "PageUp", "PageDown"];

const aim = new Aim();

/** @param {Element} element */
const meaningOf = (element) =>
  element instanceof HTMLDialogElement
    ? ""
    : `${element.getAttribute("aria-label") ?? element.textContent} ${element.getAttribute("aria-description")}`;

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @type {(element: Element | null, point: {x: number, y: number}) => Tap} */
const tapOn = (element, { x, y }) => ({
  x,
  y,
  at: performance.now(),
  element,
  meaning: element ? meaningOf(element) : "",
});

/** @type {(element: Element, point: {x: number, y: number}) => boolean} */
const isRepeat = (element, point) =>
  aim.isRepeat(tapOn(element, point), Boolean(element.closest("[data-once]")));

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

/** Notes where the controls lie, once in each frame in which the page has changed. */
function followChanges() {
  let isDue = false;
  function look() {
    isDue = false;
    aim.noteChange(survey(), performance.now());
  }
  function lookSoon() {
    if (!isDue) requestAnimationFrame(look);
    isDue = true;
  }
  function lookAfresh() {
    aim.forgetPlaces();
    lookSoon();
  }
  new MutationObserver(lookSoon).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open"],
  });
  for (const type of ["scroll", "resize"])
    addEventListener(type, lookAfresh, { capture: true, passive: true });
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
  /** @type {{down: PointerEvent, isAmiss: boolean, controls: Control[]} | undefined} */
  let landing;

  /** @param {MouseEvent} event A mouse is steady, so only its double clicks can stray. */
  function isStray(event) {
    const element = controlOf(event);
    if (!landing || !element || !event.detail) return false;
    if (landing.down.pointerType === "mouse") return event.detail > 1 && isRepeat(element, landing.down);
    const cameWhileDown = !landing.controls.some((control) => control.element === element);
    return landing.isAmiss || cameWhileDown;
  }

  /** @param {PointerEvent} down */
  function land(down) {
    const element = controlOf(down);
    const isLate = element !== null && !element.matches(HARMLESS) && aim.isLate(tapOn(element, down));
    landing = { down, isAmiss: isLate || (element !== null && isRepeat(element, down)), controls: survey() };
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (isStray(event)) drop(event);
    else if (landing && event.detail) aim.noteTap(tapOn(controlOf(event), landing.down), landing.controls);
    landing = undefined;
  }

  addEventListener("keydown", dropIfHeld, { capture: true });
  addEventListener("pointerdown", land, { capture: true });
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), { capture: true });
  addEventListener("click", click, { capture: true });
  // The finger has scrolled the page, so its next tap is aimed afresh.
  addEventListener("pointercancel", () => (aim.lastTap = undefined), { capture: true });
  if (navigator.maxTouchPoints) followChanges();
}
