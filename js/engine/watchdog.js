/**
 * Calls back when something has made no progress for too long. It counts ticks while the page is in
 * sight instead of reading the clock, so time spent suspended or in the background is never counted.
 */
export class Watchdog {
  #onTimeout;
  #secondsLeft = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /** @param {() => void} onTimeout */
  constructor(onTimeout) {
    this.#onTimeout = onTimeout;
  }

  /**
   * Starts the count, or starts it again.
   * @param {number} seconds
   */
  allow(seconds) {
    this.#secondsLeft = seconds;
    this.#timer ??= setInterval(() => this.#tick(), 1000);
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #tick() {
    if (document.hidden || --this.#secondsLeft > 0) return;
    this.stop();
    this.#onTimeout();
  }
}
