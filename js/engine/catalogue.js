/** @import { GameInfo } from "./bridge.js" */
/** @typedef {Record<string, any>} Rules */

export const { games } = CATALOGUE;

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

/**
 * The options in which two sets of rules differ.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {Rules} [others] The defaults, if left out.
 */
export function differences(info, rules, others) {
  const [ours, theirs] = [completeRules(info, rules), completeRules(info, others)];
  return info.options.filter(({ name }) => JSON.stringify(ours[name]) !== JSON.stringify(theirs[name]));
}

/**
 * @template {{rules: Rules}} T
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {T[]} candidates
 */
export const sameRulesAmong = (info, rules, candidates) =>
  candidates.find((candidate) => differences(info, rules, candidate.rules).length === 0);

/**
 * The presets with their rules for this many players: a large table may have more decks.
 * @param {GameInfo} info
 * @param {number} players
 */
export const presetsFor = (info, players) =>
  info.presets.map((preset) => ({ ...preset, rules: { ...preset.rules, ...preset.by_players[players] } }));

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 */
export function rulesName(info, rules) {
  const presets = info.players.flatMap((players) => presetsFor(info, players));
  return sameRulesAmong(info, rules, presets)?.name ?? "House rules";
}

/**
 * The rules for a table that changes size. A preset follows it, and house rules stay as they are.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} from
 * @param {number} to
 */
export function rulesResized(info, rules, from, to) {
  const index = presetsFor(info, from).findIndex((preset) => !differences(info, rules, preset.rules).length);
  return index < 0 ? rules : completeRules(info, presetsFor(info, to)[index].rules);
}

/**
 * The rules that are not the defaults, as a link spells them.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @returns {Record<string, string>}
 */
export const rulesQuery = (info, rules) =>
  Object.fromEntries(differences(info, rules).map(({ name }) => [name, String(rules[name])]));
