import { adoptSettings, settingsEvents } from "../ui/settings.js";
import { isObject, readJson, watchOtherTabs, writeJson } from "./storage.js";

const KEY = "settings";

export const loadSettings = () => adoptSettings(readJson(KEY));

/** Only what the player has just changed is written over what is stored, which another tab may have changed. */
export function keepSettings() {
  loadSettings();
  watchOtherTabs((key) => key === KEY && loadSettings());
  settingsEvents.addEventListener("chosen", (event) => {
    const stored = readJson(KEY);
    writeJson(KEY, { ...(isObject(stored) ? stored : {}), .../** @type {CustomEvent} */ (event).detail });
    loadSettings();
  });
}
