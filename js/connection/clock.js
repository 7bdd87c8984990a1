/** Measures time at the table. It stands still while the page is hidden. */
export class PlayClock {
  #counted = 0;
  /** @type {number | undefined} */
  #runningSince;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    document.addEventListener("visibilitychange", () => this.#count(), { signal });
    this.#count();
  }

  /** The milliseconds played since the last lap. */
  lap() {
    this.#count();
    const played = this.#counted;
    this.#counted = 0;
    return Math.round(played);
  }

  #count() {
    const now = performance.now();
    this.#counted += now - (this.#runningSince ?? now);
    this.#runningSince = document.hidden ? undefined : now;
  }
}
