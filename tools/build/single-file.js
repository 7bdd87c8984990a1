// The whole app as one HTML file, for playing with no server.

import { gzipSync } from "node:zlib";
import { bundleGuard, bundleStyles, bundleWholeApp } from "./bundles.js";
import { cached, read } from "./files.js";
import { page } from "./page.js";

/**
 * Text that the browser keeps but does not run. The page reads it in place of a file.
 * @param {string} id
 * @param {string} text
 */
const block = (id, text) => `<script type="text/plain" id="${id}">${text}</script>`;

/**
 * @param {import("./main.js").Ingredients} ingredients
 * @param {string} build
 */
export async function buildSingleFile({ engineFiles, translations, languages, globals, notices }, build) {
  const [{ css, lazyCss }, app, guard] = await Promise.all([
    bundleStyles("dataurl"),
    bundleWholeApp({ ...globals, BUILD: build, SINGLE_FILE: true }),
    bundleGuard(languages),
  ]);
  const body = [block("notices.txt", notices), ...translations.map(({ url, json }) => block(url, json))];
  for (const [url, content] of engineFiles) {
    const packed = await cached("gzip", [content], async () => gzipSync(content, { level: 9 }));
    body.push(block(url, `data:application/gzip;base64,${packed.toString("base64")}`));
  }
  const head = [
    `<script>${guard}</script>`,
    `<link rel="icon" href="data:image/svg+xml;base64,${read("assets/icons/icon.svg").toString("base64")}">`,
    `<style>${css}${lazyCss}</style>`,
    `<script type="module">${app}</script>`,
  ];
  return page({ inlineScripts: [guard, app], scriptSources: "blob: data:", head, body });
}
