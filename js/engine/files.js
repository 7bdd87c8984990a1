// Where the engine's bytes come from: the site, or in the one-file build the page itself.

import { msg } from "../words/catalogue.js";
import { Watchdog } from "./watchdog.js";

/** @import { EngineFile, LoadedFile, Part } from "./protocol.js" */
/**
 * @template Loaded
 * @typedef {(file: EngineFile, onBytes: (count: number) => void) => Promise<Loaded>} Loader
 */

const STALL_SECONDS = 30;

/**
 * Kept for the life of the page, so that neither Retry nor a new worker needs the network for them.
 * @type {Map<string, Promise<LoadedFile | WebAssembly.Module>>}
 */
const loads = new Map();
/** @type {Map<string, number>} */
const received = new Map();
/** Files that have failed once, of which the browser's own cache may hold the bad copy. */
const suspect = new Set();

/**
 * Rejects with an error whose message is fit for a player.
 * @param {(part: Part, file: LoadedFile | WebAssembly.Module) => void} onFile
 * @param {(fraction: number) => void} onProgress
 */
export function loadEngineFiles(onFile, onProgress) {
  const files = Object.values(ENGINE_FILES);
  const total = sum(files.map(({ size }) => size));
  const report = () => onProgress(sum(files.map(({ url }) => received.get(url) ?? 0)) / total);
  return Promise.all(
    Object.entries(ENGINE_FILES).map(async ([part, file]) => {
      onFile(/** @type {Part} */ (part), await loadOnce(file, report));
    }),
  );
}

/**
 * Rejects likewise.
 * @returns {Promise<Record<string, import("./bridge.js").FirstPages>>}
 */
export async function loadFirstPages() {
  const { bytes } = /** @type {LoadedFile} */ (await loadOnce(FIRST_PAGES_FILE, () => {}));
  return JSON.parse(new TextDecoder().decode(bytes));
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}

/**
 * @param {EngineFile} file
 * @param {() => void} report
 */
function loadOnce(file, report) {
  /** @param {number} count */
  const onBytes = (count) => {
    received.set(file.url, count);
    report();
  };
  const load =
    loads.get(file.url) ??
    loadAfresh(file, onBytes).catch((error) => {
      loads.delete(file.url);
      received.delete(file.url);
      suspect.add(file.url);
      throw error;
    });
  loads.set(file.url, load);
  return load;
}

/** @type {Loader<LoadedFile | WebAssembly.Module>} */
async function loadAfresh(file, onBytes) {
  const compiled = file === ENGINE_FILES.wasm && (await compileKept(file).catch(() => undefined));
  if (compiled) {
    onBytes(file.size);
    return compiled;
  }
  return { name: file.name, bytes: await (SINGLE_FILE ? unpack : download)(file, onBytes) };
}

/**
 * Where the service worker serves its checked copy of a file; empty if there is no service worker yet.
 * A browser saves what it compiles for the next visit only if it reads the code from an address itself.
 * @param {EngineFile} file
 */
export const keptAddress = ({ url }) =>
  !SINGLE_FILE && navigator.serviceWorker?.controller ? new URL(url, document.baseURI).href : "";

/**
 * Only a copy that is in the cache already, since a download has to show its progress.
 * @param {EngineFile} file
 */
async function compileKept(file) {
  const address = keptAddress(file);
  if (!address) return undefined;
  return WebAssembly.compileStreaming(fetch(address, { cache: "only-if-cached", mode: "same-origin" }));
}

/** @type {Loader<LoadedFile["bytes"]>} */
async function download(file, onBytes) {
  const stalled = new AbortController();
  const watchdog = new Watchdog(() => stalled.abort());
  watchdog.allow(STALL_SECONDS);
  const named = { file: file.name };
  let response;
  let bytes;
  try {
    const cache = suspect.has(file.url) ? "reload" : "default";
    response = await fetch(file.url, { cache, signal: stalled.signal });
    if (response.ok && response.body) {
      bytes = await readChecked(response.body, file, (count) => {
        watchdog.allow(STALL_SECONDS);
        onBytes(count);
      });
    }
  } catch {
    throw new Error(msg("The download of {file} stopped. Check your connection.", named));
  } finally {
    watchdog.stop();
  }
  if (bytes) return bytes;
  if (response.ok) throw new Error(msg("The file {file} arrived damaged.", named));
  if (response.status === 404) {
    throw new Error(
      msg("The file {file} is missing from the site. If Retry does not help, reload the page.", named),
    );
  }
  throw new Error(
    msg("The site could not send {file} (error {status}).", { ...named, status: response.status }),
  );
}

/** @type {Loader<LoadedFile["bytes"]>} */
async function unpack(file, onBytes) {
  const bytes = await fetch(document.getElementById(file.url)?.textContent ?? "data:,")
    .then(({ body }) => body && readChecked(body.pipeThrough(new DecompressionStream("gzip")), file, onBytes))
    .catch(() => null);
  if (!bytes) throw new Error(msg("This copy of Card Table is damaged. Please download it again."));
  return bytes;
}

/**
 * The stream's bytes, or null if they are not exactly the file's. Its MIME type does not matter.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {EngineFile} file
 * @param {(count: number) => void} onBytes
 */
async function readChecked(stream, file, onBytes) {
  const bytes = new Uint8Array(file.size);
  const reader = stream.getReader();
  let count = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (count + chunk.value.length > file.size) {
      await reader.cancel();
      return null;
    }
    bytes.set(chunk.value, count);
    count += chunk.value.length;
    onBytes(count);
  }
  return count === file.size && (await hashMatches(bytes, file.integrity)) ? bytes : null;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} integrity
 */
async function hashMatches(bytes, integrity) {
  // Browsers offer no hashing over plain http, as on a home network. There the size has to do.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
}
