/** @import { LazyScreen, Route, Screen } from "./types.js" */
import { msg } from "../words/catalogue.js";
import { clearAnnouncements } from "./announce.js";
import { closeDialogs, closeTopDialog } from "./dialog.js";
import { fullLink, readAddress } from "./links.js";

/** @type {() => void} */
let showCurrent = () => {};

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

/** Its styles hold it back for a moment, which is all that most lazy screens take. */
const waitingNote = () =>
  Object.assign(document.createElement("p"), {
    className: "felt-message belated",
    role: "status",
    textContent: msg("Loading…"),
  });

/**
 * Shows the screen for the address, now and whenever it changes.
 * @param {HTMLElement} root
 * @param {(route: Route) => Screen | LazyScreen} screenFor
 */
export function startRouter(root, screenFor) {
  /** @type {AbortController | undefined} */
  let current;
  showCurrent = async () => {
    const isFirst = !current;
    current?.abort();
    current = new AbortController();
    const leaving = current.signal;
    closeDialogs();
    clearAnnouncements();
    const route = readAddress(location.hash);
    const host = Object.assign(document.createElement("div"), { className: "screen" });
    root.replaceChildren(host);
    scrollTo(0, 0);
    const entry = screenFor(route);
    let screen = "load" in entry ? entry.load() : entry;
    if (screen instanceof Promise) {
      host.append(waitingNote());
      screen = await screen;
      if (leaving.aborted) return;
      host.replaceChildren();
    }
    screen(host, route, leaving);
    // A screen reader hears nothing of a new screen unless the focus moves.
    if (!isFirst) host.querySelector("h1")?.focus({ preventScroll: true });
  };
  // The page has no query of its own: any is for tracking, and would be passed on with the address.
  if (location.search) history.replaceState(null, "", fullLink(location.hash));
  addEventListener("hashchange", showCurrent);
  window.navigation?.addEventListener("navigate", closeDialogOnBack);
  showCurrent();
}
