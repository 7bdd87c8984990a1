import { address } from "../ui/links.js";

/** @param {string} id */
export const replayAddress = (id) => address(`replay/${id}`);

/** @param {string} id */
export const reviewAddress = (id) => address(`replay/${id}/review`);
