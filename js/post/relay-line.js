/** @import { Filter } from "nostr-tools/filter" */
/** @import { NostrEvent } from "nostr-tools/pure" */
import { Relay } from "nostr-tools/relay";

const PATIENCE_MS = 8000;
/** A relay may forget, and a socket may die, without a word. */
const RECHECK_MS = 60_000;

/** @param {number} failures */
const backOff = (failures) => Math.min(500 * 2 ** failures, 10_000);

/** @param {Relay} relay */
function hangUp(relay) {
  // Or the library would write to the socket that it has closed.
  relay.openSubs.clear();
  relay.close();
}

/**
 * @typedef {object} Desk What all the lines of one table share.
 * @property {Filter} filter
 * @property {{digest: string, dueAt: number}} [outgoing] The state that every relay should hold.
 * @property {Map<string, Promise<string | null>>} digests The state in each event that is known, by its id.
 * @property {(event: NostrEvent) => Promise<string | null>} open Reads an event that is new.
 * @property {(isRetry: boolean) => NostrEvent} sealed The outgoing event.
 * @property {() => void} onChange
 */

/** The line to one relay: it listens, sends what the relay lacks, and calls again until the signal ends it. */
export class RelayLine {
  /** @type {"calling" | "open" | "down"} */
  state = "calling";
  /** Cuts short a wait. */
  wake = () => {};
  #desk;
  #signal;
  /** @type {Set<string | null>} The digests of the states that the relay has been seen to hold. */
  #held = new Set();
  #recheckAt = 0;
  #failures = 0;
  /** @type {{digest: string, id: string, tries: number, retryAt: number} | undefined} Not yet read back. */
  #sent;

  /**
   * @param {string} url
   * @param {Desk} desk
   * @param {AbortSignal} signal
   */
  constructor(url, desk, signal) {
    this.#desk = desk;
    this.#signal = signal;
    const recheck = () => {
      this.#recheckAt = 0;
      this.wake();
    };
    signal.addEventListener("abort", recheck);
    addEventListener("online", recheck, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || recheck(), { signal });
    this.#keepCalling(url);
  }

  /** @param {string} digest */
  holds(digest) {
    return this.#held.has(digest);
  }

  /** @param {string} url */
  async #keepCalling(url) {
    while (!this.#signal.aborted) {
      const relay = new Relay(url);
      relay.onclose = () => this.wake();
      // However it failed, the remedy is to call again.
      await this.#attend(relay).catch(() => {});
      hangUp(relay);
      if (this.#signal.aborted) return;
      this.state = "down";
      this.#desk.onChange();
      await this.#rest(backOff(this.#failures++));
    }
  }

  /** @param {Relay} relay */
  async #attend(relay) {
    await relay.connect({ timeout: PATIENCE_MS });
    this.#recheckAt = 0;
    while (relay.connected && !this.#signal.aborted) {
      const { outgoing } = this.#desk;
      const isLacking = outgoing && !this.holds(outgoing.digest);
      const sendAt = isLacking ? Math.max(outgoing.dueAt, this.#sent?.retryAt ?? 0) : Infinity;
      const now = performance.now();
      if (now >= this.#recheckAt) await this.#listen(relay);
      else if (outgoing && now >= sendAt) await this.#publish(relay, outgoing.digest);
      else await this.#rest(Math.min(sendAt, this.#recheckAt) - now);
    }
  }

  /**
   * A relay may say yes and drop an event, so only reading it back counts.
   * @param {Relay} relay
   * @param {string} digest
   */
  async #publish(relay, digest) {
    const tries = this.#sent?.tries ?? 0;
    const event = this.#desk.sealed(tries > 0);
    this.#sent = { digest, id: event.id, tries: tries + 1, retryAt: performance.now() + backOff(tries + 1) };
    await relay.publish(event).catch(() => {});
    this.#recheckAt = 0;
  }

  /**
   * Subscribes afresh, and reads all that the relay holds.
   * @param {Relay} relay
   */
  async #listen(relay) {
    this.#recheckAt = performance.now() + RECHECK_MS;
    for (const subscription of relay.openSubs.values()) {
      subscription.onclose = undefined;
      subscription.close();
    }
    /** @type {Set<string | null>} */
    const held = new Set();
    /** @type {Promise<unknown>} */
    let reading = Promise.resolve();
    let isLive = false;
    /** @param {Promise<string | null>} digest */
    const note = (digest) => {
      const noted = digest.then((state) => {
        held.add(state);
        if (isLive) this.#desk.onChange();
      });
      reading = Promise.all([reading, noted]);
    };

    await new Promise((resolve, reject) => {
      const timer = setTimeout(reject, PATIENCE_MS);
      relay.subscribe([this.#desk.filter], {
        alreadyHaveEvent: (id) => {
          const known = this.#desk.digests.get(id);
          const isEcho = isLive && id === this.#sent?.id;
          if (known && !isEcho) note(known);
          return Boolean(known);
        },
        onevent: (event) => note(this.#desk.open(event)),
        oneose: () => resolve(clearTimeout(timer)),
        // The library would take a silence for the end of the events.
        eoseTimeout: 2 * PATIENCE_MS,
        onclose: () => {
          hangUp(relay);
          reject();
        },
      });
    });
    await reading;
    isLive = true;
    [this.state, this.#held, this.#failures] = ["open", held, 0];
    if (this.#sent && held.has(this.#sent.digest)) this.#sent = undefined;
    this.#desk.onChange();
  }

  /** @param {number} milliseconds */
  #rest(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.wake = () => resolve(clearTimeout(timer));
    });
  }
}
