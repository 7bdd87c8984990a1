/** Every table on this device. Those in use are listened to on whatever screen the page is. */
import { storeEvents, watchOtherTabs } from "../store/storage.js";
import { isInUse, ownTableCodes, TABLE, tableCodes } from "../store/tables.js";
import { reviewAlerts } from "./alerts.js";
import { TableLink } from "./link.js";

/** @type {Map<string, TableLink>} */
const links = new Map();
let followed = { codes: "", ending: new AbortController() };

/** Fires `change` whenever any table's link does. */
export const tableEvents = new EventTarget();

/** @param {string} code In its usual spelling. */
export function tableAt(code) {
  const link = links.get(code) ?? new TableLink(code);
  links.set(code, link);
  link.addEventListener("change", followTables);
  return link;
}

export const ownTables = () => ownTableCodes().map(tableAt);

export function followTables() {
  const inUse = tableCodes().filter(isInUse);
  if (String(inUse) !== followed.codes) {
    followed.ending.abort();
    followed = { codes: String(inUse), ending: new AbortController() };
    for (const code of inUse) tableAt(code).listen(followed.ending.signal);
  }
  reviewAlerts(inUse.map(tableAt));
  tableEvents.dispatchEvent(new Event("change"));
}

addEventListener("hashchange", followTables);
document.addEventListener("visibilitychange", followTables);
watchOtherTabs((key) => key.startsWith(TABLE) && followTables());
// A migration or an import may have written tables.
storeEvents.addEventListener("listed", () => {
  for (const link of links.values()) if (link.isOpen) link.takeInStorage();
  followTables();
});
