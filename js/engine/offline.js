// The page's side of the service worker: says when the site works offline and when an update is waiting.

import { engine } from "./client.js";

/** Fires `change` when its status may have changed. */
class Offline extends EventTarget {
  status = { ready: SINGLE_FILE, updateWaiting: false, updateNeeded: false };
  /** The whole app as one file to download, or null if this is that file. */
  singleFileUrl = SINGLE_FILE ? null : "cardtable.html";
  noticesUrl = SINGLE_FILE ? embeddedNotices() : "notices.txt";

  #started = false;
  #updating = false;
  #workerChanged = false;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;

  start() {
    if (this.#started || SINGLE_FILE || !navigator.serviceWorker) return;
    this.#started = true;
    navigator.serviceWorker.onmessage = ({ source, data }) =>
      data.build && this.#onReport(/** @type {ServiceWorker} */ (source), data);
    navigator.serviceWorker.oncontrollerchange = () => {
      this.#workerChanged = true;
      if (this.#updating) location.reload();
      else this.#check();
    };
    // An installed app may stay open for weeks, so look again whenever the player comes back.
    document.addEventListener("visibilitychange", () => this.#refresh());
    addEventListener("online", () => this.#refresh());
    engine.addEventListener("change", () => this.#refresh());
    this.#refresh();
  }

  /** The site has moved on, and no longer has a part of this build that the page needs. */
  requireUpdate() {
    this.status.updateNeeded = true;
    this.dispatchEvent(new Event("change"));
  }

  /** Reloads the page into the newer build. */
  applyUpdate() {
    const waiting = this.#registration?.waiting;
    this.#updating = true;
    if (waiting) waiting.postMessage("take-over");
    else location.reload();
  }

  async #refresh() {
    // Once the engine has its files, the service worker can copy them from the browser's own cache.
    if (engine.status.state === "loading" || document.hidden) return;
    try {
      this.#registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
      this.#registration.onupdatefound = () => this.#check();
      this.#check();
      await this.#registration.update();
    } catch {
      // There is no network, or the browser allows no service worker. Neither stops a game.
    }
  }

  /** Asks each service worker which build it holds, and whether it holds all of it. */
  #check() {
    const { installing, waiting, active } = this.#registration ?? {};
    if (installing) installing.onstatechange = () => this.#check();
    for (const worker of active ? [active, waiting] : []) {
      worker?.postMessage({ language: document.documentElement.lang });
      worker?.postMessage("check");
    }
  }

  /**
   * @param {ServiceWorker} worker
   * @param {{build: string, complete: boolean}} report
   */
  #onReport(worker, { build, complete }) {
    const isOurs = build === BUILD;
    if (worker.state === "installed") {
      // After a forced reload, the build that is waiting is the one already running here.
      if (isOurs) worker.postMessage("take-over");
      else this.status.updateWaiting = true;
    } else if (worker.state !== "redundant") {
      this.status.ready = complete;
      // Another tab has taken an update, which leaves this page behind.
      if (this.#workerChanged && !isOurs) this.status.updateWaiting = true;
    }
    this.dispatchEvent(new Event("change"));
  }
}

function embeddedNotices() {
  const text = document.getElementById("notices.txt")?.textContent ?? "";
  return URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}

export const offline = new Offline();
