import { randomId, saveKey } from "../storage/saves.js";
import { DISPOSABLE, readJson, remove, watchOtherTabs, writeJson } from "../storage/store.js";

/**
 * The right to write one save. The tab that opened the game last holds it. Unlike a lock, a claim
 * needs no release, so a tab that was killed never keeps a game from opening.
 */
export class Claim {
  #token = randomId();
  #key;
  #isLost = false;

  /**
   * @param {string} id
   * @param {AbortSignal} signal Ends the claim.
   * @param {() => void} onLost
   */
  constructor(id, signal, onLost) {
    this.#key = `${DISPOSABLE}claim.${id}`;
    this.onLost = onLost;
    writeJson(this.#key, this.#token);
    watchOtherTabs((key) => key === this.#key && this.check(), signal);
    // The other tab's claim may not have fitted, or it may have imported or deleted the game.
    watchOtherTabs(
      (key) => key === saveKey(id) && readJson(this.#key) !== this.#token && this.lose(),
      signal,
    );
    signal.addEventListener("abort", () => readJson(this.#key) === this.#token && remove(this.#key));
  }

  /** Whether this tab may still write. */
  check() {
    const holder = readJson(this.#key);
    if (holder !== undefined && holder !== this.#token) this.lose();
    return !this.#isLost;
  }

  lose() {
    if (this.#isLost) return;
    this.#isLost = true;
    this.onLost();
  }
}
