// The page's side of the engine: starts Python in a worker, passes calls to it and replaces it if it dies.

import { msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";
import { keptAddress, loadEngineFiles } from "./files.js";
import { Watchdog } from "./watchdog.js";

/**
 * @import { Failure, Operations } from "./bridge.js"
 * @import { Message } from "../words/messages.js"
 * @import { FromWorker } from "./protocol.js"
 * @typedef {{state: "loading" | "ready" | "failed", progress: number, cause: string}} EngineStatus
 * @typedef {Failure["kind"] | "crashed"} ErrorKind
 * @typedef {{request: string, resolve: (result: any) => void, reject: (error: EngineError) => void}} Call
 */

// Both are many times what a slow phone needs.
const START_SECONDS = 120;
const CALL_SECONDS = 30;
// This many crashes close together would otherwise go on for ever.
const CRASH_LIMIT = 3;
const CRASH_MEMORY_MS = 5 * 60_000;
// The rest of the progress bar stands for starting Python.
const DOWNLOAD_SHARE = 0.9;

export class EngineError extends Error {
  /** @param {{kind: ErrorKind, code?: string, message: Message}} details */
  constructor({ kind, code = "", message }) {
    super(plain(message));
    /** The same, with any cards in it still to be shown as cards. */
    this.words = message;
    this.name = "EngineError";
    this.kind = kind;
    this.code = code;
  }
}

/**
 * Whether the engine has turned down a file, a link or a set-up. The message then tells a player why.
 * @param {unknown} error
 * @returns {error is EngineError}
 */
export const isRefusal = (error) => error instanceof EngineError && error.kind === "bad";

/** Fires `change` when its status does. */
class Engine extends EventTarget {
  /** @type {EngineStatus} */
  status = { state: "loading", progress: 0, cause: "" };
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Call[]} Unanswered calls, oldest first. While the engine is ready, the worker has them all. */
  #calls = [];
  /** @type {number[]} */
  #crashTimes = [];
  #watchdog = new Watchdog(() => this.#onBroken("It took too long."));

  /** Starts the engine unless it is running already. After a failure, this is Retry. */
  start() {
    if (this.#worker) return;
    this.#crashTimes = [];
    this.#launch();
  }

  /**
   * Runs an operation of `cardtable.bridge`, waiting first if the engine is not ready.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} args
   * @returns {Promise<Operations[Op]["reply"]>} rejects with an EngineError
   */
  call(op, args) {
    return new Promise((resolve, reject) => {
      const request = JSON.stringify({ ...args, op });
      this.#calls.push({ request, resolve, reject });
      if (this.status.state !== "ready") return;
      this.#worker?.postMessage(request);
      if (this.#calls.length === 1) this.#watchOldestCall();
    });
  }

  async #launch() {
    if (typeof WebAssembly !== "object") {
      this.#fail(msg("This browser has WebAssembly switched off, and the games need it."));
      return;
    }
    // The files take longest, and starting a worker holds the page up.
    const loading = loadEngineFiles(
      (part, file) => worker.postMessage({ part, file }),
      (fraction) => {
        if (this.status.state === "loading") this.#enter("loading", fraction * DOWNLOAD_SHARE);
      },
    );
    const worker = new Worker(workerUrl(), { type: "module", name: "engine" });
    this.#worker = worker;
    this.#enter("loading", 0);
    worker.onmessage = ({ data }) => this.#onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#onBroken(event.message ?? "");
    };
    try {
      await loading;
      if (this.#worker === worker) this.#watchdog.allow(START_SECONDS);
    } catch (error) {
      if (this.#worker === worker) this.#fail(/** @type {Error} */ (error).message);
    }
  }

  #dropWorker() {
    this.#watchdog.stop();
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  /** @param {FromWorker} message */
  #onMessage(message) {
    if (message.type === "broken") {
      this.#onBroken(message.detail);
    } else if (message.type === "ready") {
      for (const { request } of this.#calls) this.#worker?.postMessage(request);
      this.#watchOldestCall();
      this.#enter("ready", 1);
    } else {
      const call = this.#calls.shift();
      this.#watchOldestCall();
      const { ok, error } = JSON.parse(message.json);
      if (error) call?.reject(new EngineError(error));
      else call?.resolve(ok);
    }
  }

  #watchOldestCall() {
    if (this.#calls.length > 0) this.#watchdog.allow(CALL_SECONDS);
    else this.#watchdog.stop();
  }

  /** @param {string} detail */
  #onBroken(detail) {
    console.warn("The engine stopped.", detail);
    this.#dropWorker();
    if (this.status.state !== "ready") {
      this.#fail(
        msg("The games could not start in this browser. It may be short of memory, or need updating."),
      );
      return;
    }
    const crash = new EngineError({ kind: "crashed", message: { typed: `The engine stopped. ${detail}` } });
    for (const call of this.#calls.splice(0)) call.reject(crash);
    const now = performance.now();
    this.#crashTimes = [...this.#crashTimes.filter((time) => now - time < CRASH_MEMORY_MS), now];
    if (this.#crashTimes.length < CRASH_LIMIT) this.#launch();
    else this.#fail(msg("The game keeps stopping. Your moves are saved. Closing other tabs may help."));
  }

  /** @param {string} cause */
  #fail(cause) {
    this.#dropWorker();
    this.#enter("failed", 0, cause);
  }

  /**
   * @param {EngineStatus["state"]} state
   * @param {number} progress
   */
  #enter(state, progress, cause = "") {
    document.documentElement.dataset.engine = state;
    // Whole percentages, so that listeners do not redraw for every packet.
    const status = { state, progress: Math.floor(progress * 100) / 100, cause };
    if (state === this.status.state && status.progress === this.status.progress) return;
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}

/** @type {string | undefined} */
let workerBlobUrl;

function workerUrl() {
  // A message would not reach the worker until the page had finished its first paint.
  const source = `const KEPT_SCRIPT = ${JSON.stringify(keptAddress(ENGINE_FILES.pyodide))};${WORKER_SOURCE}`;
  // A page opened from a file has no origin, and may not start a module worker from a blob.
  if (location.protocol === "file:") return `data:text/javascript,${encodeURIComponent(source)}`;
  workerBlobUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return workerBlobUrl;
}

export const engine = new Engine();
// For the browser's console, the tests and the benchmarks.
Object.assign(globalThis, { cardtableEngine: engine });
