// Everything that goes through esbuild.

import path from "node:path";
import * as esbuild from "esbuild";
import { courts } from "./courts.js";
import { cached, ROOT, read, sources } from "./files.js";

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

const MAIN = "js/main.js";

/**
 * The page's script runs only if js/guard.js has accepted the browser, and then says that it has run.
 * @param {string} script
 */
const guarded = (script) =>
  `if("tooOld"in document.documentElement.dataset)throw"too old";${script}document.documentElement.dataset.started=""`;

/**
 * The page's script in one piece, lazy imports and all.
 * @param {Record<string, unknown>} globals the values declared in js/globals.d.ts
 */
export const bundleWholeApp = async (globals) =>
  guarded(await bundleScript({ entryPoints: [MAIN], define: defines(globals) }));

// Not those in JSDoc comments, which have a star earlier in the line.
const LAZY_IMPORT = /import(?<!\*.*)\("(\.[^"]+)"\)/g;

/**
 * @param {string} importer
 * @param {string} file as the importer names it
 */
const fromRoot = (importer, file) => `./${path.relative(ROOT, path.resolve(ROOT, importer, "..", file))}`;

/**
 * esbuild makes a chunk for each set of imports that share code, which comes to dozens. This leads every
 * `import()` to one module instead, which has each lazy module under its path.
 * @type {import("esbuild").Plugin}
 */
const oneLazyChunk = {
  name: "one-lazy-chunk",
  setup(build) {
    const modules = [...sources("js")].flatMap(([name, text]) =>
      name.endsWith(".js")
        ? [...String(text).matchAll(LAZY_IMPORT)].map(([, file]) => fromRoot(`js/${name}`, file))
        : [],
    );
    const exported = [...new Set(modules)].map((file) => `export * as "${file}" from "${file}";`);
    build.onLoad({ filter: /\.js$/ }, ({ path: importer }) => ({
      contents: String(read(importer)).replace(
        LAZY_IMPORT,
        (_, file) => `import("lazy").then((all) => all["${fromRoot(importer, file)}"])`,
      ),
    }));
    build.onResolve({ filter: /^lazy$/ }, () => ({ namespace: "lazy", path: "lazy" }));
    // It imports all of the lobby's script, or that would be cut in two.
    build.onLoad({ filter: /./, namespace: "lazy" }, () => ({
      contents: `import "./${MAIN}"; ${exported.join("")}`,
      resolveDir: ROOT,
    }));
  },
};

/**
 * The page's script, as all that js/main.js imports statically and all that `import()` brings.
 * Each has the name by which the other imports it.
 * @param {Record<string, unknown>} globals
 */
export async function bundleSplitApp(globals) {
  const { outputFiles, metafile } = await esbuild.build({
    ...COMMON,
    entryPoints: [MAIN],
    define: defines(globals),
    splitting: true,
    outdir: ".",
    metafile: true,
    plugins: [oneLazyChunk],
  });
  // The third is the entry point, left with nothing to do but import the main chunk, as the page can itself.
  if (outputFiles.length !== 3) throw new Error("The page's script did not come out in two parts.");
  const [main, lazy] = [MAIN, "lazy:lazy"].map((input) => {
    const [name = ""] = Object.entries(metafile.outputs).find(([, { inputs }]) => input in inputs) ?? [];
    return { name, text: outputFiles.find((file) => path.basename(file.path) === name)?.text ?? "" };
  });
  return { main: { ...main, text: guarded(main.text) }, lazy };
}

/**
 * The two style sheets, and the pictures and fonts that go beside them unless they are inside them.
 * @param {"file" | "dataurl"} loader
 * @returns {Promise<{css: string, lazyCss: string, assets: Files}>}
 */
export async function bundleStyles(loader) {
  const { outputFiles } = await esbuild.build({
    ...COMMON,
    entryPoints: ["assets/styles/main.css", "assets/styles/lazy.css"],
    outdir: "app",
    loader: { ".woff2": loader, ".svg": loader, ".png": loader },
    plugins: [courts(loader)],
  });
  const assets = new Map(
    outputFiles.map((output) => [path.basename(output.path), Buffer.from(output.contents)]),
  );
  const [css, lazyCss] = ["main.css", "lazy.css"].map((name) => {
    const text = String(assets.get(name));
    assets.delete(name);
    return text;
  });
  return { css, lazyCss, assets };
}
