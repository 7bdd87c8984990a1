// The site as it is hosted.

import { bundleGuard, bundleServiceWorker, bundleSplitApp, bundleStyles } from "./bundles.js";
import { fingerprint, hashedName, integrity, read } from "./files.js";
import { page } from "./page.js";

/**
 * @import { Files } from "./files.js"
 * @import { Ingredients } from "./main.js"
 */

// Bundles are made with this in place of the build's name, which depends on them.
const BUILD_PLACEHOLDER = "__CARDTABLE_BUILD__";

/**
 * It lies two folders down, and names the same app.
 * @param {Record<string, any>} manifest
 * @param {import("../../js/words/catalogue.js").Catalogue} catalogue
 */
function translatedManifest({ description, icons, ...manifest }, { language, messages }) {
  const translated = {
    ...manifest,
    lang: language,
    description: messages[description] ?? description,
    start_url: "../../",
    scope: "../../",
    icons: icons.map((/** @type {{src: string}} */ icon) => ({ ...icon, src: `../../${icon.src}` })),
  };
  return Buffer.from(JSON.stringify(translated));
}

/**
 * @param {Ingredients} ingredients
 * @returns {Promise<{build: string, files: Files}>}
 */
export async function buildSite({ engineFiles, translations, languages, globals, notices }) {
  /** @type {Files} */
  const hashed = new Map(engineFiles);
  /**
   * @param {string} name
   * @param {string | Buffer} content
   */
  const add = (name, content) => {
    const url = hashedName(name, Buffer.from(content));
    hashed.set(url, Buffer.from(content));
    return url;
  };

  const [{ css, lazyCss, assets }, app, guard] = await Promise.all([
    bundleStyles("file"),
    bundleSplitApp({ ...globals, BUILD: BUILD_PLACEHOLDER, SINGLE_FILE: false }),
    bundleGuard(languages),
  ]);
  for (const [name, content] of assets) hashed.set(`app/${name}`, content);

  /** @param {string} name */
  const icon = (name) => add(`app/${name}`, read(`assets/icons/${name}`));
  const manifest = JSON.parse(String(read("assets/manifest.webmanifest")));
  for (const entry of manifest.icons) entry.src = icon(entry.src.replace("icons/", ""));
  const links = [
    `<link rel="icon" type="image/svg+xml" href="${icon("icon.svg")}">`,
    `<link rel="apple-touch-icon" href="${icon("icon-180.png")}">`,
    '<link rel="manifest" href="manifest.webmanifest">',
    `<link rel="stylesheet" href="${add("app/main.css", css)}" integrity="${integrity(css)}">`,
  ];

  const build = fingerprint(
    app.main.text,
    app.lazy.text,
    lazyCss,
    guard,
    notices,
    JSON.stringify(manifest),
    page({ inlineScripts: [], head: links }),
  );
  // The two scripts name each other, so neither can be named for its finished text.
  const [main, lazy] = Object.entries(app).map(([part, { text }]) => {
    const url = `app/${part}-${build}.js`;
    const finished = text
      .replaceAll(app.main.name, `main-${build}.js`)
      .replaceAll(app.lazy.name, `lazy-${build}.js`)
      .replaceAll(BUILD_PLACEHOLDER, build);
    hashed.set(url, Buffer.from(finished));
    return { url, integrity: integrity(finished) };
  });
  /** @type {import("../../js/engine/lazy.js").LazyFiles} */
  const lazyFiles = {
    script: lazy,
    styles: { url: add("app/lazy.css", lazyCss), integrity: integrity(lazyCss) },
  };
  const head = [
    `<script>${guard}</script>`,
    ...links,
    `<script type="module" src="${main.url}" integrity="${main.integrity}"></script>`,
    `<script type="application/json" id="lazy-files">${JSON.stringify(lazyFiles)}</script>`,
  ];
  /** @type {Files} */
  const fixed = new Map([
    ["index.html", page({ inlineScripts: [guard], head })],
    ["manifest.webmanifest", Buffer.from(JSON.stringify(manifest))],
    ["notices.txt", Buffer.from(notices)],
  ]);
  for (const { catalogue, url, json } of translations) {
    hashed.set(url, Buffer.from(json));
    fixed.set(`words/${catalogue.language}/manifest.webmanifest`, translatedManifest(manifest, catalogue));
  }

  // A revision keeps two builds' copies of a file apart in the cache, where its name does not.
  const entries = [...fixed, ...hashed].map(([url, content]) => ({
    url,
    integrity: integrity(content),
    revision: fixed.has(url) ? fingerprint(content) : null,
  }));
  const serviceWorker = Buffer.from(await bundleServiceWorker({ build, entries }));
  // The site's owner may edit relays.json, so it is no part of the build that the service worker keeps.
  const files = new Map([...hashed, ...fixed, ["sw.js", serviceWorker]]);
  return { build, files: files.set("relays.json", read("assets/relays.json")) };
}
