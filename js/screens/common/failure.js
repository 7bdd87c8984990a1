import { html } from "lit-html";
import { isRefusal } from "../../engine/client.js";
import { NotFetched } from "../../engine/lazy.js";
import { offline } from "../../engine/offline.js";
import { closeDialogs } from "../../ui/dialog.js";
import { renderProblem } from "../../ui/page.js";
import { refresh } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";

/**
 * A page that gives the engine's reason for refusing something, says why a lazy import failed, or owns up to a fault.
 * @param {HTMLElement} host
 * @param {string} refusalTitle
 * @param {unknown} error
 */
export function renderFailure(host, refusalTitle, error) {
  if (!host.isConnected) return;
  closeDialogs();
  if (error instanceof NotFetched) return renderNotFetched(host, error);
  if (isRefusal(error)) return renderProblem(host, refusalTitle, error.message);
  console.error(error);
  renderFault(host, msg("Card Table hit a fault of its own. It was nothing that you did."));
}

/**
 * @param {HTMLElement} host
 * @param {NotFetched} error
 */
function renderNotFetched(host, { reason, message }) {
  if (reason !== "update") return renderFault(host, message);
  const update = html`<button class="button primary" @click=${() => offline.applyUpdate()}>${msg("Update")}</button>`;
  renderProblem(host, msg("Time to update"), message, update);
}

/**
 * @param {HTMLElement} host
 * @param {string} text
 * @param {import("../../ui/types.js").Content} [actions] Besides trying again.
 */
export function renderFault(host, text, actions) {
  const again = html`<button class="button primary" @click=${refresh}>${msg("Try again")}</button>`;
  renderProblem(host, msg("Something went wrong"), text, [again, actions]);
}

/** @param {unknown} error */
export function whyNotImported(error) {
  if (isRefusal(error)) return error.message;
  console.error(error);
  return msg("Card Table could not check it. Nothing has been changed.");
}
