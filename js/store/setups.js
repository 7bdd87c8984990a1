/** @import { GameInfo, OptionInfo, Setup } from "../engine/bridge.js" */
/** @import { Rules } from "../engine/catalogue.js" */
import { completeRules } from "../engine/catalogue.js";
import { readJson, readList, writeJson } from "./storage.js";

/** @typedef {{name: string, rules: Rules}} NamedRules */

/**
 * @param {OptionInfo} option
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
  const soundLevel = (level) => (info.levels.some(([name]) => name === level) ? level : "normal");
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

/**
 * What the form shows first: one person against bots.
 * @param {GameInfo} info
 * @returns {Setup}
 */
export const firstSetup = (info) => ({
  game: info.name,
  rules: completeRules(info),
  seats: Array.from({ length: info.default_players }, (_, seat) => ({
    name: "",
    level: seat ? "normal" : null,
  })),
  open_hands: false,
  extra: {},
});

/** @param {Setup} setup */
export const rememberSetup = (setup) => writeJson(`setup.${setup.game}`, setup);

/**
 * The house rules that a family has named and kept.
 * @param {GameInfo} info
 * @returns {NamedRules[]}
 */
export const keptRules = (info) =>
  readList(`rules.${info.name}`)
    .filter((kept) => typeof kept?.name === "string" && kept.rules instanceof Object)
    .map(({ name, rules }) => ({ name, rules: soundRules(info, rules) }));

/**
 * The other sets exactly as they are stored, with whatever only a newer version understands.
 * @param {GameInfo} info
 * @param {string} name
 */
const allBut = (info, name) => readList(`rules.${info.name}`).filter((kept) => kept?.name !== name);

/**
 * @param {GameInfo} info
 * @param {NamedRules} named Replaces any rules of the same name.
 */
export const keepRules = (info, named) =>
  writeJson(`rules.${info.name}`, [...allBut(info, named.name), named]);

/**
 * @param {GameInfo} info
 * @param {string} name
 */
export const forgetRules = (info, name) => writeJson(`rules.${info.name}`, allBut(info, name));
