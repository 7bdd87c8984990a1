// Runs Python. It asks the network for nothing: the page hands it every file, already checked.

import { installEngine } from "./install.js";

/** @import { FromWorker, LoadedFiles, ToWorker } from "./protocol.js" */

/** @type {(request: string) => string} */
let handle;

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/** @param {unknown} error */
const giveUp = (error) => send({ type: "broken", detail: String(error) });

/** @param {LoadedFiles} files */
async function startPython(files) {
  const script = URL.createObjectURL(new Blob([files.pyodide.bytes], { type: "text/javascript" }));
  const { loadPyodide, createPyodideModule, lockFileContents } = await import(script);
  URL.revokeObjectURL(script);

  // Pyodide has no option for the bytes of its wasm or its standard library: it can only fetch them.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(files.wasm.bytes, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.stdlib.bytes);

  // If the wasm will not run here, Pyodide only logs a warning and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const instance = instantiate(...given);
    instance.catch(giveUp);
    return instance;
  };

  return loadPyodide({
    indexURL: "memory:/",
    packageBaseUrl: "memory:/",
    createPyodideModule,
    lockFileContents,
  });
}

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (typeof data === "string") {
      send({ type: "reply", json: handle(data) });
    } else {
      const pyodide = await startPython(data);
      // For the browser's console, the tests and the benchmarks.
      Object.assign(globalThis, { pyodide });
      handle = await installEngine(pyodide, data);
      send({ type: "ready" });
    }
  } catch (error) {
    giveUp(error);
  }
});
