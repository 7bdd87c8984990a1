/** @import { NostrEvent } from "nostr-tools/pure" */
/** @import { Box, Page } from "./box.js" */
/** @import { Office } from "./post.js" */
import { Copy } from "./copy.js";
import { PAGE, PRESENCE, tagOf } from "./envelope.js";
import { Refusal, Socket } from "./socket.js";

const LONGEST_BACK_OFF_MS = 300_000;
/** A rate limit starts this many doublings further on. */
const LIMIT_DOUBLINGS = 4;
/** A relay may forget, and a socket may die, without a word. */
const PROBE_MS = 60_000;
/** Between others' pages at a relay that balks, which leaves most of 8 events a minute for moves. */
const THRIFT_MS = 20_000;
const PRESENCE_KEEPS_MS = 30_000;
const PAGES_A_QUERY = 12;
/** A relay may cut its answer off at this many events. */
const SURE_RESULTS = 100;
const MOST_QUERIES = 2;
/** How many events may await an answer before one more of this kind has to wait. */
const MOST_SENDING = { own: 8, others: 2 };

const RATE_LIMITED = /^rate-limited/;
const UNWELCOME = /^(blocked|restricted|auth-required|pow)\b/;
/** Relays say it under any prefix. */
const TOO_LARGE = /too (large|long|big)|\b(size|length)\b/i;

/**
 * @typedef {object} Call One connection.
 * @property {Socket} socket
 * @property {boolean} isOpen
 * @property {Box[]} heard The boxes that the live subscription covers.
 * @property {(() => void) | undefined} unsubscribe
 * @property {boolean} isSubscribing
 * @property {WeakSet<Box>} caughtUp
 * @property {number} queries
 * @property {number} sending
 */

/** The line to one relay: it listens, asks what the relay holds, sends what it lacks, and calls again. */
export class Line {
  hasFailed = false;
  #url;
  #office;
  /** @type {Call | undefined} */
  #call;
  /** @type {WeakMap<Page, Copy>} */
  #copies = new WeakMap();
  /** @type {Map<Box, NostrEvent>} */
  #presence = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #pagesAQuery = PAGES_A_QUERY;
  #failures = 0;
  #limits = 0;
  #probes = 0;
  #isThrifty = false;
  #isUnwelcome = false;
  /** When each is next allowed, or due. */
  #at = { call: 0, probe: 0, send: 0, revive: 0 };

  /**
   * @param {string} url
   * @param {Office} office
   */
  constructor(url, office) {
    this.#url = url;
    this.#office = office;
  }

  /** @param {Box} box Once it has caught up, a page that is newly named does not unsettle it. */
  hasAnswered(box) {
    const call = this.#call;
    if (!call?.heard.includes(box)) return false;
    if (!call.caughtUp.has(box) && this.hasGivenAll(box)) call.caughtUp.add(box);
    return call.caughtUp.has(box);
  }

  /** @param {Box} box */
  hasGivenAll(box) {
    return (
      Boolean(this.#call?.heard.includes(box)) && this.#copiesOf([box]).every(({ isFetched }) => isFetched)
    );
  }

  /** @param {Page} page */
  holds(page) {
    return this.#copyOf(page).isHeld;
  }

  /**
   * @param {Box} box
   * @param {NostrEvent} event
   */
  announce(box, event) {
    this.#presence.set(box, event);
  }

  wake() {
    this.#hangUp();
    this.hasFailed = this.#isUnwelcome;
    this.hurry();
  }

  hurry() {
    this.#at.call = this.#at.send = 0;
    for (const { page, delivery } of this.#copiesOf(this.#office.boxes)) {
      if (page.is_own && !page.box.isHeld(page.address)) delivery.retryAt = 0;
    }
  }

  /** Starts whatever is due, and sets a timer for what is not. */
  work() {
    clearTimeout(this.#timer);
    const { boxes, stir } = this.#office;
    const now = this.#office.now();
    for (const [box, { created_at }] of this.#presence) {
      if (!boxes.has(box) || now > created_at * 1000 + PRESENCE_KEEPS_MS) this.#presence.delete(box);
    }
    if (!boxes.size || this.#isUnwelcome) return this.#hangUp();
    if (!this.#call && now >= this.#at.call) this.#connect();
    const call = this.#call;
    if (call?.isOpen) {
      if (now >= this.#at.probe) this.#probe(call);
      this.#listen(call);
      this.#sendWhatIsDue(call, now);
      this.#askWhatIsInDoubt(call);
    }
    const times = [
      ...Object.values(this.#at),
      ...this.#copiesOf(boxes).map((c) => (c.isWanting ? c.sendAt : 0)),
    ];
    const next = Math.min(...times.filter((time) => time > now), now + PROBE_MS);
    this.#timer = setTimeout(stir, next - now);
  }

  #connect() {
    /** @type {Call} */
    let call;
    try {
      const socket = new Socket(
        this.#url,
        this.#office.WebSocket,
        (why) => this.#call === call && this.#fail(why),
      );
      const idle = { isOpen: false, isSubscribing: false, unsubscribe: undefined, queries: 0, sending: 0 };
      call = this.#call = { socket, heard: [], caughtUp: new WeakSet(), ...idle };
    } catch (error) {
      return this.#fail(error);
    }
    for (const copy of this.#copiesOf(this.#office.boxes)) {
      Object.assign(copy, { askFrom: 0, isAsking: false, isFetched: false });
    }
    this.#attempt(call, async () => {
      await call.socket.opened;
      call.isOpen = true;
      this.#at.probe = this.#office.now() + PROBE_MS;
    });
  }

  /**
   * However a step fails, the remedy is to call again.
   * @param {Call} call
   * @param {() => Promise<void>} step
   */
  #attempt(call, step) {
    step()
      .catch((error) => call.socket.close(error))
      .finally(this.#office.stir);
  }

  #hangUp() {
    const call = this.#call;
    this.#call = undefined;
    call?.socket.close();
  }

  /** @param {unknown} why */
  #fail(why) {
    const reason = why instanceof Refusal ? why.message : "";
    if (RATE_LIMITED.test(reason)) this.#failures = Math.max(this.#failures, LIMIT_DOUBLINGS);
    this.#isUnwelcome ||= UNWELCOME.test(reason);
    this.#call = undefined;
    this.hasFailed = true;
    this.#at.call = this.#afterBackOff(this.#failures++);
    this.#office.stir();
  }

  /** @param {number} doublings */
  #afterBackOff(doublings) {
    const { now, random } = this.#office;
    return now() + Math.min(1000 * 2 ** doublings, LONGEST_BACK_OFF_MS) * (1 - random() / 2);
  }

  /**
   * Asks after each table's latest page, and one more in turn.
   * @param {Call} call
   */
  #probe(call) {
    // Only a connection that has lasted counts, or a relay that answers and hangs up would be called without pause.
    this.#failures = 0;
    this.#at.probe = this.#office.now() + PROBE_MS;
    this.#probes++;
    for (const box of call.heard) {
      const copies = this.#copiesOf([box]).sort((a, b) => b.page.keptAt - a.page.keptAt);
      const held = copies.filter(({ isHeld }) => isHeld);
      copies[0]?.doubt();
      held[this.#probes % held.length]?.doubt();
    }
  }

  /** @param {Call} call */
  #listen(call) {
    const boxes = [...this.#office.boxes];
    const isCovered = boxes.length === call.heard.length && boxes.every((box) => call.heard.includes(box));
    if (isCovered || call.isSubscribing) return;
    call.isSubscribing = true;
    this.#attempt(call, async () => {
      const filter = { kinds: [PAGE, PRESENCE], "#x": boxes.map(({ topic }) => topic), limit: 0 };
      const unsubscribe = await call.socket.subscribe(filter, (event) => this.#hear(event));
      call.unsubscribe?.();
      Object.assign(call, { unsubscribe, heard: boxes, isSubscribing: false });
      this.hasFailed = false;
    });
  }

  /** @param {NostrEvent} event */
  #hear(event) {
    for (const box of this.#office.boxes) {
      if (box.topic !== tagOf(event, "x") || !box.receive(event, true)) continue;
      const page = box.pages.get(tagOf(event, "d"));
      if (!page || (event.content === page.event?.content && this.#copyOf(page).delivery.tries)) continue;
      // Passing an event on is not keeping it.
      this.#copyOf(page).doubt(Math.max(0, Math.floor(event.created_at)));
      this.#office.stir();
    }
  }

  /** @param {Call} call */
  #askWhatIsInDoubt(call) {
    while (call.queries < MOST_QUERIES) {
      const doubted = this.#copiesOf(call.heard).filter((copy) => copy.askFrom < Infinity && !copy.isAsking);
      if (!doubted.length) return;
      const news = doubted.filter(({ askFrom, delivery }) => askFrom > 0 || delivery.tries > 0);
      this.#attempt(call, () => this.#ask(call, (news.length ? news : doubted).slice(0, this.#pagesAQuery)));
    }
  }

  /**
   * @param {Call} call
   * @param {Copy[]} copies
   */
  async #ask(call, copies) {
    const since = Math.min(...copies.map(({ askFrom }) => askFrom));
    for (const copy of copies) Object.assign(copy, { askFrom: Infinity, isAsking: true });
    call.queries++;
    const addresses = copies.map(({ page }) => page.address);
    const events = await call.socket.query({ kinds: [PAGE], "#d": addresses, since: since || undefined });
    call.queries--;
    this.#office.stir();
    const versionsOf = (/** @type {Page} */ page) =>
      events
        .filter((event) => tagOf(event, "d") === page.address)
        .map((event) => page.box.receive(event, false));
    const found = await Promise.all(copies.map(({ page }) => Promise.all(versionsOf(page))));
    if (call !== this.#call) return;

    const mayBeCutOff = events.length >= SURE_RESULTS && copies.length > 1;
    if (mayBeCutOff) this.#pagesAQuery = Math.ceil(copies.length / 2);
    for (const [index, copy] of copies.entries()) {
      copy.isAsking = false;
      if (mayBeCutOff) copy.doubt(since);
      else this.#note(copy, found[index], since === 0);
    }
  }

  /**
   * @param {Copy} copy
   * @param {Array<string | null | undefined>} digests
   * @param {boolean} isAll
   */
  #note(copy, digests, isAll) {
    const { page, isHeld: wasHeld, isFetched: wasFetched } = copy;
    copy.digests = new Set(wasHeld && !isAll ? [page.digest] : digests);
    copy.isFetched ||= isAll;
    if (copy.isHeld) Object.assign(copy.delivery, { tries: 0, retryAt: 0 });
    if (copy.isHeld || !wasHeld) return;
    // The relay has forgotten. Other devices may be finding that out too, and it may have forgotten more.
    if (!page.is_own) copy.delivery.retryAt = this.#afterBackOff(2);
    if (!wasFetched) return;
    for (const other of this.#copiesOf(this.#office.boxes)) {
      if (other.isHeld && !other.isAsking) other.doubt();
    }
  }

  /**
   * @param {Call} call
   * @param {number} now
   */
  #sendWhatIsDue(call, now) {
    if (now < this.#at.send) return;
    const wanting = this.#copiesOf(this.#office.boxes).filter(({ isWanting }) => isWanting);
    const due = wanting.filter(({ sendAt }) => sendAt <= now);
    // The latest first, so that a move passes its game's result, and a table that is being moved to a new link.
    const own = due.filter(({ page }) => page.is_own).sort((a, b) => a.page.keptAt - b.page.keptAt);
    for (const copy of own.reverse()) {
      if (call.sending >= MOST_SENDING.own) return;
      this.#send(call, copy);
    }
    for (const copy of due.filter(({ page }) => !page.is_own)) {
      if (call.sending >= MOST_SENDING.others || now < this.#at.revive) return;
      if (this.#isThrifty || copy.delivery.tries) this.#at.revive = now + THRIFT_MS;
      this.#send(call, copy);
    }
    if (wanting.some(({ page, isWanting }) => page.is_own && isWanting)) return;
    for (const event of this.#presence.values()) this.#publish(call, event).then(this.#office.stir);
    this.#presence.clear();
  }

  /**
   * @param {Call} call
   * @param {Copy} copy
   */
  async #send(call, copy) {
    const { page, delivery } = copy;
    const { length } = page.text ?? "";
    const event = page.box.sealed(page);
    delivery.retryAt = this.#afterBackOff(delivery.tries + 1);
    if (!event) return;
    delivery.tries++;
    delivery.isSending = true;
    const reason = await this.#publish(call, event);
    delivery.isSending = false;
    this.#office.stir();
    if (RATE_LIMITED.test(reason)) return;
    if (TOO_LARGE.test(reason)) copy.room = length - 1;
    else if (reason.startsWith("invalid")) delivery.isRefused = true;
    // A relay may say yes and drop an event, or say nothing and keep it.
    else copy.doubt(event.created_at);
  }

  /**
   * @param {Call} call
   * @param {NostrEvent} event
   * @returns {Promise<string>} The relay's reason, if it refused.
   */
  async #publish(call, event) {
    call.sending++;
    const error = await call.socket.publish(event).catch((error) => error);
    call.sending--;
    const reason = error instanceof Refusal ? error.message : "";
    if (!error) this.#limits = 0;
    if (RATE_LIMITED.test(reason)) this.#slowDown();
    else if (UNWELCOME.test(reason) && !TOO_LARGE.test(reason)) call.socket.close(error);
    return reason;
  }

  #slowDown() {
    // Events that went together are refused together, and count once.
    if (this.#office.now() < this.#at.send) return;
    this.#isThrifty = true;
    this.#at.send = this.#afterBackOff(LIMIT_DOUBLINGS + this.#limits++);
    this.#at.revive = this.#at.send + THRIFT_MS;
  }

  /** @param {Page} page */
  #copyOf(page) {
    const copy = this.#copies.get(page) ?? new Copy(page);
    this.#copies.set(page, copy);
    return copy;
  }

  /** @param {Iterable<Box>} boxes */
  #copiesOf(boxes) {
    return [...boxes].flatMap(({ pages }) => [...pages.values()].map((page) => this.#copyOf(page)));
  }
}
