/** @import { OptionInfo, Setup } from "../engine/bridge.js" */
/** @import { GameInfo } from "../engine/games.js" */
/** @import { Rules } from "../engine/games.js" */
import { completeRules, differences, presetRules } from "../engine/games.js";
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
 * The first release remembered rules by their values alone, and its presets were the same at any table.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 */
function recognised(info, rules, players) {
  /** @param {{rules: Rules}} set */
  const isSame = (set) => !differences(info, rules, set.rules).length;
  const [kept, preset] = [keptRules(info).find(isSame), info.presets.find(isSame)];
  if (kept || !preset) return { rules, rules_name: kept?.name ?? "" };
  return { rules: completeRules(info, presetRules(preset, players)), rules_name: "" };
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
  const [rules, { rules_name }] = [soundRules(info, stored.rules), stored];
  return {
    game: info.name,
    ...(typeof rules_name === "string"
      ? { rules, rules_name }
      : recognised(info, rules, stored.seats.length)),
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
  rules_name: "",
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
 * The house rules that a family has named and kept. A set is known by its name, never by its values.
 * @param {GameInfo} info
 * @returns {NamedRules[]}
 */
export const keptRules = (info) =>
  readList(`rules.${info.name}`)
    .filter((kept) => typeof kept?.name === "string" && kept.name && kept.rules instanceof Object)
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
 * @param {string} from
 * @param {string} to A name that is not in use.
 */
export function renameRules(info, from, to) {
  renameInSetup(info, from, to);
  const key = `rules.${info.name}`;
  writeJson(
    key,
    readList(key).map((kept) => (kept?.name === from ? { ...kept, name: to } : kept)),
  );
}

/**
 * @param {GameInfo} info
 * @param {string} name
 */
export function forgetRules(info, name) {
  renameInSetup(info, name, "");
  writeJson(`rules.${info.name}`, allBut(info, name));
}

/** @type {(info: GameInfo, from: string, to: string) => void} */
function renameInSetup(info, from, to) {
  const setup = lastSetup(info);
  const kept = keptRules(info).find(({ name }) => name === from);
  // Rules that were sent and played may have the name of others that are kept.
  if (
    kept &&
    setup?.rules_name === from &&
    !differences(info, setup.rules, kept.rules, setup.seats.length).length
  )
    rememberSetup({ ...setup, rules_name: to });
}
