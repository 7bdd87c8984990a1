/** @import { Page } from "./box.js" */
import { LONGEST_TEXT } from "./envelope.js";

/** What is known of one page at one relay. */
export class Copy {
  /** @type {Set<string | null | undefined>} Those of the versions that a query has found there. */
  digests = new Set();
  /** The date from which to ask for versions: 0 for all, and Infinity if there is no need. */
  askFrom = 0;
  isAsking = false;
  /** Whether all versions have been read, on this connection. */
  isFetched = false;
  /** The longest text that the relay may take. */
  room = LONGEST_TEXT;
  /** @type {{digest?: string | null, tries: number, retryAt: number, isSending?: boolean, isRefused?: boolean}} */
  #delivery = { tries: 0, retryAt: 0 };

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** How the sending of the page's present digest has gone. */
  get delivery() {
    const { digest } = this.page;
    if (this.#delivery.digest !== digest) this.#delivery = { digest, tries: 0, retryAt: 0 };
    return this.#delivery;
  }

  get isHeld() {
    return this.page.text !== null && this.digests.has(this.page.digest);
  }

  get isWanting() {
    const { text, is_own } = this.page;
    const { tries, isSending, isRefused } = this.delivery;
    if (text === null || text.length > this.room || this.isHeld || isSending || isRefused) return false;
    // Own news goes unasked. All else waits to hear whether the relay has it already.
    return (is_own && !tries) || (this.askFrom === Infinity && !this.isAsking);
  }

  get sendAt() {
    return Math.max(this.page.dueAt, this.delivery.retryAt);
  }

  /** @param {number} date */
  doubt(date = 0) {
    this.askFrom = Math.min(this.askFrom, date);
  }
}
