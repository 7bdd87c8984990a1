/** @import { Meta, Save, Snapshot, Update } from "../engine/bridge.js" */
/** @import { Loss } from "../store/claim.js" */
import { Claim } from "../store/claim.js";
import { isFinished, readCachedView, writeCachedView } from "../store/saves.js";
import { PlayClock } from "./clock.js";
import { recordResult } from "./device.js";

/**
 * What the engine decides about a save besides its moves.
 * @param {Save} save
 */
const decided = ({ seed, meta }) =>
  JSON.stringify([seed, meta.assisted, meta.extra, meta.summary, meta.table]);

/** Not a timer, which a hidden tab would hold back. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** Keeps one game's save in storage, adding what only the device knows: the time, and moves not yet made. */
export class SaveKeeper {
  #claim;
  #clock;
  /** @type {Snapshot & {staged_picture?: unknown} | undefined} What to paint at the next visit. */
  cachedView;
  /** @type {Promise<unknown> | undefined} A result that fails to be recorded now is recorded at the next visit. */
  resultRecorded;

  /**
   * @param {Save} save
   * @param {AbortSignal} signal
   * @param {(loss: Loss) => void} onLost
   */
  constructor(save, signal, onLost) {
    this.save = save;
    this.cachedView = readCachedView(save);
    this.#clock = new PlayClock(signal);
    this.#claim = new Claim(save.meta.id, signal, onLost);
  }

  /** Waiting for Python is not playing. */
  startClock() {
    this.#clock.lap();
  }

  /**
   * @param {Update} update
   * @returns {boolean} False if another tab has the game.
   */
  keep({ save, snapshot, covered }) {
    const before = this.save;
    const { updated, played_ms, queued, staged } = before.meta;
    this.cachedView = isFinished(save) ? undefined : (covered ?? snapshot);
    const hasMoved = save.moves.length !== before.moves.length;
    if (!hasMoved && decided(save) === decided(before)) return this.#cacheView();

    const playedBefore = played_ms ?? (before.moves.length ? undefined : 0);
    const afterMove = () => ({
      updated: new Date().toISOString(),
      played_ms: playedBefore === undefined ? undefined : playedBefore + this.#clock.lap(),
      queued: undefined,
      staged: undefined,
    });
    if (!this.#write(save, hasMoved ? afterMove() : { updated, played_ms, queued, staged })) return false;
    if (isFinished(save) && !isFinished(before)) this.resultRecorded = this.#recordResult();
    return true;
  }

  async #recordResult() {
    // The engine replays the whole game for it, so a request to show the last moves goes first.
    await nextTask();
    await recordResult(this.save).catch(() => {});
  }

  /** @param {Pick<Meta, "queued" | "staged">} moves Those that the engine has not heard of. */
  note(moves) {
    this.#write(this.save, moves);
  }

  /**
   * @param {Save} save
   * @param {Partial<Meta>} fields
   */
  #write(save, fields) {
    const next = { ...save, meta: { ...save.meta, ...fields, version: this.save.meta.version + 1 } };
    if (!this.#claim.write(next)) return false;
    this.save = next;
    return this.#cacheView();
  }

  #cacheView() {
    const isOurs = this.#claim.check();
    if (isOurs) writeCachedView(this.save, this.cachedView);
    return isOurs;
  }
}
