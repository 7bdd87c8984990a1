import { createLayout } from "./layout.js";
import { RaceDriver } from "./race.js";

/** @type {import("../index.js").GameUi} */
export const californiaSpeed = { emblem: ["7H", "7S", "7D"], createLayout, Driver: RaceDriver };
