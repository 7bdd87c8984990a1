/** @import { Listing, Operations, Save, Snapshot, Update } from "../engine/bridge.js" */
/** @import { Keeper } from "./keeper.js" */
import { EngineError, engine } from "../engine/client.js";
import { randomId } from "../store/saves.js";

const MOST_RETRIES = 2;

/**
 * @template {keyof Operations} Op
 * @typedef {Omit<Operations[Op]["request"], "id" | "sequence">} Arguments
 */
/** @typedef {"play" | "deal" | "play_bot" | "take_back" | "undo" | "hand_over" | "cover" | "catch_up"} Change */

/** The table was left, or another tab has its game. Whatever was under way just stops. */
export class Disconnected extends Error {}

/**
 * The page's line to one session in the engine. Where the game is kept, a change is stored before it is shown,
 * and then `update` is fired.
 */
export class Connection extends EventTarget {
  id = randomId();
  sequence = 0;
  isOpen = false;
  /** @type {Save | undefined} */
  #save;
  /** @type {Listing | null} */
  listing = null;
  #opening;

  /**
   * @param {AbortSignal} signal Ends it.
   * @param {(connection: Connection) => Promise<Update>} opening Opens the session, as it last stood.
   * @param {Keeper} [keeper] Lessons and replays have none.
   */
  constructor(signal, opening, keeper) {
    super();
    this.signal = signal;
    this.#opening = opening;
    this.keeper = keeper;
    /** @type {Snapshot | undefined} The latest, or the cached one until the game is open. */
    this.snapshot = keeper?.cachedView;
    /** A seat's move that is laid out on the table but not yet made. */
    this.staged = keeper?.save.meta.staged;
  }

  get save() {
    const save = this.keeper?.save ?? this.#save;
    if (!save) throw new Error("The game is not open yet.");
    return save;
  }

  /** Waits for Python if need be. */
  async open() {
    const update = this.accept(await this.#retrying(() => this.#opening(this), false));
    this.isOpen = true;
    // Waiting for Python is not playing.
    this.keeper?.clock?.lap();
    return update;
  }

  /**
   * An operation that does not depend on how the game stands.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Arguments<Op>} args
   * @returns {Promise<Operations[Op]["reply"]>}
   */
  ask(op, args) {
    const request = /** @type {any} */ ({ ...args, id: this.id, at_table_ms: this.keeper?.clock?.lap() });
    return this.#retrying(() => (this.keeper ?? engine).call(op, request), true);
  }

  /**
   * An operation that is refused as stale if the game moves on first.
   * @template {Change | "think" | "hint" | "query"} Op
   * @param {Op} op
   * @param {Arguments<Op>} args
   */
  askNow(op, args) {
    return this.ask(op, { ...args, sequence: this.sequence });
  }

  /**
   * @template {Change} Op
   * @param {Op} op
   * @param {Arguments<Op>} args
   */
  async change(op, args) {
    return this.accept(await this.askNow(op, args));
  }

  /**
   * Stores an update. It must be done with each one before it is shown.
   * @param {Update} update
   */
  accept(update) {
    if (update.sequence !== this.sequence) this.staged = undefined;
    [this.sequence, this.#save, this.snapshot] = [update.sequence, update.save, update.snapshot];
    this.listing = update.listing;
    if (this.keeper && !this.keeper.keep(update)) throw new Disconnected();
    this.dispatchEvent(new Event("update"));
    return update;
  }

  /** @param {[number, string] | undefined} staged */
  stage(staged) {
    this.staged = staged;
    this.keeper?.note({ staged });
  }

  /**
   * A worker that has restarted, or has forgotten the game, gets it again from the last good save.
   * @template T
   * @param {() => Promise<T>} request
   * @param {boolean} needsGame
   */
  async #retrying(request, needsGame) {
    for (let retries = 0; ; retries++) {
      try {
        if (retries && needsGame) await this.#opening(this);
        const result = await request();
        if (this.signal.aborted) throw new Disconnected();
        return result;
      } catch (error) {
        if (this.signal.aborted) throw new Disconnected();
        const isLost = error instanceof EngineError && ["closed", "crashed"].includes(error.kind);
        if (!isLost || retries === MOST_RETRIES) throw error;
      }
    }
  }
}
