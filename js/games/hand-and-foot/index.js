import { createLayout } from "./layout.js";

/** @type {import("../index.js").GameUi} */
export const handAndFoot = { emblem: ["KH", "KS", "JK"], createLayout };
