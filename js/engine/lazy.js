// The part of the page's script, and of its styles, that the lobby does not wait for.

import { msg } from "../words/catalogue.js";
import { offline } from "./offline.js";

/** @typedef {{url: string, integrity: string}} CheckedFile */
/** @typedef {{script: CheckedFile, styles: CheckedFile}} LazyFiles */

const PATIENCE_MS = 30_000;

/** @type {Promise<unknown> | undefined} */
let arrival;

/** Its message is fit for a player. */
export class NotFetched extends Error {
  /** @param {"update" | "network" | "site"} reason */
  constructor(reason) {
    super(
      {
        update: msg("A new version of Card Table is needed. Your games stay as they are."),
        network: msg("Part of Card Table did not arrive. Check your connection."),
        site: msg("The site could not send part of Card Table. Please try again later."),
      }[reason],
    );
    this.reason = reason;
  }
}

/**
 * Every `import()` goes through this: `lazily(() => import("./pad.js"))`.
 * It rejects with `NotFetched`, and may then be called again.
 * @template Module
 * @param {() => Promise<Module>} load
 * @param {{quietly?: boolean}} [how] Unless quietly, a banner offers Update if that is what it takes.
 * @returns {Promise<Module>}
 */
export async function lazily(load, { quietly = false } = {}) {
  if (SINGLE_FILE) return load();
  try {
    arrival ??= fetchLazyFiles();
    await arrival;
  } catch {
    arrival = undefined;
    const reason = await whyNotFetched();
    if (reason === "update" && !quietly) offline.requireUpdate();
    throw new NotFetched(reason);
  }
  return load();
}

/** `import()` checks no hash, and once it has failed fails for good. So its file is first put in the cache. */
async function fetchLazyFiles() {
  /** @type {LazyFiles} */
  const { script, styles } = JSON.parse(document.getElementById("lazy-files")?.textContent ?? "");
  await Promise.all([script, styles].map(fetchChecked));
  await applyStyles(styles);
}

/** @param {CheckedFile} file */
function fetchChecked({ url, integrity }) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  /** @param {RequestCache} cache */
  const attempt = (cache) => fetch(url, { cache, integrity, signal }).then((response) => response.blob());
  // The browser's own cache may hold an error page.
  return attempt("default").catch(() => attempt("reload"));
}

/** @param {CheckedFile} file */
function applyStyles({ url, integrity }) {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: url, integrity });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

/** Asks the site which build it has. The service worker's script names that, and is never answered for. */
async function whyNotFetched() {
  try {
    const response = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) return "site";
    // Such as a hotel's sign-in page.
    if (!response.headers.get("Content-Type")?.includes("javascript")) return "network";
    return (await response.text()).includes(BUILD) ? "site" : "update";
  } catch {
    return "network";
  }
}
