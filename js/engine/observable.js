/**
 * A status that screens can read and follow.
 * @template {object} Status
 */
export class Observable {
  /** @type {Set<(status: Status) => void>} */
  #listeners = new Set();

  /** @param {Status} status */
  constructor(status) {
    this.status = status;
  }

  /**
   * @param {(status: Status) => void} listener called after every change
   * @returns {() => void} unsubscribes
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * @protected
   * @param {Partial<Status>} changes
   */
  change(changes) {
    const status = { ...this.status, ...changes };
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    for (const listener of [...this.#listeners]) {
      try {
        listener(status);
      } catch (error) {
        // A fault in one screen must not look like a fault in whatever it was following.
        reportError(error);
      }
    }
  }
}
