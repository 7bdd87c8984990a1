/** Saves that cannot be opened: their list in the lobby, and the page of each. */

import { html, nothing } from "lit-html";
import { importFile, surveySaves } from "../../connection/device.js";
import { gameAddress } from "../../connection/new-game.js";
import { findGame } from "../../engine/games.js";
import { exportGame } from "../../store/backup.js";
import { allUnreadable, saves } from "../../store/saves.js";
import { button } from "../../ui/buttons.js";
import { iconButton } from "../../ui/icons.js";
import { renderProblem, renderWaiting, section } from "../../ui/page.js";
import { refresh, replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { renderFailure, renderNotSaved, whyNotImported } from "../common/failure.js";
import { askToDelete } from "../common/save-list.js";

/** @param {() => void} redraw */
export function unreadableList(redraw) {
  const rows = allUnreadable().map(({ id, game, flaw }) => {
    const title = findGame(game)?.title ?? msg("A saved game");
    const onDelete = () =>
      askToDelete(id, msg("It cannot be brought back unless you have exported it."), redraw);
    return html`<li>
      <a href=${gameAddress(id)}><b>${title}</b><span>${flaw === "newer" ? msg("From a newer version") : msg("Damaged")}</span></a>
      ${iconButton("bin", msg("Delete this game that cannot be opened: {game}", { game: title }), onDelete)}
    </li>`;
  });
  return rows.length
    ? section("unreadable", msg("Cannot be opened"), html`<ul class="saves">${rows}</ul>`)
    : nothing;
}

/**
 * The page for a save that is missing, or that the engine has not found sound. One that it has yet to see is awaited.
 * @param {HTMLElement} host
 * @param {string} id
 */
export function renderUnread(host, id) {
  if (saves.text(id) === null) return renderNotSaved(host);
  const listing = saves.listing(id);
  if (listing && "flaw" in listing && listing.flaw === "newer")
    return renderUnopenable(host, id, msg("It comes from a newer version of Card Table. Update to open it."));
  if (listing) {
    const repair = button(msg("Try to repair a copy"), () => repairCopy(host, id));
    return renderUnopenable(host, id, msg("It is damaged."), repair);
  }
  renderWaiting(host, msg("A saved game"), msg("One moment…"));
  surveySaves().then(
    () => host.isConnected && refresh(),
    (error) => renderFailure(host, msg("This game cannot be opened"), error),
  );
}

/**
 * @param {HTMLElement} host
 * @param {string} id
 * @param {string} cause
 * @param {import("../../ui/types.js").Content} [remedy]
 */
export function renderUnopenable(host, id, cause, remedy) {
  const actions = [button(msg("Export this game"), () => exportGame(id)), remedy];
  const text = inARow([cause, msg("It has been kept exactly as it is.")]);
  renderProblem(host, msg("This game cannot be opened"), text, actions);
}

/**
 * @param {HTMLElement} host
 * @param {string} id
 */
async function repairCopy(host, id) {
  try {
    const report = await importFile(new Blob([saves.text(id) ?? ""]), new AbortController().signal);
    if (!host.isConnected || !report) return;
    if (report.games.length) replace(gameAddress(report.games[0]));
    else renderUnopenable(host, id, msg("There is no room for a copy."));
  } catch (error) {
    const cause = inARow([msg("It could not be repaired."), whyNotImported(error)]);
    if (host.isConnected) renderUnopenable(host, id, cause);
  }
}
