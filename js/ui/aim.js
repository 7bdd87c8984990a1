/** Tells a tap that was aimed at a control from one that only landed on it. `stray-taps.js` feeds it. */

/** A tap this soon after the last, and this near it, is the same finger again. */
const REPEAT_MS = 900;
const REPEAT_PX = 32;
/** How long a finger may still be on its way to a control that has gone. */
const LATE_MS = 600;
/** A change this soon after a tap is its answer, which the player expects. */
const ANSWER_MS = 250;
/** Browsers give a tap that just misses to the nearest control. */
const SLACK_PX = 10;

/**
 * @typedef {{element: unknown, meaning: string, box: Pick<DOMRect, "left" | "right" | "top" | "bottom">}} Control
 * @typedef {{x: number, y: number, at: number, element: unknown, meaning: string}} Tap
 */

/** @type {(control: Control, tap: Tap, slack: number) => boolean} */
const covers = ({ box: { left, right, top, bottom } }, { x, y }, slack) =>
  right > left && x >= left - slack && x <= right + slack && y >= top - slack && y <= bottom + slack;

export class Aim {
  /** @type {(Tap & {controls: Control[]}) | undefined} With the controls as that tap found them. */
  lastTap;
  /** @type {Control[]} */
  #present = [];
  /** @type {{until: number, controls: Control[]}[]} How things lay before each change that nobody asked for. */
  #past = [];

  /**
   * Whether the same finger has come down again, on something that was not there before.
   * @param {Tap} tap
   * @param {boolean} isOnce Whether a second tap would undo or overdo the first.
   */
  isRepeat(tap, isOnce) {
    const last = this.lastTap;
    if (!last || tap.at - last.at > REPEAT_MS) return false;
    if (Math.hypot(tap.x - last.x, tap.y - last.y) > REPEAT_PX) return false;
    if (isOnce && tap.element === last.element) return true;
    const then = last.controls.find(({ element }) => element === tap.element);
    return !then || then.meaning !== tap.meaning || !covers(then, tap, SLACK_PX);
  }

  /** @param {Tap} tap Whether it was meant for a control that has just given way to this one. */
  isLate(tap) {
    /** @param {Control} control */
    const isIt = (control) =>
      (control.element === tap.element || control.meaning === tap.meaning) && covers(control, tap, SLACK_PX);
    return this.#past.some(
      ({ until, controls }) =>
        tap.at - until < LATE_MS && !controls.some(isIt) && controls.some((other) => covers(other, tap, 0)),
    );
  }

  /** @type {(tap: Tap, controls: Control[]) => void} */
  noteTap(tap, controls) {
    this.lastTap = { ...tap, controls };
    this.#past = [];
  }

  /** @type {(controls: Control[], now: number) => void} */
  noteChange(controls, now) {
    this.#past = this.#past.filter(({ until }) => now - until < LATE_MS);
    if (now - (this.lastTap?.at ?? 0) > ANSWER_MS) this.#past.push({ until: now, controls: this.#present });
    this.#present = controls;
  }

  forgetPlaces() {
    [this.#past, this.#present] = [[], []];
  }
}
