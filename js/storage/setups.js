/** @import { GameInfo, Rules, Setup } from "../types.js" */
import { completeRules } from "../catalogue.js";
import { readJson, writeJson } from "./store.js";

/** @typedef {{name: string, rules: Rules}} NamedRules */

/**
 * The set-up that was last used for a game, if it has been played here.
 * @param {GameInfo} info
 * @returns {Setup | undefined}
 */
export function lastSetup(info) {
  const stored = readJson(`setup.${info.name}`);
  if (!Array.isArray(stored?.seats) || !info.players.includes(stored.seats.length)) return undefined;
  return {
    game: info.name,
    rules: completeRules(info, stored.rules ?? {}),
    seats: stored.seats.map((/** @type {any} */ seat) => ({
      name: typeof seat?.name === "string" ? seat.name : "",
      level: typeof seat?.level === "string" ? seat.level : null,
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
export function keptRules(info) {
  const stored = readJson(`rules.${info.name}`);
  if (!Array.isArray(stored)) return [];
  return stored.filter((kept) => typeof kept?.name === "string" && kept.rules instanceof Object);
}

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
