// What the build, the page and the worker agree on.

/**
 * @typedef {"pyodide" | "wasm" | "stdlib" | "wheel"} Part
 * @typedef {{name: string, url: string, size: number, integrity: string}} EngineFile
 * @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} LoadedFile
 */

/**
 * The page sends each file as it arrives, and after `ready` any number of requests, answered in order.
 * The wasm may come compiled.
 * @typedef {{part: Part, file: LoadedFile | WebAssembly.Module} | string} ToWorker
 * @typedef {{type: "ready"} | {type: "reply", json: string} | {type: "broken", detail: string}} FromWorker
 */

export {};
