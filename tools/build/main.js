// Writes the site to dist/, or to $CARDTABLE_DIST. Run it through ./build.sh, which installs what it needs.

import path from "node:path";
import { bundlePyodide, bundleWorker } from "./bundles.js";
import { hashedName, integrity, ROOT, read, writeSite } from "./files.js";
import { notices } from "./notices.js";
import { buildPython, describeMicropip } from "./python.js";
import { buildSingleFile } from "./single-file.js";
import { buildSite } from "./site.js";
import { buildLanguages } from "./words.js";

/**
 * What the site and the one-file build are both made from.
 * @typedef {object} Ingredients
 * @property {import("./files.js").Files} engineFiles
 * @property {import("./words.js").Translation[]} translations
 * @property {import("../../js/words/languages.js").Language[]} languages
 * @property {object} globals
 * @property {string} notices
 */

/** @returns {Promise<Ingredients>} */
async function gather() {
  const [{ pageData, firstPages, stdlib, wheel }, pyodide, worker, { languages, translations }] =
    await Promise.all([buildPython(), bundlePyodide(), bundleWorker(), buildLanguages()]);
  const engineFiles = new Map();
  /**
   * @param {{name: string, bytes: Uint8Array}} file
   * @param {string} [place] Outside `runtime/` if it changes with our own code.
   */
  function describe({ name, bytes }, place = `runtime/${name}`) {
    const url = hashedName(place, bytes);
    engineFiles.set(url, Buffer.from(bytes));
    return { name, url, size: bytes.length, integrity: integrity(bytes) };
  }
  const globals = {
    PAGE_DATA: pageData,
    LANGUAGES: languages,
    FIRST_PAGES_FILE: describe(firstPages, "app/first-pages.json"),
    // The slowest first.
    ENGINE_FILES: {
      wasm: describe({ name: "pyodide.wasm", bytes: read("node_modules/pyodide/pyodide.asm.wasm") }),
      pyodide: describe({ name: "pyodide.js", bytes: pyodide }),
      stdlib: describe(stdlib),
      wheel: describe(wheel, "app/cardtable.whl"),
    },
    WORKER_SOURCE: worker,
  };
  return { engineFiles, translations, languages, globals, notices: notices(await describeMicropip()) };
}

try {
  const folder = path.resolve(ROOT, process.env.CARDTABLE_DIST || "dist");
  const ingredients = await gather();
  const { build, files } = await buildSite(ingredients);
  writeSite(folder, new Map([["cardtable.html", await buildSingleFile(ingredients, build)], ...files]));
  console.log(`Built ${build} in ${folder}`);
} catch (error) {
  // Node would print the line that threw, and in Pyodide that line is a megabyte long.
  console.error(`The build failed. ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
