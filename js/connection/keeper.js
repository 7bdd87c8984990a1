/** @import { Listing, Meta, Save, Snapshot, Unreadable, Update } from "../engine/bridge.js" */
/** @import { Loss } from "../store/claim.js" */
import { engine } from "../engine/client.js";
import { Claim } from "../store/claim.js";
import { saves } from "../store/saves.js";
import { nextTask } from "../ui/first-paint.js";
import { PlayClock } from "./clock.js";
import { surveySaves } from "./device.js";

/**
 * @typedef {object} Keeper Stores a game as it is played.
 * @property {Save} save
 * @property {Snapshot & {staged_picture?: unknown} | undefined} cachedView What to paint at the next visit.
 * @property {Promise<unknown> | undefined} resultRecorded One that fails now is recorded at the next visit.
 * @property {PlayClock} [clock]
 * @property {typeof engine.call} call
 * @property {(update: Update) => boolean} keep False if another tab has the game.
 * @property {(unplayed: Pick<Meta, "queued" | "staged">) => void} note Moves that the engine has not heard of.
 */

/** @implements {Keeper} */
export class SaveKeeper {
  call = engine.call.bind(engine);
  #claim;
  /** @type {Listing | Unreadable | null | undefined} */
  #listing;
  /** @type {Keeper["cachedView"]} */
  cachedView;
  /** @type {Keeper["resultRecorded"]} */
  resultRecorded;

  /**
   * @param {Save} save
   * @param {AbortSignal} signal
   * @param {(loss: Loss) => void} onLost
   */
  constructor(save, signal, onLost) {
    const { id } = save.meta;
    this.save = save;
    this.cachedView = saves.view(id);
    this.clock = new PlayClock(signal);
    this.#listing = saves.listing(id);
    this.#claim = new Claim(id, signal, onLost);
  }

  /** @param {Update} update */
  keep({ save, listing, snapshot, covered }) {
    const { version, queued, staged } = this.save.meta;
    this.cachedView = listing?.is_finished ? undefined : (covered ?? snapshot);
    if (save.meta.version === version) return this.#cacheView();
    this.#listing = listing;
    const hasMoved = save.moves.length !== this.save.moves.length;
    if (!this.#write(save, hasMoved ? {} : { queued, staged })) return false;
    // The engine replays the whole game for its result, so a request to show the last moves goes first.
    if (listing?.is_finished) this.resultRecorded = nextTask().then(surveySaves).catch(console.error);
    return true;
  }

  /** @param {Pick<Meta, "queued" | "staged">} unplayed */
  note(unplayed) {
    this.#write(this.save, unplayed);
  }

  /**
   * @param {Save} save
   * @param {Pick<Meta, "queued" | "staged">} unplayed
   */
  #write(save, unplayed) {
    const next = { ...save, meta: { ...save.meta, ...unplayed } };
    if (!this.#claim.write(next)) return false;
    this.save = next;
    if (this.#listing) saves.writeListing(this.#listing);
    return this.#cacheView();
  }

  #cacheView() {
    const isOurs = this.#claim.check();
    if (isOurs) saves.writeView(this.save.meta.id, this.cachedView);
    return isOurs;
  }
}
