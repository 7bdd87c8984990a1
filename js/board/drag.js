import { floatingCard, launchFrom } from "./motion.js";

/** An unsteady tap moves a little too. */
const SLACK = 14;

/**
 * Lets `[data-drag]` cards be dragged to `[data-drop]` places, by mouse or finger.
 * @param {HTMLElement} root
 * @param {{start: (key: string) => void, drop: (key: string, place: string) => void}} handlers
 * @param {AbortSignal} signal
 */
export function allowDragging(root, handlers, signal) {
  root.addEventListener(
    "pointerdown",
    (down) => {
      const source = down.target instanceof Element ? down.target.closest("[data-drag]") : null;
      if (source instanceof HTMLElement && down.isPrimary && down.button === 0)
        follow(source, down, handlers);
    },
    { signal },
  );
}

/**
 * @param {HTMLElement} source
 * @param {PointerEvent} down
 * @param {Parameters<typeof allowDragging>[1]} handlers
 */
function follow(source, down, handlers) {
  const { key = "", card = null } = source.dataset;
  const width = source.offsetWidth;
  const gesture = new AbortController();
  /** @type {HTMLElement | undefined} */
  let dragged;

  /** @param {PointerEvent} event */
  function move({ pointerId, clientX, clientY }) {
    if (pointerId !== down.pointerId) return;
    if (!dragged) {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLACK) return;
      dragged = floatingCard(card, width);
      handlers.start(key);
      source.style.opacity = "0.3";
    }
    dragged.style.transform = `translate(${clientX}px, ${clientY}px) rotate(4deg)`;
  }

  /** @param {PointerEvent} event */
  function end({ type, pointerId, clientX: x, clientY: y }) {
    if (pointerId !== down.pointerId) return;
    gesture.abort();
    if (!dragged) return;
    dragged.remove();
    source.style.opacity = "";
    swallowNextClick();
    const place = document.elementFromPoint(x, y)?.closest("[data-drop]");
    if (type === "pointercancel" || !(place instanceof HTMLElement)) return;
    launchFrom(key, { x, y, width });
    handlers.drop(key, place.dataset.drop ?? "");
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
