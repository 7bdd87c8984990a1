import { isRefusal } from "../../engine/client.js";
import { NotFetched } from "../../engine/lazy.js";
import { button } from "../../ui/buttons.js";
import { closeDialogs } from "../../ui/dialog.js";
import { renderProblem } from "../../ui/page.js";
import { refresh } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { updateButton } from "./banners.js";

/**
 * A page that gives the engine's reason for refusing something, says why a lazy import failed, or owns up to a fault.
 * @param {HTMLElement} host
 * @param {string} refusalTitle
 * @param {unknown} error
 */
export function renderFailure(host, refusalTitle, error) {
  if (!host.isConnected) return;
  closeDialogs();
  if (error instanceof NotFetched && error.reason === "update")
    return renderProblem(host, msg("Time to update"), error.message, updateButton("primary"));
  if (isRefusal(error)) return renderProblem(host, refusalTitle, error.message);
  renderFault(host, whyFailed(error));
}

/** @type {(host: HTMLElement, text: string, actions?: import("../../ui/types.js").Content) => void} */
export const renderFault = (host, text, actions) =>
  renderProblem(host, msg("Something went wrong"), text, [
    button(msg("Try again"), refresh, "primary"),
    actions,
  ]);

/** @param {HTMLElement} host */
export const renderNotSaved = (host) =>
  renderProblem(host, msg("Game not found"), msg("This game is not saved in this browser."));

/** @type {(error: unknown, fault?: string) => string} What to tell a player. A fault of ours is logged too. */
export function whyFailed(
  error,
  fault = msg("Card Table hit a fault of its own. It was nothing that you did."),
) {
  if (isRefusal(error) || error instanceof NotFetched) return error.message;
  console.error(error);
  return fault;
}

/** @param {unknown} error */
export const whyNotImported = (error) =>
  whyFailed(error, msg("Card Table could not check it. Nothing has been changed."));
