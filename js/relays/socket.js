/** NIP-01 on a bare socket. The client in nostr-tools takes a silence for the end of a relay's events. */
/** @import { Filter } from "nostr-tools/filter" */
/** @import { NostrEvent } from "nostr-tools/pure" */
import { validateEvent } from "nostr-tools/pure";
import { LONGEST_CONTENT } from "./envelope.js";

const PATIENCE_MS = 8000;
const MOST_RESULTS = 500;

/** A relay's no. The message is its own text. */
export class Refusal extends Error {}

/** @param {unknown} reason */
const refusal = (reason) => new Refusal(typeof reason === "string" ? reason.slice(0, 120) : "");

export class Socket {
  #socket;
  /** @type {Error | undefined} */
  #ending;
  #onEnd;
  #serial = 0;
  /** @type {Map<string, (event: NostrEvent) => void>} */
  #subscriptions = new Map();
  /** @type {Map<string, {settle: (error?: Error) => void, extend: () => void}>} By what the answer will say. */
  #awaited = new Map();

  /**
   * @param {string} url
   * @param {typeof globalThis.WebSocket} WebSocket
   * @param {(why: Error) => void} [onEnd]
   */
  constructor(url, WebSocket, onEnd) {
    this.#onEnd = onEnd;
    this.#socket = new WebSocket(url);
    this.opened = this.#answer("open");
    this.#socket.onopen = () => this.#awaited.get("open")?.settle();
    this.#socket.onerror = this.#socket.onclose = () => this.close();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {Error} why */
  close(why = new Error("closed")) {
    if (this.#ending) return;
    this.#ending = why;
    this.#subscriptions.clear();
    this.#socket.close();
    for (const { settle } of this.#awaited.values()) settle(why);
    this.#onEnd?.(why);
  }

  /** @param {NostrEvent} event */
  publish(event) {
    this.#send("EVENT", event);
    return this.#answer(`OK ${event.id}`);
  }

  /**
   * @param {Filter} filter
   * @param {(event: NostrEvent) => boolean | void} onEvent True if it is progress, and worth more patience.
   * @returns {Promise<() => void>} Once the relay has given what it holds: the way to unsubscribe.
   */
  async subscribe(filter, onEvent) {
    const id = String(++this.#serial);
    this.#subscriptions.set(id, (event) => onEvent(event) && this.#awaited.get(`EOSE ${id}`)?.extend());
    this.#send("REQ", id, filter);
    await this.#answer(`EOSE ${id}`);
    return () => this.#subscriptions.delete(id) && this.#send("CLOSE", id);
  }

  /** @param {Filter} filter */
  async query(filter) {
    /** @type {NostrEvent[]} */
    const events = [];
    const collect = (/** @type {NostrEvent} */ event) =>
      events.length < MOST_RESULTS && events.push(event) > 0;
    const unsubscribe = await this.subscribe({ ...filter, limit: MOST_RESULTS }, collect);
    unsubscribe();
    return events;
  }

  /** @param {unknown[]} message */
  #send(...message) {
    if (!this.#ending) this.#socket.send(JSON.stringify(message));
  }

  /**
   * @param {string} name
   * @returns {Promise<void>}
   */
  #answer(name) {
    return new Promise((resolve, reject) => {
      if (this.#ending) return reject(this.#ending);
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      const settle = (/** @type {Error | undefined} */ error) => {
        clearTimeout(timer);
        this.#awaited.delete(name);
        error ? reject(error) : resolve();
      };
      const extend = () => {
        clearTimeout(timer);
        timer = setTimeout(() => settle(new Error("silent")), PATIENCE_MS);
      };
      this.#awaited.set(name, { settle, extend });
      extend();
    });
  }

  /** @param {unknown} data */
  #receive(data) {
    const [type, id, body, reason] = parse(data);
    if (typeof id !== "string") return;
    if (type === "EVENT" && isEvent(body)) this.#subscriptions.get(id)?.(body);
    else if (type === "EOSE") this.#awaited.get(`EOSE ${id}`)?.settle();
    else if (type === "OK") this.#awaited.get(`OK ${id}`)?.settle(body ? undefined : refusal(reason));
    else if (type === "CLOSED" && this.#subscriptions.has(id)) this.close(refusal(body));
  }
}

/**
 * @param {unknown} data
 * @returns {unknown[]}
 */
function parse(data) {
  try {
    const message = typeof data === "string" && data.length < 2 * LONGEST_CONTENT && JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}

/**
 * @param {any} body
 * @returns {body is NostrEvent}
 */
const isEvent = (body) => validateEvent(body) && body.content.length <= LONGEST_CONTENT;
