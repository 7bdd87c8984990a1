/** @import { NostrEvent } from "nostr-tools/pure" */
/** @import { Channel } from "../engine/bridge.js" */
/** @import { Desk } from "./relay-line.js" */
import { authorOf, filterFor, seal, unseal } from "./envelope.js";
import { RelayLine } from "./relay-line.js";

/** Time for another device to deliver its own news, before this one does it too. */
const GRACE_MS = 3000;

/**
 * @typedef {object} Correspondent Whoever reads a table's letters.
 * @property {(letter: string, sentAt: number) => Promise<string | null>} read Gives the digest of its state,
 *   or null for one that is dropped. The time is by this device's clock.
 * @property {() => void} onChange Called when what the mailbox says of itself may have changed.
 */

/**
 * Keeps this device's latest letter at every relay, and passes on everyone else's. It never looks inside one.
 * @implements {Desk}
 */
export class Mailbox {
  /** @type {{letter: string, digest: string, dueAt: number, event?: NostrEvent} | undefined} */
  outgoing;
  /** @type {Desk["digests"]} */
  digests = new Map();
  #channel;
  #author;
  #clockError;
  #correspondent;
  #lines;
  /** A relay keeps an event only if it is later than the last from the same key. */
  #latestOwnDate = 0;

  /**
   * @param {Channel} channel
   * @param {{urls: string[], clockError: number}} relays The error is how far this device's clock is ahead.
   * @param {Correspondent} correspondent
   * @param {AbortSignal} signal
   */
  constructor(channel, { urls, clockError }, correspondent, signal) {
    this.#channel = channel;
    this.#author = authorOf(channel);
    this.#clockError = clockError;
    this.#correspondent = correspondent;
    this.filter = filterFor(channel);
    this.onChange = correspondent.onChange;
    this.#lines = urls.map((url) => new RelayLine(url, this, signal));
  }

  /** Whether some relay has given all that it holds, and will pass on whatever comes. */
  get isReached() {
    return this.#lines.some(({ state }) => state === "open");
  }

  /** Whether some relay has neither answered nor failed yet. */
  get isCalling() {
    return this.#lines.some(({ state }) => state === "calling");
  }

  get isDelivered() {
    const { outgoing } = this;
    return Boolean(outgoing && this.#lines.some((line) => line.holds(outgoing.digest)));
  }

  /**
   * @param {string} letter For every relay that lacks its state.
   * @param {string} digest Names that state.
   * @param {boolean} isOwnNews
   */
  send(letter, digest, isOwnNews) {
    if (digest === this.outgoing?.digest) return;
    this.outgoing = { letter, digest, dueAt: performance.now() + (isOwnNews ? 0 : GRACE_MS) };
    for (const line of this.#lines) line.wake();
  }

  /** @type {Desk["open"]} */
  open(event) {
    if (event.pubkey === this.#author) this.#latestOwnDate = Math.max(this.#latestOwnDate, event.created_at);
    const letter = unseal(this.#channel, event);
    const sentAt = Math.min(Date.now(), event.created_at * 1000 + this.#clockError);
    const digest = letter === undefined ? Promise.resolve(null) : this.#correspondent.read(letter, sentAt);
    this.digests.set(event.id, digest);
    return digest;
  }

  /** @type {Desk["sealed"]} */
  sealed(isRetry) {
    const outgoing = /** @type {NonNullable<Mailbox["outgoing"]>} */ (this.outgoing);
    if (outgoing.event && !isRetry) return outgoing.event;
    const now = Math.floor((Date.now() - this.#clockError) / 1000);
    this.#latestOwnDate = Math.max(now, this.#latestOwnDate + 1);
    outgoing.event = seal(this.#channel, outgoing.letter, this.#latestOwnDate);
    this.digests.set(outgoing.event.id, Promise.resolve(outgoing.digest));
    return outgoing.event;
  }
}
