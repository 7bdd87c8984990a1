/** @import { NostrEvent } from "nostr-tools/pure" */
/** @import { Channel } from "./envelope.js" */
/** @import { Office } from "./post.js" */
import { getPublicKey, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { fingerprint, seal, tagOf, unseal } from "./envelope.js";

/** Time for another device to deliver its own news, before this one does it too. */
const GRACE_MS = 3000;
/** Relays refuse what is dated 900 s ahead by their clocks, which are not quite the site's. */
const FURTHEST_AHEAD_SECONDS = 800;
/** Some refuse what is dated long ago. */
const STALE_SECONDS = 600;
const TEXTS_A_READ = 32;
const MOST_REMEMBERED = 8192;

/** @typedef {(texts: string[]) => Promise<Array<string | null>>} Read Gives each one's digest, or null if dropped. */
/** @typedef {import("../engine/bridge.js").PostedPage} Kept */
/** @typedef {Kept & {box: Box, keptAt: number, dueAt: number, lastDate: number, event?: NostrEvent}} Page */

/** One table's pages: what relays should hold, and the reading of what they give. */
export class Box {
  /** @type {Map<string, Page>} In the order that they were named. */
  pages = new Map();
  #channel;
  #author;
  #read;
  #office;
  /** @type {Map<string, Promise<string | null>>} By fingerprint, with the longest unseen first. */
  #digests = new Map();
  /** @type {{text: string, isLive: boolean, resolve: (digest: Promise<string | null>) => void}[]} */
  #unread = [];
  #isReading = false;

  /**
   * @param {Channel} channel
   * @param {Read} read
   * @param {Office} office
   */
  constructor(channel, read, office) {
    this.topic = channel.topic;
    this.#channel = channel;
    this.#author = getPublicKey(hexToBytes(channel.key));
    this.#read = read;
    this.#office = office;
  }

  /** Whether some relay is listening, and has been caught up with. */
  get isReached() {
    return this.#office.lines.some((line) => line.hasAnswered(this));
  }

  /** Whether all that some relay holds has been read, of the pages that were named just now too. */
  get isComplete() {
    return this.#office.lines.some((line) => line.hasGivenAll(this));
  }

  /** Whether some relay has neither answered nor failed yet. */
  get isCalling() {
    return this.#office.lines.some((line) => !line.hasFailed && !line.hasAnswered(this));
  }

  get haveAllAnswered() {
    return this.isComplete && this.#office.lines.every((line) => line.hasGivenAll(this));
  }

  /**
   * Whether the page, as it is now, has been read back from some relay.
   * @param {string} address
   */
  isHeld(address) {
    const page = this.pages.get(address);
    return page !== undefined && this.#office.lines.some((line) => line.holds(page));
  }

  /** All of the above, to compare. */
  get status() {
    const held = [...this.pages.values()].map(({ address, digest }) => this.isHeld(address) && digest);
    return [this.topic, this.isReached, this.isComplete, this.isCalling, this.haveAllAnswered, held].join();
  }

  /** @param {Kept[]} pages */
  keep(pages) {
    const keptAt = this.#office.now();
    for (const { address, text, digest, days, is_own } of pages) {
      const known = this.pages.get(address);
      const isSame = known?.digest === digest && (known.text === null) === (text === null);
      if (isSame && (known.is_own || !is_own)) continue;
      const dueAt = is_own ? 0 : keptAt + GRACE_MS * (0.75 + this.#office.random() / 2);
      const news = { address, text, digest, days, is_own, keptAt, dueAt, event: undefined };
      this.pages.set(address, Object.assign(known ?? { box: this, lastDate: 0 }, news));
    }
    this.#office.stir();
  }

  /** @param {string[]} addresses */
  drop(addresses) {
    for (const address of addresses) this.pages.delete(address);
    this.#office.stir();
  }

  /** @param {string} text For whoever is listening now. */
  announce(text) {
    const event = seal(this.#channel, text, this.#seconds());
    this.#remember(fingerprint(event), Promise.resolve(null));
    for (const line of this.#office.lines) line.announce(this, event);
    this.#office.stir();
  }

  /**
   * @param {Page} page
   * @returns {NostrEvent | undefined} The same for every relay. Undefined until the clock allows a later date.
   */
  sealed(page) {
    const now = this.#seconds();
    if (page.event && page.event.created_at > now - STALE_SECONDS) return page.event;
    const lead = page.lastDate - now;
    if (lead === FURTHEST_AHEAD_SECONDS) return undefined;
    // A greater lead means that the clock has been put back, and waiting would take too long.
    page.lastDate = lead < 0 || lead > FURTHEST_AHEAD_SECONDS ? now : page.lastDate + 1;
    page.event = seal(this.#channel, /** @type {string} */ (page.text), page.lastDate, page);
    this.#remember(fingerprint(page.event), Promise.resolve(page.digest));
    return page.event;
  }

  /**
   * @param {NostrEvent} event
   * @param {boolean} isLive
   * @returns {Promise<string | null> | undefined} Its digest. Undefined for rubbish.
   */
  receive(event, isLive) {
    const page = this.pages.get(tagOf(event, "d"));
    const print = fingerprint(event);
    let digest = this.#digests.get(print);
    if (!digest) {
      const text = unseal(this.#channel, event);
      if (text === undefined) return undefined;
      digest = new Promise((resolve) => this.#unread.push({ text, isLive, resolve }));
      // A page that came before its name did may make sense once it is asked for.
      const isEarly = !page && tagOf(event, "d");
      const forget = () => this.#digests.delete(print);
      digest.then((found) => found === null && isEarly && forget(), forget);
      queueMicrotask(() => this.#readOn());
    }
    this.#remember(print, digest);
    if (page && event.pubkey === this.#author) this.#noteDate(page, event);
    return digest;
  }

  /**
   * An earlier visit, or another tab, may have used a date that the next event has to pass.
   * @param {Page} page
   * @param {NostrEvent} event
   */
  #noteDate(page, event) {
    const [date, now] = [event.created_at, this.#seconds()];
    const isInTheWay = date >= (page.event?.created_at ?? Math.max(now, page.lastDate + 1));
    if (!isInTheWay || date > now + FURTHEST_AHEAD_SECONDS || event.id === page.event?.id) return;
    // The secret vouches for the content only, and this is rare enough to afford a signature's check.
    if (verifyEvent(event)) [page.lastDate, page.event] = [date, undefined];
  }

  async #readOn() {
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#unread.length) {
      const batch = this.#unread.sort((a, b) => +b.isLive - +a.isLive).splice(0, TEXTS_A_READ);
      const read = async () =>
        this.#office.boxes.has(this) ? this.#read(batch.map(({ text }) => text)) : [];
      const digests = read();
      for (const [index, { resolve }] of batch.entries()) resolve(digests.then((all) => all[index] ?? null));
      await Promise.allSettled([digests]);
    }
    this.#isReading = false;
  }

  /**
   * @param {string} print
   * @param {Promise<string | null>} digest
   */
  #remember(print, digest) {
    this.#digests.delete(print);
    this.#digests.set(print, digest);
    const [oldest] = this.#digests.keys();
    if (this.#digests.size > MOST_REMEMBERED) this.#digests.delete(oldest);
  }

  #seconds() {
    return Math.floor(this.#office.now() / 1000);
  }
}
