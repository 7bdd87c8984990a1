/** The player's settings as they stand in this tab. `store/settings.js` keeps them. */
/** @import { Settings } from "../engine/bridge.js" */

/** Fires `change` after a setting has changed, and before that `chosen`, with the player's changes as its detail. */
export const settingsEvents = new EventTarget();

/**
 * @param {any} given
 * @returns {Settings} The given values where they are allowed, and the defaults elsewhere.
 */
function allowed(given) {
  const pairs = PAGE_DATA.settings.map(({ key, value, choices }) => {
    const values = choices.length ? choices.map(([each]) => each) : [true, false];
    return [key, values.includes(given?.[key]) ? given[key] : value];
  });
  return Object.fromEntries(pairs);
}

/** @type {Readonly<Settings>} */
export const settings = allowed({});

/** @param {unknown} stored */
export function adoptSettings(stored) {
  Object.assign(settings, allowed(stored));
  markPage();
  settingsEvents.dispatchEvent(new Event("change"));
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  settingsEvents.dispatchEvent(new CustomEvent("chosen", { detail: changes }));
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersContrast = matchMedia("(prefers-contrast: more)");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
for (const query of [prefersDark, prefersContrast, prefersStillness])
  query.addEventListener("change", markPage);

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

/** Puts the settings where the styles can see them. */
function markPage() {
  Object.assign(document.documentElement.dataset, {
    theme: theme(),
    cards: settings.cards,
    felt: settings.felt,
    back: settings.back,
    suits: settings.four_colours ? "four" : "two",
    motion: motionSpeed(),
  });
}
