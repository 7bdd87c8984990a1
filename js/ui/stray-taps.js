/**
 * Drops a tap that was aimed at something else than the control that is under the finger as it lands.
 *
 * It holds up only clicks, so whatever acts as the finger lands, like a race's piles, never waits.
 * Inside a `data-once`, a second tap would undo or overdo the first, so it is dropped on the same control too.
 */

/** A tap this soon after the last, and this near it, is the same finger again. */
const REPEAT_MS = 900;
const REPEAT_PX = 32;
/** How long a finger may still be on its way to a control that has gone. */
const LATE_MS = 600;
/** A change this soon after a tap is its answer, which the player expects. */
const ANSWER_MS = 250;
/** Browsers give a tap that just misses to the nearest control. */
const SLACK_PX = 10;
/** A dialog stands for its backdrop. */
const CONTROLS = "button, a[href], input, select, summary, label, dialog";

/**
 * @typedef {{element: Element, meaning: string, box: DOMRect}} Control
 * @typedef {{x: number, y: number}} Point
 */

/** @param {Element} element */
const meaningOf = (element) =>
  element instanceof HTMLDialogElement
    ? ""
    : `${element.getAttribute("aria-label") ?? element.textContent} ${element.getAttribute("aria-description")}`;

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

/** @type {(control: Control, point: Point, slack: number) => boolean} */
const covers = ({ box }, { x, y }, slack) =>
  box.width > 0 &&
  x >= box.left - slack &&
  x <= box.right + slack &&
  y >= box.top - slack &&
  y <= box.bottom + slack;

/** @type {(Point & {at: number, element: Element | null, controls: Control[]}) | undefined} With the controls as that tap found them. */
let lastTap;
/** @type {Control[]} */
let present = [];
/** @type {{until: number, controls: Control[]}[]} How things lay before each change that nobody asked for. */
let past = [];

/**
 * @param {Element} element
 * @param {Point} point
 */
function isRepeat(element, point) {
  if (!lastTap || performance.now() - lastTap.at > REPEAT_MS) return false;
  if (Math.hypot(point.x - lastTap.x, point.y - lastTap.y) > REPEAT_PX) return false;
  if (element === lastTap.element && element.closest("[data-once]")) return true;
  const then = lastTap.controls.find((control) => control.element === element);
  return !then || then.meaning !== meaningOf(element) || !covers(then, point, SLACK_PX);
}

/**
 * @param {Element} element
 * @param {Point} point
 */
function isLate(element, point) {
  // Choosing a card commits to nothing.
  if (element.matches('[data-zone="hand"] [aria-pressed="false"]')) return false;
  const meaning = meaningOf(element);
  /** @param {Control} control */
  const isIt = (control) =>
    (control.element === element || control.meaning === meaning) && covers(control, point, SLACK_PX);
  return past.some(
    ({ until, controls }) =>
      performance.now() - until < LATE_MS &&
      !controls.some(isIt) &&
      controls.some((other) => covers(other, point, 0)),
  );
}

/** Notes where the controls lie, once in each frame in which the page has changed. */
function followChanges() {
  let isDue = false;
  function look() {
    const now = performance.now();
    isDue = false;
    past = past.filter(({ until }) => now - until < LATE_MS);
    if (now - (lastTap?.at ?? 0) > ANSWER_MS) past.push({ until: now, controls: present });
    present = survey();
  }
  function lookSoon() {
    if (!isDue) requestAnimationFrame(look);
    isDue = true;
  }
  new MutationObserver(lookSoon).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open"],
  });
  for (const type of ["scroll", "resize"]) {
    const forget = () => {
      [past, present] = [[], []];
      lookSoon();
    };
    addEventListener(type, forget, { capture: true, passive: true });
  }
}

export function dropStrayTaps() {
  /** @type {{point: Point, isMouse: boolean, isRepeat: boolean, isLate: boolean, controls: Control[]} | undefined} */
  let landing;
  /** @param {Event} event */
  const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

  /** @param {MouseEvent} event A mouse is steady, so only its double clicks can stray. */
  function isStray(event) {
    const element = controlOf(event);
    if (!landing || !element || !event.detail) return false;
    if (landing.isMouse) return event.detail > 1 && isRepeat(element, landing.point);
    const cameWhileDown = !landing.controls.some((control) => control.element === element);
    return landing.isRepeat || landing.isLate || cameWhileDown;
  }

  /** @param {PointerEvent} event */
  function land(event) {
    const [element, point] = [controlOf(event), { x: event.clientX, y: event.clientY }];
    landing = {
      point,
      isMouse: event.pointerType === "mouse",
      isRepeat: Boolean(element && isRepeat(element, point)),
      isLate: Boolean(element && isLate(element, point)),
      controls: survey(),
    };
  }

  /** @param {MouseEvent} event */
  function click(event) {
    if (isStray(event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (landing && event.detail) {
      lastTap = {
        ...landing.point,
        at: performance.now(),
        element: controlOf(event),
        controls: landing.controls,
      };
      past = [];
    }
    landing = undefined;
  }

  addEventListener("pointerdown", land, { capture: true });
  // A list opens, and a field takes the focus, before the click.
  addEventListener("mousedown", (event) => isStray(event) && event.preventDefault(), { capture: true });
  addEventListener("click", click, { capture: true });
  // The finger has scrolled the page, so its next tap is aimed afresh.
  addEventListener("pointercancel", () => (lastTap = undefined), { capture: true });
  if (navigator.maxTouchPoints) followChanges();
}
