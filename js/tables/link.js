/** @import { Operations, PostedPage, TableUpdate, TableView } from "../engine/bridge.js" */
/** @import { Post } from "../relays/post.js" */
import { relays } from "../connection/relays.js";
import { EngineError, engine } from "../engine/client.js";
import { watchOtherTabs, writeText } from "../store/storage.js";
import { readCachedTable, TABLE, tableTexts, writeCachedTable } from "../store/tables.js";
import { post, site } from "./post.js";
import { next } from "./waiting.js";

const MOST_RETRIES = 2;
/** How long a chore is left to the device whose move it follows. */
const CHORE_GRACE_MS = 3000;
/** A trouble that passes sooner than this is not worth a word. */
const TROUBLE_MS = { "catching-up": 400, other: 2000 };

/**
 * @typedef {"" | "off" | "catching-up" | "offline" | "offline-unsent" | "unsent"} Trouble
 * @typedef {{[Op in keyof Operations]: Operations[Op]["request"] extends {code: string} ? Op : never}[keyof Operations]} TableOp
 */

/**
 * Joins one table in the engine to storage and to the relays. It fires `change` when its view or its
 * connection has changed, and only once any change is stored.
 */
export class TableLink extends EventTarget {
  /** @type {TableView | undefined} The latest, or the cached one until the engine has the table. */
  view;
  isOpen = false;
  /** Whether the pages being read were waiting at a relay, and not sent just now. */
  isCatchingUp = false;
  /** @type {Trouble} */
  trouble = "";
  /** @type {ReturnType<Post["open"]> | undefined} */
  box;
  /** @type {Promise<unknown> | undefined} */
  #opened;
  /** @type {Record<string, string>} What this tab last read from storage or wrote there. */
  #known = {};
  /** @type {Map<string, PostedPage>} */
  #pages = new Map();
  /** @type {TableUpdate["channel"] | undefined} */
  #channel;
  /** @type {Set<AbortSignal>} */
  #listeners = new Set();
  /** @type {AbortController | undefined} */
  #listening;
  /** @type {Record<string, Promise<unknown> | undefined>} By operation. */
  #underWay = {};
  /** @type {Record<string, ReturnType<typeof setTimeout> | undefined>} */
  #timers = {};

  /** @param {string} code */
  constructor(code) {
    super();
    this.code = code;
    this.view = readCachedTable(code);
    watchOtherTabs((key) => key.startsWith(TABLE + code) && this.isOpen && this.takeInStorage());
  }

  /** Whether some relay has given all that it holds, and will pass on whatever comes. */
  get isReached() {
    return Boolean(this.box?.isReached);
  }

  /** @param {string} id */
  game(id) {
    return this.view?.games.find((game) => game.id === id);
  }

  /**
   * Runs an operation on this table. A worker that has restarted gets the table again from storage.
   * @template {TableOp} Op
   * @param {Op} op
   * @param {Omit<Operations[Op]["request"], "code">} args
   * @returns {Promise<Operations[Op]["reply"]>} Rejects with an EngineError.
   */
  async call(op, args) {
    for (let retries = 0; ; retries++) {
      this.#opened ??= this.#open();
      const opened = this.#opened;
      try {
        await opened;
        /** @type {any} */
        const reply = await engine.call(op, /** @type {any} */ ({ ...args, code: this.code }));
        if (reply.view) this.accept(reply);
        return reply;
      } catch (error) {
        const isLost = error instanceof EngineError && ["closed", "crashed"].includes(error.kind);
        if (!isLost || retries === MOST_RETRIES) throw error;
        if (this.#opened === opened) this.#opened = undefined;
      }
    }
  }

  /**
   * Keeps the table up to date with the relays until the signal ends.
   * @param {AbortSignal} signal
   */
  listen(signal) {
    if (signal.aborted || this.#listeners.has(signal)) return;
    this.#listeners.add(signal);
    signal.addEventListener("abort", () => {
      this.#listeners.delete(signal);
      // The next screen may well want it too.
      setTimeout(() => this.#listeners.size || this.#hangUp());
    });
    if (!this.#listening) this.#connect();
  }

  /**
   * Stores an update, and then sends and shows it.
   * @param {TableUpdate} update
   */
  accept({ writes, view, channel, pages, dropped }) {
    // What another tab has stored is read before it is written over, and merged in afterwards.
    if (writes.length) this.takeInStorage();
    for (const { key, text } of writes) {
      writeText(key, text);
      if (text === null) delete this.#known[key];
      else if (key.startsWith(TABLE + this.code)) this.#known[key] = text;
    }
    for (const page of pages) this.#pages.set(page.address, page);
    for (const address of dropped) this.#pages.delete(address);
    const hasNewKey = this.#channel && this.#channel.key !== channel.key;
    [this.view, this.#channel, this.isOpen] = [view, channel, true];
    this.box?.keep(pages);
    this.box?.drop(dropped);
    if (hasNewKey && this.box) {
      this.#hangUp();
      this.#connect();
    }
    this.#after("cache", 0, () => writeCachedTable(this.code, this.view?.is_kept ? this.view : undefined));
    this.#review();
  }

  /** Merges in whatever another tab, or an import, has stored. */
  takeInStorage() {
    const [before, now] = [this.#known, tableTexts(this.code)];
    const changed = Object.keys({ ...before, ...now }).filter((key) => before[key] !== now[key]);
    this.#known = now;
    const texts = Object.fromEntries(changed.map((key) => [key, now[key] ?? null]));
    if (changed.length) this.call("open_table", { texts, is_afresh: false }).catch(console.error);
  }

  async #open() {
    // Opening imports and replays its games, so whatever a screen asks for while Python starts goes first.
    while (engine.status.state !== "ready") await next(engine, "change");
    this.#known = tableTexts(this.code);
    this.accept(await engine.call("open_table", { code: this.code, texts: this.#known, is_afresh: true }));
  }

  async #connect() {
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    site.addEventListener("change", () => this.#review(), { signal });
    const [line] = await Promise.all([post(), this.call("look_at_table", {}).catch(console.error)]);
    if (line && this.#channel && !signal.aborted) {
      /** @param {string[]} texts */
      const read = async (texts) => {
        this.isCatchingUp = !this.isReached;
        const heard = await this.call("hear_pages", { texts }).finally(() => (this.isCatchingUp = false));
        return heard.digests;
      };
      this.box = line.open(this.#channel, read, signal);
      line.addEventListener("change", () => this.#review(), { signal });
      this.box.keep([...this.#pages.values()]);
    }
    this.#review();
  }

  #hangUp() {
    this.#listening?.abort();
    this.#listening = this.box = undefined;
    this.#review();
  }

  /** Tells the engine what the relays have done, and does its chores. */
  #review() {
    const is_online = this.isReached;
    if (this.isOpen && is_online !== this.view?.is_online)
      this.once("note_connection", { is_online, clock_ahead_ms: site.clockAheadMs });
    const held = [...this.#pages.values()].filter(
      ({ is_own, address }) => is_own && this.box?.isHeld(address),
    );
    const digests = Object.fromEntries(held.map(({ address, digest }) => [address, digest]));
    if (held.length) this.once("note_delivered", { digests });

    const chores = this.isOpen && this.view?.chores;
    if (chores === "now") this.once("do_chores", { are_overdue: false });
    const doOverdue = chores === "soon" && is_online && (() => this.once("do_chores", { are_overdue: true }));
    this.#after("chores", CHORE_GRACE_MS * (1 + Math.random() / 2), doOverdue);

    const trouble = this.#trouble;
    if (!trouble || this.trouble) this.trouble = trouble;
    const show = () => {
      this.trouble = this.#trouble;
      this.dispatchEvent(new Event("change"));
    };
    const kind = trouble === "catching-up" ? trouble : "other";
    this.#after("trouble", TROUBLE_MS[kind], trouble !== this.trouble && show);
    this.dispatchEvent(new Event("change"));
  }

  /** @returns {Trouble} */
  get #trouble() {
    const { box, view } = this;
    if (relays.status.isOff) return "off";
    if (!this.#listening) return "";
    if (box?.isReached) return view?.has_unsent ? "unsent" : "";
    if (box ? box.isCalling : !site.isUnreachable) return this.isOpen ? "catching-up" : "";
    return view?.has_unsent ? "offline-unsent" : "offline";
  }

  /** @type {(...request: Parameters<TableLink["call"]>) => Promise<unknown>} Unless such a one is under way. */
  once(op, args) {
    // One that fails is not tried again, or it would fail for ever.
    this.#underWay[op] ??= this.call(op, args).then(
      () => delete this.#underWay[op] && this.#review(),
      console.error,
    );
    return this.#underWay[op];
  }

  /**
   * Sets a timer unless it is running already, or stops it if there is nothing to do.
   * @param {string} name
   * @param {number} milliseconds
   * @param {(() => void) | false} act
   */
  #after(name, milliseconds, act) {
    if (!act) this.#timers[name] = void clearTimeout(this.#timers[name]);
    else
      this.#timers[name] ??= setTimeout(() => {
        this.#timers[name] = undefined;
        act();
      }, milliseconds);
  }
}
