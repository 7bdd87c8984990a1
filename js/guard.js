// Inlined at the top of index.html, for when the page's own script or styles fail to load.
// The usual cause is a cached index.html that names files which a newer deployment has deleted.
// It must parse in browsers too old for the rest.

let stylesMissing = false;

addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLLinkElement && event.target.rel === "stylesheet") stylesMissing = true;
  },
  true,
);

/** Gets fresh copies past the browser's cache, which may hold the bad ones. */
function retry() {
  const files = Array.from(document.querySelectorAll("[integrity]"), (element) =>
    fetch(element.getAttribute("src") || element.getAttribute("href") || "", { cache: "reload" })
      .then((response) => response.blob())
      .catch(() => null),
  );
  Promise.all(files).then(() => location.reload());
}

addEventListener("load", () => {
  if ("started" in document.documentElement.dataset && !stylesMissing) return;
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit && visit.type !== "reload") return retry();
  const notice = /** @type {HTMLElement} */ (document.getElementById("not-started"));
  notice.hidden = false;
  notice.getElementsByTagName("button")[0]?.addEventListener("click", retry);
});
