import { createLayout } from "./layout.js";

/** @type {import("../index.js").GameUi} */
export const zandari = { emblem: ["2C", "TD", "JS"], createLayout };
