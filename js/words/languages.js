// Which languages there are, and their files. js/guard.js uses this too, so it must build as ES5.
/** @import { Catalogue } from "./catalogue.js" */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} name In itself.
 * @property {string[]} serves The browser languages that get it, in lower case.
 * @property {{url: string, integrity: string}} [file] Its catalogue. English needs none.
 */

/**
 * The first of these that the page has. English is `LANGUAGES[0]`.
 * @param {readonly unknown[]} tags Such as `bs` or `hr-HR`.
 * @returns {Language | undefined}
 */
export function firstLanguage(tags) {
  /** @param {string} tag */
  var serving = (tag) => LANGUAGES.find((language) => language.serves.indexOf(tag) >= 0);
  return tags
    .map((tag) => String(tag).toLowerCase())
    .map((tag) => serving(tag) || serving(tag.split("-")[0]))
    .find(Boolean);
}

/** What `lang=` says, anywhere in the address. */
export function languageInAddress() {
  return firstLanguage([/[?&;]lang=([\w-]+)/.exec(location.href)?.[1]]);
}

/**
 * The one-file build has it in the page.
 * @param {NonNullable<Language["file"]>} file
 * @param {AbortSignal} [signal]
 * @returns {Promise<Catalogue>}
 */
export function fetchCatalogue(file, signal) {
  var block = document.getElementById(file.url);
  if (block) return Promise.resolve(String(block.textContent)).then(JSON.parse);
  return fetch(file.url, { integrity: file.integrity, signal }).then((response) => response.json());
}

/**
 * Translates index.html's own words. Each element keeps its English in `data-words`.
 * @param {Catalogue} catalogue
 */
export function translatePage(catalogue) {
  document.documentElement.lang = catalogue.language;
  document.querySelectorAll("[data-words]").forEach((/** @type {any} */ element) => {
    var where = element.content ? "content" : "textContent";
    element.dataset.words ||= element[where];
    element[where] = catalogue.messages[element.dataset.words] || element.dataset.words;
  });
}
