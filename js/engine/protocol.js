// What the build, the page and the worker agree on.

/**
 * @typedef {"pyodide" | "wasm" | "stdlib" | "micropip" | "wheel"} Part
 * @typedef {{name: string, url: string, size: number, integrity: string}} EngineFile
 * @typedef {{name: string, bytes: Uint8Array<ArrayBuffer>}} LoadedFile
 * @typedef {Record<Part, LoadedFile>} LoadedFiles
 */

/**
 * The page sends the files once, and after `ready` any number of requests, which are answered in order.
 * @typedef {LoadedFiles | string} ToWorker
 * @typedef {{type: "ready"} | {type: "reply", json: string} | {type: "broken", detail: string}} FromWorker
 */

export {};
