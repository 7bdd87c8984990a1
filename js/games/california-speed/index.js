import { createLayout, raceAt } from "./layout.js";
import { RaceDriver } from "./race.js";
import { gameDetails } from "./result.js";
import { LEVELS, prepare, setupFields } from "./setup.js";

/** @type {import("../index.js").GameUi} */
export const californiaSpeed = {
  emblem: ["7H", "7S", "7D"],
  createLayout,
  createDriver: (table) => new RaceDriver(table),
  levels: LEVELS,
  setupFields,
  prepare,
  moveSeats: (extra) => ({ ...extra, parent: extra.parent === 1 ? 0 : 1 }),
  roundDetails(table) {
    const race = raceAt(table);
    return race && gameDetails(table, race.notes);
  },
};
