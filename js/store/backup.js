/** Everything that the page keeps, out to a file. It needs no engine, so it works when all else has failed. */
import { findGame, games } from "../engine/games.js";
import { settings } from "../ui/settings.js";
import { offerFile } from "../ui/share.js";
import { allSaves, saveText, unreadableIds } from "./saves.js";
import { keysStarting, parsed, readJson, readList } from "./storage.js";

const REMEMBERED = new RegExp(`^(?:${PAGE_DATA.remembered})$`);

/** The local date, for a file's name. Swedish writes it year first. */
const today = () => new Date().toLocaleDateString("sv");

/** @param {string} start */
const byGame = (start) => Object.fromEntries(games.map(({ name }) => [name, readJson(start + name)]));

/** @returns {string} The name of the file. */
export function exportEverything() {
  const remembered = keysStarting("").filter((key) => REMEMBERED.test(key));
  const backup = {
    format: PAGE_DATA.format,
    saves: allSaves(),
    settings,
    stats: readList("results"),
    house_rules: byGame("rules."),
    bests: byGame("bests."),
    remembered: Object.fromEntries(remembered.map((key) => [key, readJson(key)])),
    unreadable: Object.fromEntries(unreadableIds().map((id) => [id, saveText(id)])),
  };
  const name = `cardtable-backup-${today()}.json`;
  offerFile(name, JSON.stringify(backup));
  return name;
}

/**
 * Exports one save exactly as it is stored, whether or not it can be read.
 * @param {string} id
 */
export function exportGame(id) {
  const text = saveText(id) ?? "";
  offerFile(`cardtable-${findGame(parsed(text)?.game)?.name ?? "game"}-${id}.json`, text);
}
