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

/**
 * esbuild makes a chunk for each set of entry points that share code, which would cut the lobby's script into
 * dozens. With every lazy module importing all of that script, it stays one file.
 * @type {import("esbuild").Plugin}
 */
const keepMainWhole = {
  name: "keep-main-whole",
  setup(build) {
    build.onResolve({ filter: /^\./ }, ({ kind, path: file, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "lazy", path: path.relative(ROOT, path.resolve(resolveDir, file)) }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path: file }) => ({
      contents: `import "./${MAIN}"; export * from "./${file}";`,
      resolveDir: ROOT,
    }));
  },
};

/**
 * @typedef {object} Chunk
 * @property {string} name What the other chunks import it as.
 * @property {string} label For its name on the site.
 * @property {string} text
 * @property {string[]} needs The chunks that it cannot run without, but for the main one.
 */

/**
 * The page's script, as all that js/main.js imports statically and the chunks that `import()` brings.
 * @param {Record<string, unknown>} globals
 * @returns {Promise<{main: Chunk, lazy: Chunk[]}>}
 */
export async function bundleSplitApp(globals) {
  const { outputFiles, metafile } = await esbuild.build({
    ...COMMON,
    entryPoints: [MAIN],
    define: defines(globals),
    splitting: true,
    outdir: ".",
    metafile: true,
    plugins: [keepMainWhole],
  });
  const outputs = Object.entries(metafile.outputs);
  const [mainName] = outputs.find(([, { inputs }]) => MAIN in inputs) ?? [];
  const chunks = outputs
    // The entry point is left with nothing to do but import the main chunk, which the page can do itself.
    .filter(([name, { entryPoint }]) => name === mainName || entryPoint !== MAIN)
    .map(([name, { imports }]) => ({
      name,
      label: name.replace(/-\w+\.js$/, ""),
      text: outputFiles.find((file) => path.basename(file.path) === name)?.text ?? "",
      // esbuild has an entry point import every chunk that it needs, however indirectly.
      needs: imports
        .filter(({ kind, path }) => kind === "import-statement" && path !== mainName)
        .map(({ path }) => path),
    }));
  const main = chunks.find(({ name }) => name === mainName);
  if (!main || main.needs.length) throw new Error("The lobby's script did not come out as one file.");
  return {
    main: { ...main, label: "main", text: guarded(main.text) },
    lazy: chunks.filter((chunk) => chunk !== main),
  };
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
