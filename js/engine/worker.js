// Runs Python. It asks the network for nothing: the page hands it every file, already checked.

import { installEngine } from "./install.js";

/** @import { FromWorker, LoadedFile, Part, ToWorker } from "./protocol.js" */

/** @type {(request: string) => string} */
let handle;
/** @type {Map<Part, (file: LoadedFile) => void>} */
const awaited = new Map();

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** @param {unknown} error */
const giveUp = (error) => send({ type: "broken", detail: String(error) });

/**
 * @param {Part} part
 * @returns {Promise<LoadedFile>}
 */
const arrival = (part) => new Promise((resolve) => awaited.set(part, resolve));

/** @param {LoadedFile} script */
function importModule({ bytes }) {
  const url = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  // In a page opened from a file, WebKit can neither import nor read a blob.
  return import(url)
    .catch(() => import(`data:text/javascript,${encodeURIComponent(new TextDecoder().decode(bytes))}`))
    .finally(() => URL.revokeObjectURL(url));
}

async function startPython() {
  const [script, wasm, stdlib] = [arrival("pyodide"), arrival("wasm"), arrival("stdlib")];

  // Pyodide has no option for the bytes of its wasm or its standard library: it can only fetch them.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response((await wasm).bytes, { headers: { "Content-Type": "application/wasm" } })
      : new Response((await stdlib).bytes);

  // If the wasm will not run here, Pyodide only logs a warning and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(giveUp);
    return instance;
  };

  const { loadPyodide, ...options } = await importModule(await script);
  return loadPyodide({ ...options, indexURL: "memory:/", packageBaseUrl: "memory:/" });
}

async function start() {
  const [pyodide, micropip, wheel] = await Promise.all([
    startPython(),
    arrival("micropip"),
    arrival("wheel"),
  ]);
  // For the browser's console, the tests and the benchmarks.
  Object.assign(globalThis, { pyodide });
  handle = await installEngine(pyodide, { micropip, wheel });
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
