/** @import { Words } from "../words/catalogue.js" */
/** @import { TableLink } from "./link.js" */
import { html, nothing } from "lit-html";
import { offline } from "../engine/offline.js";
import { button } from "../ui/buttons.js";
import { go } from "../ui/router.js";
import { msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";

/** @typedef {{words: Words, label?: string, act?: () => unknown}} Notice With the one thing to do about it. */

/**
 * What most stands in the way of play at a table, if anything does.
 * @param {TableLink} link
 * @returns {Notice | undefined}
 */
export function troubleAt({ view, trouble }) {
  if (view?.moved) return { words: plain(view.moved) };
  if (view?.needs_update) {
    const words = msg("This table needs a newer version of Card Table.");
    return { words, label: msg("Update"), act: () => offline.applyUpdate() };
  }
  const check = { label: msg("Check"), act: () => go("#/connection") };
  return {
    "": undefined,
    off: { words: msg("Tables are switched off on this site.") },
    "catching-up": { words: msg("Catching up…") },
    offline: { words: msg("No connection. Trying again…"), ...check },
    "offline-unsent": { words: msg("Not sent yet. It will go when there is a connection."), ...check },
    unsent: { words: msg("Not sent yet. Trying again…"), ...check },
  }[trouble];
}

/** @param {Notice} notice */
export const noticeButton = ({ label, act }) =>
  label ? button(label, () => act?.(), "small", { isOnce: true }) : nothing;

/** @param {TableLink} link */
export function troubleNotice(link) {
  const notice = troubleAt(link);
  if (!notice) return nothing;
  return html`<div class="banner table-trouble" role="status"><p>${notice.words}</p>${noticeButton(notice)}</div>`;
}
