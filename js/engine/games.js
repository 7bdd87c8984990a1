/** @import { GameData, OptionInfo, PresetInfo } from "./bridge.js" */
/** @typedef {Omit<GameData, "title"> & {readonly title: string}} GameInfo */
/** @typedef {Record<string, any>} Rules */

import { plain } from "../words/messages.js";

/** @type {GameInfo[]} */
export const games = PAGE_DATA.games.map((game) => ({
  ...game,
  get title() {
    return plain(game.title);
  },
}));

/** @param {unknown} name */
export const findGame = (name) => games.find((game) => game.name === name);

/** @param {string} name A name that is known to be a game's. */
export function gameInfo(name) {
  const info = findGame(name);
  if (!info) throw new Error(`There is no game called ${name}.`);
  return info;
}

/**
 * Every rule of the game, with defaults for those not given.
 * @param {GameInfo} info
 * @param {Rules} [given]
 * @returns {Rules}
 */
export const completeRules = (info, given = {}) =>
  Object.fromEntries(
    info.options.map(({ name, default: fallback }) => [
      name,
      structuredClone(given[name] === undefined ? fallback : given[name]),
    ]),
  );

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSameValue = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Whether an option has any effect under these rules, at a table of this size.
 * @param {GameInfo} info
 * @param {OptionInfo} option
 * @param {Rules} rules Complete.
 * @param {number} players
 * @returns {boolean}
 */
export function applies(info, { refines, players: counts }, rules, players) {
  if (counts.length && !counts.includes(players)) return false;
  const parent = info.options.find(({ name }) => name === refines?.option);
  if (!refines || !parent) return true;
  return refines.values.includes(rules[parent.name]) && applies(info, parent, rules, players);
}

/**
 * The options in which two sets of rules differ.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {Rules} others
 * @param {number} [players] If given, only the options that apply at such a table count.
 */
export function differences(info, rules, others, players) {
  const [ours, theirs] = [completeRules(info, rules), completeRules(info, others)];
  return info.options.filter(
    (option) =>
      !isSameValue(ours[option.name], theirs[option.name]) &&
      (!players || applies(info, option, ours, players)),
  );
}

/**
 * @param {PresetInfo} preset
 * @param {number} players A large table may have more decks.
 * @returns {Rules}
 */
export const presetRules = (preset, players) => ({ ...preset.rules, ...preset.by_players[players] });

/**
 * The preset that takes the fewest changes to become these rules, with those changes.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 */
export const nearestPreset = (info, rules, players) =>
  info.presets
    .map((preset) => ({ preset, changes: differences(info, rules, presetRules(preset, players), players) }))
    .reduce((nearest, next) => (next.changes.length < nearest.changes.length ? next : nearest));

/**
 * The rules for a table that changes size. What they still have of their nearest preset follows that.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} from
 * @param {number} to
 */
export function rulesResized(info, rules, from, to) {
  const { preset } = nearestPreset(info, rules, from);
  const own = differences(info, rules, presetRules(preset, from)).map(({ name }) => [name, rules[name]]);
  return completeRules(info, { ...presetRules(preset, to), ...Object.fromEntries(own) });
}

/**
 * The rules that are not the defaults, as a link spells them.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @returns {Record<string, string>}
 */
export const rulesQuery = (info, rules) =>
  Object.fromEntries(differences(info, rules, {}).map(({ name }) => [name, String(rules[name])]));
