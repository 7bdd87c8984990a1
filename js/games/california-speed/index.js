import { createLayout } from "./layout.js";
import { RaceDriver } from "./race.js";
import { setupFields } from "./setup.js";

/** @type {import("../index.js").GameUi} */
export const californiaSpeed = { emblem: ["7H", "7S", "7D"], createLayout, Driver: RaceDriver, setupFields };
