/** @import { Route, Screen } from "./types.js" */
import { closeDialogs, closeTopDialog } from "./dialog.js";

/** @type {() => void} */
let showCurrent = () => {};

/**
 * An address within the page, such as `#/game/abc`.
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function address(path, query = {}) {
  const text = new URLSearchParams(query).toString().replaceAll("%2C", ",");
  return `#/${path}${text && "?"}${text}`;
}

/**
 * An address as a link to send to someone.
 * @param {string} hash
 */
export const fullLink = (hash) => location.href.split("#")[0] + hash;

/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
}

/**
 * Goes there without leaving this address in the history.
 * @param {string} hash
 */
export const replace = (hash) => location.replace(fullLink(hash));

/** Builds the current screen afresh. */
export const refresh = () => showCurrent();

/**
 * Back closes an open dialog and stays on the screen, where the browser allows that.
 * @param {NavigateEvent} event
 */
function closeDialogOnBack(event) {
  const here = window.navigation.currentEntry?.index ?? 0;
  const isBack = event.navigationType === "traverse" && event.destination.index === here - 1;
  if (isBack && event.cancelable && closeTopDialog()) event.preventDefault();
}

/**
 * Shows the screen for the address, now and whenever it changes.
 * @param {HTMLElement} root
 * @param {(route: Route) => Screen} screenFor
 */
export function startRouter(root, screenFor) {
  /** @type {AbortController | undefined} */
  let current;
  showCurrent = () => {
    const isFirst = !current;
    current?.abort();
    current = new AbortController();
    closeDialogs();
    const [path = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
    const route = { parts: path.split("/").filter(Boolean), query: new URLSearchParams(query.join("?")) };
    const host = Object.assign(document.createElement("div"), { className: "screen" });
    root.replaceChildren(host);
    scrollTo(0, 0);
    screenFor(route)(host, route, current.signal);
    // A screen reader hears nothing of a new screen unless the focus moves.
    if (!isFirst) host.querySelector("h1")?.focus({ preventScroll: true });
  };
  addEventListener("hashchange", showCurrent);
  window.navigation?.addEventListener("navigate", closeDialogOnBack);
  showCurrent();
}
