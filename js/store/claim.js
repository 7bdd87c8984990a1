/** @import { Save } from "../engine/bridge.js" */
import { claimKey, randomId, saves, writeSave } from "./saves.js";
import { readJson, remove, watchOtherTabs, writeDisposable } from "./storage.js";

/**
 * How a claim is lost: another tab has opened the game, or has replaced or deleted its save.
 * @typedef {"displaced" | "outdated"} Loss
 */

/**
 * The right to write one save. The tab that opened the game last holds it. Unlike a lock, a claim
 * needs no release, so a tab that was killed never keeps a game from opening.
 */
export class Claim {
  #token = randomId();
  #id;
  #onLost;
  /** The save as this tab last read or wrote it. */
  #known;
  #isLost = false;

  /**
   * @param {string} id
   * @param {AbortSignal} signal Ends the claim.
   * @param {(loss: Loss) => void} onLost
   */
  constructor(id, signal, onLost) {
    this.#id = id;
    this.#onLost = onLost;
    this.#known = saves.text(id);
    writeDisposable(claimKey(id), JSON.stringify(this.#token));
    watchOtherTabs((key) => {
      if (key === saves.key(id) && saves.text(id) === null) this.#lose("outdated");
      else if (key === saves.key(id) || key === claimKey(id)) this.check();
    }, signal);
    signal.addEventListener("abort", () => readJson(claimKey(id)) === this.#token && remove(claimKey(id)));
  }

  /** Whether this tab may still write. It asks storage, because a sleeping tab hears no news. */
  check() {
    const holder = readJson(claimKey(this.#id));
    const isOurs = holder === this.#token;
    // A save that has vanished, as when storage is cleared, is simply written again.
    const hasChanged = (saves.text(this.#id) ?? this.#known) !== this.#known;
    if (hasChanged) this.#lose(isOurs ? "outdated" : "displaced");
    else if (holder !== undefined && !isOurs) this.#lose("displaced");
    return !this.#isLost;
  }

  /**
   * @param {Save} save
   * @returns {boolean} False if the claim is lost, and so nothing was written.
   */
  write(save) {
    if (!this.check()) return false;
    writeSave(save);
    this.#known = saves.text(this.#id);
    return true;
  }

  /** @param {Loss} loss */
  #lose(loss) {
    if (this.#isLost) return;
    this.#isLost = true;
    this.#onLost(loss);
  }
}
