/** What a set of rules is called, from the codes that the engine has stored with them. */
/** @import { GameInfo } from "../../engine/games.js" */
import { replySoFar } from "../../engine/asking.js";
import { lastSetup, remembered } from "../../store/setups.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

/**
 * @param {GameInfo} info
 * @param {{rules_name?: string | null, preset?: string | null}} codes
 */
export function rulesTitle({ presets }, { rules_name, preset }) {
  if (rules_name) return ownWords(String(rules_name));
  return preset && Object.hasOwn(presets, preset) ? plain(presets[preset]) : msg("House rules");
}

/**
 * A set-up that was stored without the codes has no title until the engine is up.
 * @param {GameInfo} info
 * @param {() => void} redraw
 */
export function lastRulesTitle(info, redraw) {
  const [game, setup] = [info.name, lastSetup(info)];
  const isKnown = !setup || setup.rules_name || setup.preset !== undefined;
  const codes = isKnown
    ? setup
    : replySoFar("sum_up_last_rules", { game, remembered: remembered(game) }, redraw);
  return codes && rulesTitle(info, codes);
}
