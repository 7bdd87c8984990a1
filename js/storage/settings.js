import { readJson, writeJson } from "./store.js";

/** Each setting's values; the first is its default. */
export const SETTING_VALUES = /** @type {const} */ ({
  theme: ["auto", "light", "dark", "contrast"],
  cards: ["normal", "large", "largest"],
  four_colours: [false, true],
  motion: ["auto", "slow", "normal", "fast", "off"],
  pace: ["normal", "slow", "fast", "instant"],
  auto_play: [false, true],
  confirm: [true, false],
  sound: [true, false],
  shortcuts: [true, false],
});

/** @typedef {{[Name in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Name][number]}} Settings */

/** Fires `change` after a setting has changed. */
export const settingsEvents = new EventTarget();

/**
 * @param {any} given
 * @returns {Settings} The given values where they are allowed, and the defaults elsewhere.
 */
function allowed(given) {
  /** @type {[string, readonly unknown[]][]} */
  const entries = Object.entries(SETTING_VALUES);
  const pairs = entries.map(([name, values]) => [
    name,
    values.includes(given?.[name]) ? given[name] : values[0],
  ]);
  return Object.fromEntries(pairs);
}

export const settings = allowed(readJson("settings"));

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, allowed({ ...settings, ...changes }));
  writeJson("settings", settings);
  markPage();
  settingsEvents.dispatchEvent(new Event("change"));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersContrast = matchMedia("(prefers-contrast: more)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The motion setting, with "auto" following the device. */
export function motionSpeed() {
  if (settings.motion !== "auto") return settings.motion;
  return prefersStillness.matches ? "off" : "normal";
}

function theme() {
  if (settings.theme !== "auto") return settings.theme;
  if (prefersContrast.matches) return "contrast";
  return prefersDark.matches ? "dark" : "light";
}

function markPage() {
  Object.assign(document.documentElement.dataset, {
    theme: theme(),
    cards: settings.cards,
    suits: settings.four_colours ? "four" : "two",
    motion: motionSpeed(),
  });
}

/** Puts the settings where the styles can see them, and keeps them there. */
export function applySettings() {
  markPage();
  for (const query of [prefersDark, prefersContrast, prefersStillness])
    query.addEventListener("change", markPage);
}
