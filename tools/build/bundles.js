// Everything that goes through esbuild.

import path from "node:path";
import * as esbuild from "esbuild";
import { courts } from "./courts.js";
import { cached, ROOT, read } from "./files.js";

/** @import { Files } from "./files.js" */

/** @satisfies {esbuild.BuildOptions} */
const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  minify: true,
  write: false,
  format: "esm",
  // js/guard.js turns away anything older, and index.html names these.
  target: ["chrome112", "firefox128", "safari16.4"],
  legalComments: "none",
  logLevel: "warning",
};

/** @param {Record<string, unknown>} values */
const defines = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]));

/** @param {esbuild.BuildOptions} options */
async function bundleScript(options) {
  const { outputFiles } = await esbuild.build({ ...COMMON, ...options, write: false });
  return outputFiles.map((output) => output.text).join("");
}

export const bundleWorker = () => bundleScript({ entryPoints: ["js/engine/worker.js"] });

export const bundlePost = () => bundleScript({ entryPoints: ["js/relays/index.js"] });

/** @param {object[]} LANGUAGES */
export const bundleGuard = (LANGUAGES) =>
  bundleScript({
    entryPoints: ["js/guard.js"],
    format: "iife",
    target: "es5",
    define: defines({ LANGUAGES }),
  });

/** @param {{build: string, entries: object[]}} precache */
export const bundleServiceWorker = (precache) =>
  bundleScript({
    entryPoints: ["js/sw.js"],
    format: "iife",
    define: defines({ PRECACHE: precache, "process.env.NODE_ENV": "production" }),
  });

/** Pyodide's JavaScript as one module, with a lock file that lists no packages. */
export function bundlePyodide() {
  const { info } = JSON.parse(String(read("node_modules/pyodide/pyodide-lock.json")));
  const contents = `
    export { loadPyodide } from "pyodide/pyodide.mjs";
    export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
    export const lockFileContents = ${JSON.stringify({ info, packages: {} })};`;
  const inputs = [
    read("node_modules/pyodide/package.json"),
    esbuild.version,
    JSON.stringify(COMMON),
    contents,
  ];
  return cached("pyodide", inputs, () =>
    bundleScript({ stdin: { contents, resolveDir: ROOT }, external: ["node:*", "ws"], logLevel: "error" }),
  );
}

/**
 * The page's script. It runs only if js/guard.js has accepted the browser, and then says that it has run.
 * @param {Record<string, unknown>} globals the values declared in js/globals.d.ts
 */
export const bundleApp = (globals) =>
  bundleScript({
    entryPoints: ["js/main.js"],
    define: defines(globals),
    banner: { js: 'if(!("tooOld" in document.documentElement.dataset)){' },
    footer: { js: 'document.documentElement.dataset.started=""}' },
  });

/**
 * The style sheet, and the pictures and fonts that go beside it unless they are inside it.
 * @param {"file" | "dataurl"} loader
 * @returns {Promise<{css: string, assets: Files}>}
 */
export async function bundleStyles(loader) {
  const { outputFiles } = await esbuild.build({
    ...COMMON,
    entryPoints: ["assets/styles/main.css"],
    outdir: "app",
    loader: { ".woff2": loader, ".svg": loader, ".png": loader },
    plugins: [courts(loader)],
  });
  const assets = new Map(
    outputFiles.map((output) => [path.basename(output.path), Buffer.from(output.contents)]),
  );
  const css = String(assets.get("main.css"));
  assets.delete("main.css");
  return { css, assets };
}
