/** Keeps the pages of tables at Nostr relays. It knows nothing of what is in them. */
/** @import { Read } from "./box.js" */
/** @import { Channel } from "./envelope.js" */
import { Box } from "./box.js";
import { Line } from "./line.js";

const HURRY_GAP_MS = 5000;

/**
 * @typedef {object} Office What the boxes and the lines share.
 * @property {typeof WebSocket} WebSocket
 * @property {() => number} now Milliseconds, by the site's clock.
 * @property {() => number} random
 * @property {Set<Box>} boxes
 * @property {Line[]} lines
 * @property {() => void} stir Has every line do what is due, once the present task is done.
 */

/** One line to each relay, for all of the page's tables. Fires `change` when what a box says of itself does. */
export class Post extends EventTarget {
  /** @type {Office} */
  #office;
  #isStirred = false;
  #status = "";
  #hurriedAt = -Infinity;

  /** @param {{urls: string[]} & Pick<Office, "WebSocket" | "now" | "random">} outside */
  constructor({ urls, WebSocket, now, random }) {
    super();
    this.#office = { WebSocket, now, random, boxes: new Set(), lines: [], stir: () => this.#stir() };
    this.#office.lines = urls.map((url) => new Line(url, this.#office));
  }

  /**
   * @param {Channel} channel
   * @param {Read} read
   * @param {AbortSignal} signal Closes the box.
   */
  open(channel, read, signal) {
    const box = new Box(channel, read, this.#office);
    if (!signal.aborted) this.#office.boxes.add(box);
    signal.addEventListener("abort", () => {
      this.#office.boxes.delete(box);
      this.#stir();
    });
    this.#stir();
    return box;
  }

  /** Replaces every socket: one that was open when a phone locked often looks open still, and is dead. */
  wake() {
    for (const line of this.#office.lines) line.wake();
    this.#stir();
  }

  /** Lets a relay that is being left to rest be tried now. */
  hurry() {
    const now = this.#office.now();
    if (Math.abs(now - this.#hurriedAt) < HURRY_GAP_MS) return;
    this.#hurriedAt = now;
    for (const line of this.#office.lines) line.hurry();
    this.#stir();
  }

  #stir() {
    if (this.#isStirred) return;
    this.#isStirred = true;
    queueMicrotask(() => {
      this.#isStirred = false;
      for (const line of this.#office.lines) line.work();
      const status = [...this.#office.boxes].map((box) => box.status).join();
      if (status === this.#status) return;
      this.#status = status;
      this.dispatchEvent(new Event("change"));
    });
  }
}
