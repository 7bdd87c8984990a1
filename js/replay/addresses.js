/** @import { Save } from "../engine/bridge.js" */
import { address } from "../ui/links.js";

/** @param {Save} save */
export const replayAddress = (save) => address(`replay/${save.meta.id}`);

/** @param {Save} save */
export const reviewAddress = (save) => address(`replay/${save.meta.id}/review`);
