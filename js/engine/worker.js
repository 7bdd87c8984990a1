// Runs Python. It needs no network: the page hands it every file, already checked.

import { installEngine } from "./install.js";
import { isAppleWebKit } from "./platform.js";
import { avoidWasmGc } from "./wasm-gc.js";

/** @import { FromWorker, LoadedFile, Part, ToWorker } from "./protocol.js" */

/** @type {(request: string) => string} */
let handle;
/** @type {Map<Part, (file: any) => void>} */
const awaited = new Map();

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** @param {unknown} error */
const giveUp = (error) => send({ type: "broken", detail: String(error) });

/**
 * @template {Part} P
 * @param {P} part
 * @returns {Promise<LoadedFile | (P extends "wasm" ? WebAssembly.Module : never)>}
 */
const arrival = (part) => new Promise((resolve) => awaited.set(part, resolve));

/** @param {LoadedFile} script */
function importBytes({ bytes }) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  // In a page opened from a file, WebKit can neither import nor read a blob.
  return import(url)
    .catch(() => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`))
    .finally(() => URL.revokeObjectURL(url));
}

/** @param {Promise<LoadedFile>} script */
const importPyodide = async (script) =>
  (KEPT_SCRIPT && (await import(KEPT_SCRIPT).catch(() => undefined))) || importBytes(await script);

/** @param {LoadedFile} file */
const gunzip = ({ bytes }) =>
  new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();

async function startPython() {
  const [script, wasm, stdlib] = [arrival("pyodide"), arrival("wasm"), arrival("stdlib").then(gunzip)];

  // Pyodide has no option for its wasm or the bytes of its standard library: it can only fetch them.
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".wasm") ? null : await stdlib);
  WebAssembly.instantiateStreaming = (_, imports) => {
    const started = wasm.then(async (given) => {
      const module = given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given.bytes);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    });
    // If the wasm will not run here, Pyodide only logs a warning and then waits for ever.
    started.catch(giveUp);
    return started;
  };

  if (isAppleWebKit) avoidWasmGc();
  const { loadPyodide, ...options } = await importPyodide(script);
  return loadPyodide({ ...options, indexURL: "memory:/", packageBaseUrl: "memory:/" });
}

async function start() {
  const [pyodide, wheel] = await Promise.all([startPython(), arrival("wheel")]);
  // For the browser's console, the tests and the benchmarks.
  Object.assign(globalThis, { pyodide });
  handle = await installEngine(pyodide, wheel);
  send({ type: "ready" });
}

addEventListener("message", (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (typeof data === "string") send({ type: "reply", json: handle(data) });
    else awaited.get(data.part)?.(data.file);
  } catch (error) {
    giveUp(error);
  }
});

start().catch(giveUp);
