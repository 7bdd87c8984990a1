/** What a shared table says about itself, in its room and at play. */
/** @import { PlaceFacts } from "../engine/bridge.js" */
/** @import { Trouble } from "../connection/table-link.js" */
import { counted } from "../words/legacy.js";

export const PRIVACY =
  "Moves travel between your devices through public relays, encrypted so that only people with the link can read them.";

export const ON_TRUST =
  "Every device holds the whole deal. The page never shows it, but someone set on cheating could work it out, so play with people you trust.";

export const SWITCHED_OFF = SINGLE_FILE
  ? "This one-file copy cannot share a table. Use the web site for that."
  : "Shared tables are switched off on this site.";

/** @type {Record<Trouble, string>} */
export const TROUBLES = {
  "": "",
  off: `${SWITCHED_OFF} Your game is saved.`,
  offline: "No connection to the other players. Trying again…",
  "offline-unsent": "No connection. What you did is saved here, and will be sent when there is one.",
  unsent: "Not sent yet. What you did is saved here. Trying again…",
};

export const NEEDS_UPDATE = "Someone at this table has a newer version of Card Table. Update yours to play.";

/** @param {PlaceFacts} place */
export function lastHeard({ heard_at }) {
  if (heard_at === null) return "Not heard from yet";
  const minutes = Math.floor((Date.now() - heard_at) / 60_000);
  const hours = Math.floor(minutes / 60);
  if (minutes < 1) return "Here just now";
  if (hours < 1) return `Last heard from ${counted(minutes, "minute")} ago`;
  return `Last heard from ${hours < 48 ? counted(hours, "hour") : counted(Math.floor(hours / 24), "day")} ago`;
}
