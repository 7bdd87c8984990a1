/** Tells a tap that was aimed at a control from the same finger coming down again. `stray-taps.js` feeds it. */

/** A tap this soon after the last, and this near it, is the same finger again. */
const REPEAT_MS = 900;
const REPEAT_PX = 32;
/** Browsers give a tap that just misses to the nearest control. */
const SLACK_PX = 10;

/**
 * @typedef {{element: unknown, meaning: string, box: Pick<DOMRect, "left" | "right" | "top" | "bottom">}} Control
 * @typedef {{x: number, y: number, at: number, element: unknown, controls: Control[]}} Tap With the controls as it
 *   found them.
 */

/** @type {(control: Control, tap: Tap) => boolean} */
const covers = ({ box: { left, right, top, bottom } }, { x, y }) =>
  right > left && Math.max(left - x, x - right, top - y, y - bottom) <= SLACK_PX;

/**
 * Whether the same finger has come down again, on something that was not there before.
 * @param {Tap} tap
 * @param {Tap | undefined} last
 * @param {boolean} isOnce Whether a second tap would undo or overdo the first.
 */
export function isRepeat(tap, last, isOnce) {
  if (!last || tap.at - last.at > REPEAT_MS) return false;
  if (Math.hypot(tap.x - last.x, tap.y - last.y) > REPEAT_PX) return false;
  if (isOnce && tap.element === last.element) return true;
  const [then, now] = [last, tap].map(({ controls }) =>
    controls.find(({ element }) => element === tap.element),
  );
  return !then || then.meaning !== now?.meaning || !covers(then, tap);
}
