/** @import { Content, Screen } from "./types.js" */
import { html, nothing } from "lit-html";
import { msg } from "../words/catalogue.js";
import { linkButton } from "./buttons.js";
import { icon } from "./icons.js";
import { render } from "./render.js";

const tab = { title: "", isOurTurn: false };

/** @param {string} title */
export function setTitle(title) {
  tab.title = title;
  const named = title ? msg("{title} · Card Table", { title }) : msg("Card Table");
  document.title = tab.isOurTurn ? msg("Your turn · {title}", { title: named }) : named;
}

/** @param {boolean} isOurTurn */
export function flagTitle(isOurTurn) {
  if (tab.isOurTurn === isOurTurn) return;
  tab.isOurTurn = isOurTurn;
  setTitle(tab.title);
}

/** @type {(address: string, label: string) => Content} */
export const backLink = (address, label) =>
  html`<a class="icon-button" href=${address} aria-label=${label} title=${label}>${icon("back")}</a>`;

export const lobbyLink = () => backLink("#/", msg("Back to the lobby"));

/**
 * Draws a page of reading matter or forms, with a title and the way back.
 * @param {HTMLElement} host
 * @param {string} title
 * @param {Content} body
 * @param {Content} [tools] For the end of the bar.
 * @param {Content} [wayBack]
 */
export function renderPage(host, title, body, tools, wayBack = lobbyLink()) {
  setTitle(title);
  render(
    html`
      <header class="bar">${wayBack}<h1 tabindex="-1">${title}</h1>${tools}</header>
      <main class="page">${body}</main>`,
    host,
  );
}

/** @type {(host: HTMLElement, title: string, text?: string) => void} */
export const renderWaiting = (host, title, text = msg("Setting the table…")) =>
  renderPage(host, title, html`<p class="felt-message" role="status">${text}</p>`);

/** @type {(host: HTMLElement, title: string, text?: string, wayBack?: Content) => void} Until a page has its matter. */
export const renderPending = (host, title, text = msg("One moment…"), wayBack) =>
  renderPage(host, title, html`<p class="panel" role="status">${text}</p>`, nothing, wayBack);

/** @type {(id: string, title: string, body: unknown, kind?: string) => Content} A part of a page, under its heading. */
export const section = (id, title, body, kind) =>
  html`<section class=${kind ?? nothing} aria-labelledby=${id}><h2 id=${id} tabindex="-1">${title}</h2>${body}</section>`;

/**
 * A page that says why something cannot be shown.
 * @param {HTMLElement} host
 * @param {string} title
 * @param {string} text
 * @param {Content} [actions]
 */
export function renderProblem(host, title, text, actions) {
  renderPage(
    host,
    title,
    html`<section class="panel">
      <p role="alert">${text}</p>
      <div class="row">${actions}${linkButton(msg("Back to the lobby"), "#/")}</div>
    </section>`,
  );
}

/** @type {Screen} */
export const notFoundScreen = (host) =>
  renderProblem(
    host,
    msg("Nothing here"),
    msg("This address leads nowhere. The link may have been cut short."),
  );
