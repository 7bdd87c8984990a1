// Inlined at the top of the page, for a browser that is too old and for when the page's own script or
// styles fail to load. The usual cause of that is a cached index.html that names files which a newer
// deployment has deleted. It must build as ES5, and esbuild cannot turn `let` or `const` into that.

import { fetchCatalogue, firstLanguage, languageInAddress, translatePage } from "./words/languages.js";

var root = document.documentElement;
var stylesMissing = false;

/** Registered properties came in Safari 16.4 and Firefox 128, and animation-composition in Chrome 112. */
function isNewEnough() {
  return (
    typeof CSS !== "undefined" && "registerProperty" in CSS && CSS.supports("animation-composition", "add")
  );
}

/** The page's script would have done this. */
function translate() {
  var file = (languageInAddress() || firstLanguage(navigator.languages))?.file;
  if (file) fetchCatalogue(file).then(translatePage, () => null);
}

/** @param {string} id */
function show(id) {
  var notice = /** @type {HTMLElement} */ (document.getElementById(id));
  notice.removeAttribute("hidden");
  if ("fetch" in window && !root.hasAttribute("data-started")) translate();
  return notice;
}

/** @param {Event} event */
function noteMissingStyles(event) {
  // The first sheet is the page's own. A lazy import answers for the other.
  if (event.target === document.querySelector("link[rel=stylesheet]")) stylesMissing = true;
}

/** Gets fresh copies past the browser's cache, which may hold the bad ones. */
function retry() {
  var files = Array.from(document.querySelectorAll("[integrity]"), (element) =>
    fetch(element.getAttribute("src") || element.getAttribute("href") || "", { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => null),
  );
  Promise.all(files).then(() => location.reload());
}

function checkStarted() {
  if (root.hasAttribute("data-started") && !stylesMissing) return;
  var visit = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0];
  if (visit && visit.type !== "reload") return retry();
  show("not-started").getElementsByTagName("button")[0]?.addEventListener("click", retry);
}

if (isNewEnough()) {
  addEventListener("error", noteMissingStyles, true);
  addEventListener("load", checkStarted);
} else {
  // The page's script then stops itself with an error: see `guarded` in tools/build/bundles.js.
  root.setAttribute("data-too-old", "");
  addEventListener("error", (event) => event.preventDefault());
  addEventListener("DOMContentLoaded", () => show("too-old"));
}
