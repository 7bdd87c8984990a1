/** @import { TableLink } from "../../tables/link.js" */
import { html } from "lit-html";
import { renderPage } from "../../ui/page.js";
import { plain } from "../../words/messages.js";

/** @type {(host: HTMLElement, link: TableLink, id: string, leaving: AbortSignal) => void} */
export function showRoom(host, link, id) {
  const card = link.game(id);
  if (card) renderPage(host, plain(card.title), html`<p class="panel">${plain(card.status)}</p>`);
}
