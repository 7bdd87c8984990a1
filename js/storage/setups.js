/** @import { GameInfo, Option, Rules, Setup } from "../types.js" */
import { completeRules } from "../catalogue.js";
import { botLevels } from "../games/index.js";
import { readJson, writeJson } from "./store.js";

/** @typedef {{name: string, rules: Rules}} NamedRules */

/**
 * @param {Option} option
 * @param {unknown} value
 */
function fits({ kind, choices, lowest, highest, most }, value) {
  /** @param {any} number */
  const isInRange = (number) => Number.isInteger(number) && number >= lowest && number <= highest;
  if (kind === "flag") return typeof value === "boolean";
  if (kind === "choice") return choices.some(([choice]) => choice === value);
  if (kind === "number") return isInRange(value);
  return Array.isArray(value) && value.length > 0 && value.length <= most && value.every(isInRange);
}

/**
 * Stored rules, with the default in place of any value that the form could not have given.
 * @param {GameInfo} info
 * @param {any} stored
 */
function soundRules(info, stored) {
  const sound = info.options.filter((option) => fits(option, stored?.[option.name]));
  return completeRules(info, Object.fromEntries(sound.map(({ name }) => [name, stored[name]])));
}

/**
 * The set-up that was last used for a game, if it has been played here.
 * @param {GameInfo} info
 * @returns {Setup | undefined}
 */
export function lastSetup(info) {
  const stored = readJson(`setup.${info.name}`);
  if (!Array.isArray(stored?.seats) || !info.players.includes(stored.seats.length)) return undefined;
  /** @param {string} level */
  const soundLevel = (level) => (botLevels(info.name).some(([name]) => name === level) ? level : "normal");
  return {
    game: info.name,
    rules: soundRules(info, stored.rules),
    seats: stored.seats.map((/** @type {any} */ seat) => ({
      name: typeof seat?.name === "string" ? seat.name : "",
      level: typeof seat?.level === "string" ? soundLevel(seat.level) : null,
    })),
    open_hands: stored.open_hands === true,
    extra: { ...stored.extra },
  };
}

/** @param {Setup} setup */
export const rememberSetup = (setup) => writeJson(`setup.${setup.game}`, setup);

/**
 * The house rules that a family has named and kept.
 * @param {GameInfo} info
 * @returns {NamedRules[]}
 */
export const keptRules = (info) => namedRulesIn(info, readJson(`rules.${info.name}`));

/**
 * @param {GameInfo} info
 * @param {unknown} untrusted
 * @returns {NamedRules[]}
 */
export const namedRulesIn = (info, untrusted) =>
  (Array.isArray(untrusted) ? untrusted : [])
    .filter((kept) => typeof kept?.name === "string" && kept.rules instanceof Object)
    .map(({ name, rules }) => ({ name, rules: soundRules(info, rules) }));

/**
 * @param {GameInfo} info
 * @param {NamedRules} named Replaces any rules of the same name.
 */
export function keepRules(info, named) {
  writeJson(`rules.${info.name}`, [...keptRules(info).filter(({ name }) => name !== named.name), named]);
}

/**
 * @param {GameInfo} info
 * @param {string} name
 */
export function forgetRules(info, name) {
  writeJson(
    `rules.${info.name}`,
    keptRules(info).filter((kept) => kept.name !== name),
  );
}
