/** What to call a set of rules, and how to sum it up. */
/** @import { OptionInfo } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Rules } from "../../engine/games.js" */
import { completeRules, nearestPreset } from "../../engine/games.js";
import { ownWords } from "../../ui/seats.js";
import { figure } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";

export const UNNAMED = "House rules";

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {string} [name] What the family calls them.
 */
export function rulesTitle(info, rules, players, name) {
  if (name) return ownWords(name);
  const { preset, changes } = nearestPreset(info, rules, players);
  return changes.length ? UNNAMED : preset.label;
}

/**
 * A sentence on what differs from the nearest preset, or that preset's own if nothing does.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 */
export function rulesSummary(info, rules, players) {
  const { preset, changes } = nearestPreset(info, rules, players);
  if (!changes.length) return preset.summary;
  const values = completeRules(info, rules);
  const phrases = changes.map((option) => inWords(option, values[option.name]));
  return `Like “${preset.label}”, but with ${listed(phrases)}.`;
}

/**
 * @param {OptionInfo} option
 * @param {any} value
 */
function inWords({ phrase, phrase_for }, value) {
  const count = Array.isArray(value) ? value.length : value;
  return (phrase_for[String(value)] ?? phrase)
    .replace("#", count)
    .replace("(s)", count === 1 ? "" : "s")
    .replace("{}", [value].flat().map(figure).join("/"));
}
