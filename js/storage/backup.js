/** Everything that the page keeps, out to a file and back in. docs/saves.md describes the format. */
/** @import { GameInfo, Save } from "../types.js" */
/** @import { Merged } from "./backup-games.js" */
import { findGame, games, sameRulesAmong } from "../catalogue.js";
import { download } from "../ui/share.js";
import { figure } from "../ui/words.js";
import { Refusal, readJsonText } from "./backup-file.js";
import { importGame } from "./backup-games.js";
import { mergeBests, readBests } from "./bests.js";
import { allResults, mergeResults } from "./results.js";
import { allSaves, FORMAT, isId, isObject, randomId, saveKey, saveText, unreadableIds } from "./saves.js";
import { changeSettings, SETTING_VALUES, settings } from "./settings.js";
import { keepRules, keptRules, namedRulesIn } from "./setups.js";
import { keysStarting, parsed, readJson, writeJson, writeText } from "./store.js";

const MOST_GAMES = 5000;
const MOST_REMEMBERED = 200;

/**
 * Whether a key is one of the small things, such as a last set-up, that have no part of their own
 * in a backup. Whatever reads such a key checks it.
 * @param {string} key
 */
const isRemembered = (key) =>
  /^[\w.-]{1,80}$/.test(key) && !/^(save|view|claim|rules|bests|settings|results|device)(\.|$)/.test(key);

/**
 * @typedef {object} Imported
 * @property {Merged[]} games
 * @property {{label: string, reason: string}[]} refused
 * @property {number} unreadable How many saves were taken in that still cannot be opened.
 * @property {number} results
 * @property {number} houseRules
 * @property {number} preferences
 */

/** The local date, for a file's name. Swedish writes it year first. */
const today = () => new Date().toLocaleDateString("sv");

/** @returns {string} The name of the file. */
export function exportEverything() {
  const backup = {
    format: FORMAT,
    saves: allSaves(),
    settings,
    stats: allResults(),
    house_rules: Object.fromEntries(games.map((info) => [info.name, keptRules(info)])),
    bests: Object.fromEntries(games.map(({ name }) => [name, readBests(name)])),
    remembered: Object.fromEntries(
      keysStarting("")
        .filter(isRemembered)
        .map((key) => [key, readJson(key)]),
    ),
    unreadable: Object.fromEntries(unreadableIds().map((id) => [id, saveText(id)])),
  };
  const name = `cardtable-backup-${today()}.json`;
  download(name, JSON.stringify(backup));
  return name;
}

/**
 * Exports one save exactly as it is stored, whether or not it can be read.
 * @param {string} id
 */
export function exportGame(id) {
  const text = saveText(id) ?? "";
  download(`cardtable-${findGame(parsed(text)?.game)?.name ?? "game"}-${id}.json`, text);
}

/**
 * Merges a backup, a save or a record with what is here. Nothing that is here is lost.
 * @param {unknown} given
 * @param {{signal: AbortSignal, onProgress: (done: number, total: number) => void}} watcher
 * @returns {Promise<Imported>} Rejects with a Refusal if none of it can be used.
 */
export async function importAll(given, { signal, onProgress }) {
  if (!isObject(given) || !("saves" in given || "game" in given || "moves" in given)) {
    throw new Refusal("It is not a Card Table backup or saved game.");
  }
  /** @type {Imported} */
  const imported = { games: [], refused: [], unreadable: 0, results: 0, houseRules: 0, preferences: 0 };
  if (!("saves" in given)) return { ...imported, games: [await importGame(given)] };

  const { saves, unreadable } = gamesIn(given);
  imported.results = mergeResults(given.stats);
  for (const info of games) imported.houseRules += mergeHouseRules(info, given.house_rules?.[info.name]);
  imported.preferences = mergeSettings(given.settings) + mergeRemembered(given.remembered);
  for (const { name } of games) imported.preferences += mergeBests(name, given.bests?.[name]).length;
  for (const [index, save] of saves.entries()) {
    if (signal.aborted) return imported;
    onProgress(index, saves.length);
    const reason = await refusalOf(async () => imported.games.push(await importGame(save)));
    const title = findGame(save?.game)?.title;
    if (reason) imported.refused.push({ label: `Game ${index + 1}${title ? ` (${title})` : ""}`, reason });
  }
  for (const [id, text] of unreadable) {
    if (signal.aborted || unreadableIds().some((here) => saveText(here) === text)) continue;
    // This version may be able to read what an older one could not.
    if (await refusalOf(async () => imported.games.push(await importGame(readJsonText(text))))) {
      writeText(saveKey(isId(id) && saveText(id) === null ? id : randomId()), text);
      imported.unreadable++;
    }
  }
  return imported;
}

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<string | undefined>} Why it was refused, if it was.
 */
export async function refusalOf(work) {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/**
 * @param {Record<string, any>} backup
 * @returns {{saves: Save[], unreadable: [string, string][]}} The saves are not checked yet.
 */
function gamesIn({ format, saves, unreadable }) {
  if (Number.isInteger(format) && format > FORMAT) {
    throw new Refusal("It comes from a newer version of Card Table. Update to import it.");
  }
  if (format !== FORMAT) throw new Refusal(`Its “format” is missing or is not the number ${FORMAT}.`);
  if (!Array.isArray(saves)) throw new Refusal("Its “saves” is not a list of games.");
  const texts = Object.entries(isObject(unreadable) ? unreadable : {});
  if (saves.length + texts.length > MOST_GAMES) {
    throw new Refusal(`It holds more than ${figure(MOST_GAMES)} games.`);
  }
  return { saves, unreadable: texts.filter(([, text]) => typeof text === "string") };
}

/**
 * Rules that differ from those kept here under the same name get a number after it.
 * @param {GameInfo} info
 * @param {unknown} given
 * @returns {number} How many were added.
 */
function mergeHouseRules(info, given) {
  let added = 0;
  for (const { name, rules } of namedRulesIn(info, given)) {
    const kept = keptRules(info);
    const namesakes = kept.filter((here) => here.name === name || here.name.startsWith(`${name} (`));
    if (sameRulesAmong(info, rules, namesakes)) continue;
    let unused = name;
    for (let n = 2; namesakes.some((here) => here.name === unused); n++) unused = `${name} (${n})`;
    keepRules(info, { name: unused, rules });
    added++;
  }
  return added;
}

/**
 * A setting that has been changed on this device stays as it is.
 * @param {any} given
 * @returns {number} How many changed.
 */
function mergeSettings(given) {
  /** @type {Record<string, unknown>} */
  const current = settings;
  /** @type {[string, readonly unknown[]][]} */
  const entries = Object.entries(SETTING_VALUES);
  const changes = entries
    .filter(([name, [usual, ...others]]) => current[name] === usual && others.includes(given?.[name]))
    .map(([name]) => [name, given[name]]);
  if (changes.length) changeSettings(Object.fromEntries(changes));
  return changes.length;
}

/**
 * @param {any} given
 * @returns {number} How many were missing here, and so were taken.
 */
function mergeRemembered(given) {
  const missing = Object.keys(isObject(given) ? given : {})
    .slice(0, MOST_REMEMBERED)
    .filter((key) => isRemembered(key) && readJson(key) === undefined);
  for (const key of missing) writeJson(key, given[key]);
  return missing.length;
}
