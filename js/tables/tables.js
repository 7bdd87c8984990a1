/** Every table on this device. Those in use are listened to on whatever screen the page is. */
import { storeEvents, watchOtherTabs } from "../store/storage.js";
import { isInUse, ownTableCodes, TABLE, tableCodes } from "../store/tables.js";
import { reviewAlerts } from "./alerts.js";
import { TableLink } from "./link.js";

/** @type {Map<string, TableLink>} */
const links = new Map();
/** @type {Map<string, AbortController>} */
const followed = new Map();

/** Fires `change` whenever any table's link does. */
export const tableEvents = new EventTarget();

/** @param {string} code In its usual spelling. */
export function tableAt(code) {
  let link = links.get(code);
  if (!link) {
    link = new TableLink(code);
    link.addEventListener("change", followTables);
    links.set(code, link);
  }
  return link;
}

export const ownTables = () => ownTableCodes().map(tableAt);

export function followTables() {
  const inUse = tableCodes().filter(isInUse);
  for (const [code, following] of followed)
    if (!inUse.includes(code) && followed.delete(code)) following.abort();
  for (const code of inUse.filter((each) => !followed.has(each))) {
    const following = new AbortController();
    followed.set(code, following);
    tableAt(code).listen(following.signal);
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
