/** Each player's eight keys, in the order of the places. They go by position, so any layout works. */
import { settings } from "../../ui/settings.js";
import { msg } from "../../words/catalogue.js";
import { PILES } from "./places.js";

const LEFT = ["KeyQ", "KeyW", "KeyE", "KeyR", "KeyA", "KeyS", "KeyD", "KeyF"];
const RIGHT = ["KeyU", "KeyI", "KeyO", "KeyP", "KeyJ", "KeyK", "KeyL", "Semicolon"];
const DIGITS = PILES.map((place) => `Digit${place + 1}`);

/** What is printed on each key. A browser that will not say is corrected as the keys are pressed. */
const legends = new Map(
  [...LEFT, ...RIGHT].map((code) => [code, code.replace("Key", "").replace("Semicolon", ";")]),
);

/**
 * @param {boolean} isNear Whether these are the keys of the player at the bottom of the screen.
 * @param {number} place
 */
export const keyLegend = (isNear, place) => legends.get((isNear ? LEFT : RIGHT)[place]);

/**
 * @param {string} code
 * @param {string | undefined} printed
 * @returns {boolean} Whether it was news.
 */
function learn(code, printed) {
  const legend = printed?.toUpperCase();
  if (legend?.length !== 1 || !legends.has(code) || legends.get(code) === legend) return false;
  legends.set(code, legend);
  return true;
}

/** @param {() => void} redraw */
export async function askForLegends(redraw) {
  /** @type {Map<string, string> | undefined} */
  const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().catch(() => undefined);
  if ([...legends.keys()].filter((code) => learn(code, layout?.get(code))).length) redraw();
}

/**
 * @param {boolean} isShared Whether two people play. Alone, either set of keys works, and so do 1 to 8.
 * @param {(isNear: boolean, place: number) => void} tap
 * @param {() => void} redraw
 * @returns {(event: KeyboardEvent) => boolean} Whether the key was one of the piles'.
 */
export const pileKeys = (isShared, tap, redraw) => (event) => {
  const keys = [LEFT, RIGHT, ...(isShared ? [] : [DIGITS])].find((set) => set.includes(event.code));
  if (!keys || !settings.shortcuts) return false;
  tap(!isShared || keys === LEFT, keys.indexOf(event.code));
  if (!event.shiftKey && learn(event.code, event.key)) redraw();
  return true;
};

/** @param {boolean} isShared */
export function keyHelp(isShared) {
  /** @type {(isNear: boolean, first: number) => string} */
  const row = (isNear, first) =>
    PILES.slice(first, first + 4)
      .map((place) => keyLegend(isNear, place))
      .join(" ");
  if (isShared)
    return [
      { key: row(true, 0), does: msg("The first player covers the far piles") },
      { key: row(true, 4), does: msg("The first player covers the near piles") },
      { key: row(false, 0), does: msg("The second player covers the far piles") },
      { key: row(false, 4), does: msg("The second player covers the near piles") },
    ];
  return [
    { key: row(true, 0), does: msg("Cover the far piles") },
    { key: row(true, 4), does: msg("Cover the near piles") },
    { key: row(false, 0), does: msg("With the other hand, cover the far piles") },
    { key: row(false, 4), does: msg("With the other hand, cover the near piles") },
    { key: msg("1 to 8"), does: msg("Cover a pile by its number") },
    { key: msg("Arrows, then Enter"), does: msg("Go to a pile and cover it") },
  ];
}
