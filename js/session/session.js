/** @import { Meta, Save, Snapshot, Update, Viewer } from "../types.js" */
import { gameInfo } from "../catalogue.js";
import { EngineError, engine } from "../engine/client.js";
import { isFinished, readCachedView, summaryOf, writeCachedView } from "../storage/saves.js";
import { Claim } from "./claim.js";
import { PlayClock } from "./clock.js";
import { people, takesTurnsToLook } from "./seats.js";

const MOST_RETRIES = 2;

/** The session was left, or another tab has its game. Whatever was under way just stops. */
export class SessionEnded extends Error {}

/**
 * One game, open in the engine and kept in storage. Every change is stored before it is shown.
 *
 * Fires `displaced` when another tab takes the game, `outdated` when another tab replaces or deletes its
 * save, and `finished` when a move ends it.
 */
export class Session extends EventTarget {
  /** @type {Snapshot | undefined} The latest, or the cached one until the game is open. */
  snapshot;
  /** @type {[number, string] | undefined} A move made earlier that the engine has not heard of yet. */
  queued;
  isOpen = false;
  /** @type {Claim | undefined} */
  #claim;

  /**
   * @param {Save} save
   * @param {AbortSignal} signal Ends the session.
   * @param {{stored?: boolean, viewer?: Viewer}} [how] Lessons and replays are not stored.
   */
  constructor(save, signal, { stored = true, viewer } = {}) {
    super();
    this.save = save;
    this.signal = signal;
    this.info = gameInfo(save.game);
    this.isStored = stored;
    this.clock = new PlayClock(signal);
    this.engineId = stored ? save.meta.id : `unstored.${save.meta.id}`;
    this.snapshot = stored ? readCachedView(save) : undefined;
    this.queued = stored ? save.meta.queued : undefined;
    /** @type {Viewer} */
    this.viewer = viewer ?? this.#firstViewer();
    if (stored) this.#claim = new Claim(save.meta.id, signal, (loss) => this.dispatchEvent(new Event(loss)));
  }

  get meta() {
    return this.save.meta;
  }

  /**
   * How the table looks to whoever plays this seat.
   * @param {number | null} seat
   * @returns {Viewer}
   */
  viewerFor(seat) {
    return { seat, open: this.meta.open_hands ? people(this.meta.seats) : [] };
  }

  /** Replays the save in the engine, waiting for Python if need be. */
  async open() {
    const update = await this.#retrying(() => this.#load(), false);
    this.isOpen = true;
    // Waiting for Python is not playing.
    this.clock.lap();
    this.snapshot = update.snapshot;
    if (this.save.seed === null || !this.meta.summary) this.#accept(update);
    else this.#cacheView();
    return update;
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  play(seat, move) {
    this.queued = undefined;
    return this.change("play", { seat, move });
  }

  /**
   * Keeps a move until the game is open, even across a reload.
   * @param {number} seat
   * @param {string} move
   */
  queue(seat, move) {
    this.queued = [seat, move];
    this.changeMeta({ queued: this.queued });
  }

  /**
   * Runs an operation that changes the game, and stores the result.
   * @param {string} op
   * @param {object} args
   */
  async change(op, args) {
    /** @type {Update} */
    const update = await this.ask(op, { ...args, viewer: this.viewer });
    this.#accept(update);
    return update;
  }

  /**
   * Looks through other eyes from now on.
   * @param {Viewer} viewer
   */
  async look(viewer) {
    /** @type {Update} */
    const update = await this.ask("look", { viewer });
    this.viewer = viewer;
    this.snapshot = update.snapshot;
    this.#cacheView();
    return update;
  }

  /**
   * One of the game's own queries, answered from a seat's view.
   * @param {string} name
   * @param {object} args
   * @param {number | null} [seat]
   */
  query(name, args, seat = this.viewer.seat) {
    return this.ask("query", { seat, name, arguments: args });
  }

  /**
   * Any operation of the bridge on this game.
   * @param {string} op
   * @param {object} args
   * @returns {Promise<any>}
   */
  ask(op, args) {
    const request = { id: this.engineId, version: this.meta.version, ...args };
    return this.#retrying(() => engine.call(op, request), true);
  }

  /** @param {Partial<Meta>} fields */
  changeMeta(fields) {
    this.#store({ ...this.save, meta: { ...this.meta, ...fields, version: this.meta.version + 1 } });
  }

  /** @returns {Promise<Update>} */
  #load() {
    const { meta, ...record } = this.save;
    return engine.call("open", { id: this.engineId, version: meta.version, record, viewer: this.viewer });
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
        if (retries && needsGame) await this.#load();
        const result = await request();
        if (this.signal.aborted) throw new SessionEnded();
        return result;
      } catch (error) {
        if (this.signal.aborted) throw new SessionEnded();
        const isLost = error instanceof EngineError && ["closed", "crashed"].includes(error.kind);
        if (!isLost || retries === MOST_RETRIES) throw error;
      }
    }
  }

  /** @param {Update} update */
  #accept({ version, record, snapshot, assisted }) {
    const wasFinished = isFinished(this.save);
    this.snapshot = snapshot;
    const playedBefore = this.meta.played_ms ?? (this.save.moves.length ? undefined : 0);
    const meta = {
      ...this.meta,
      version: Math.max(version, this.meta.version + 1),
      updated: new Date().toISOString(),
      assisted: this.meta.assisted || Boolean(assisted),
      played_ms: playedBefore === undefined ? undefined : playedBefore + this.clock.lap(),
      summary: summaryOf(snapshot.view),
      queued: undefined,
      staged: undefined,
    };
    if (!this.#store({ ...record, meta })) throw new SessionEnded();
    if (isFinished(this.save) && !wasFinished) this.dispatchEvent(new Event("finished"));
  }

  /**
   * @param {Save} save
   * @returns {boolean} False if another tab has the game.
   */
  #store(save) {
    if (this.#claim && !this.#claim.write(save)) return false;
    this.save = save;
    this.#cacheView();
    return true;
  }

  #cacheView() {
    if (!this.#claim?.check()) return;
    const isWorthKeeping = !isFinished(this.save) && !this.hidesHands;
    writeCachedView(this.save, isWorthKeeping ? this.snapshot : undefined);
  }

  /** Whether a cover screen must come between one person's hand and the next. */
  get hidesHands() {
    return takesTurnsToLook(this.meta) && !this.info.real_time;
  }

  #firstViewer() {
    if (this.hidesHands) return this.viewerFor(null);
    return this.viewerFor(this.snapshot?.view.seat ?? people(this.meta.seats)[0] ?? 0);
  }
}
