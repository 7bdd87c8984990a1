/** This device's language: the player's choice, or else the latest link's, or else the browser's. */
import { firstLanguage, languageInAddress } from "../words/languages.js";
import { languageInUse, loadLanguage } from "../words/loading.js";
import { readJson, writeJson } from "./storage.js";

/** Holds `{code, chosen}`, where `chosen` says that it was the player who chose, and not a link. */
const KEY = "language";

function deviceLanguage() {
  const linked = languageInAddress();
  if (linked && !readJson(KEY)?.chosen) writeJson(KEY, { code: linked.code, chosen: false });
  return firstLanguage([readJson(KEY)?.code, ...navigator.languages]) ?? LANGUAGES[0];
}

/**
 * @param {import("../words/languages.js").Language} language
 * @returns {Promise<boolean>} False if it could not be fetched.
 */
export async function chooseLanguage(language) {
  await new Promise((resolve) => loadLanguage(language, () => resolve(null)));
  const hasArrived = languageInUse() === language;
  if (hasArrived) writeJson(KEY, { code: language.code, chosen: true });
  return hasArrived;
}

/** @param {() => void} start Called when the words are there, so that no English shows first. */
export function keepLanguage(start) {
  // A link's screen waits for the link's language, since drawn twice it would deal twice.
  addEventListener("hashchange", (event) => {
    if (!event.isTrusted || !languageInAddress()) return;
    event.stopImmediatePropagation();
    loadLanguage(deviceLanguage(), () => dispatchEvent(new Event("hashchange")));
  });
  loadLanguage(deviceLanguage(), start);
}
