/** @import { Connection } from "../connection/connection.js" */
/** @import { TableLink } from "../connection/table-link.js" */
/** @import { Content } from "../ui/types.js" */
import { html, nothing } from "lit-html";
import { sharedFacts } from "../connection/table-link.js";
import { offline } from "../engine/offline.js";
import { nameTag } from "../ui/seats.js";
import { NEEDS_UPDATE, TROUBLES } from "./words.js";

/**
 * The one thing that a shared table most needs to tell the people at this device, if there is any.
 * @param {Connection} connection
 * @param {TableLink} link
 * @param {(work: () => Promise<unknown>) => void} run
 */
export function notices(connection, link, run) {
  /** @type {(words: Content, label?: string, act?: () => void) => Content} */
  const notice = (words, label, act) => html`<div class="banner slim table-notice" role="status">
    <p>${words}</p>
    ${label ? html`<button class="button small" @click=${act}>${label}</button>` : nothing}
  </div>`;
  const trouble = link.status.trouble && notice(TROUBLES[link.status.trouble]);
  if (!connection.snapshot || !connection.isOpen) return trouble || nothing;

  const { news, needs_update, places } = sharedFacts(connection.snapshot);
  const seat = places.findIndex(({ is_here, has_stand_in }) => is_here && has_stand_in);
  if (needs_update) return notice(NEEDS_UPDATE, "Update", () => offline.applyUpdate());
  if (news.length) return notice(news.join(" "), "OK", () => run(() => connection.tell("dismiss_news", {})));
  if (trouble || seat < 0) return trouble || nothing;
  return notice(html`A bot is playing for ${nameTag(places[seat].name)}.`, "Take my seat back", () =>
    run(() => connection.tell("write_note", { kind: "take", seat, text: "" })),
  );
}
