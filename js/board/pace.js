import { settings } from "../ui/settings.js";

const PATIENCE = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };

/** A table's waits, all of which the player can skip. */
export class Pace {
  isHurrying = false;
  /** @type {Set<() => void>} */
  #waits = new Set();
  #signal;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    signal.addEventListener("abort", () => this.hurry());
  }

  /**
   * Waits so that the player can take something in, for as long as the bot pace setting says.
   * @param {number} milliseconds
   */
  pause(milliseconds) {
    const duration = milliseconds * PATIENCE[settings.pace];
    if (!duration || this.isHurrying) return Promise.resolve();
    return this.unlessHurried(new Promise((resolve) => setTimeout(resolve, duration)));
  }

  /** Skips pauses and flights until `slowDown`. */
  hurry() {
    this.isHurrying = true;
    for (const skip of this.#waits) skip();
  }

  slowDown() {
    this.isHurrying = this.#signal.aborted;
  }

  /**
   * @param {Promise<unknown>} promise
   * @returns {Promise<void>}
   */
  unlessHurried(promise) {
    return new Promise((resolve) => {
      const done = () => {
        this.#waits.delete(done);
        resolve();
      };
      this.#waits.add(done);
      promise.then(done);
    });
  }
}
