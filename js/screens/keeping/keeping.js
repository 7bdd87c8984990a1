/** What the lobby says about keeping games safe, and about those that cannot be opened. */
import { html, nothing } from "lit-html";
import { importFile } from "../../connection/device.js";
import { gameAddress } from "../../connection/new-game.js";
import { findGame } from "../../engine/games.js";
import { isAppleWebKit } from "../../engine/platform.js";
import { exportGame } from "../../store/backup.js";
import { deleteSave, saveIds, saveKey, saveText, unreadableIds } from "../../store/saves.js";
import { isNearlyFull, readJson, storageTrouble, writeJson } from "../../store/storage.js";
import { confirmed } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icons.js";
import { address } from "../../ui/links.js";
import { renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { isInstalledOnIos } from "../../ui/share.js";
import { openStorageHelp } from "../common/banners.js";
import { whyNotImported } from "../common/failure.js";

const TOLD = "device.told-to-back-up";

/** Safari, and every browser on an iPhone or iPad, clears an idle site's storage. An installed app is exempt. */
export const mayBeCleared = isAppleWebKit && !isInstalledOnIos;

export const INSTALL_ADVICE = `This browser may clear saved games after seven days without a visit. To keep them
  safe, install Card Table: choose Share, then Add to Home Screen (on a Mac, Add to Dock). The app starts with no
  games, so export a backup here and import it there.`;
const FRESH_APP_ADVICE =
  "Played in the browser before? Export a backup there and import it here to bring your games.";

/** Asks the browser not to clear our storage when space is short. Firefox would ask the player. */
export function askToPersist() {
  if (!/Firefox\//.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}

/**
 * Shown until it is answered: once there is a game to lose, or in an app that has just been installed.
 * @param {() => void} redraw
 */
export function backupAdvice(redraw) {
  const hasGames = saveIds().length > 0;
  if (readJson(TOLD) || !(hasGames ? mayBeCleared : isInstalledOnIos)) return nothing;
  const answer = () => {
    writeJson(TOLD, true);
    redraw();
  };
  return html`<div class="banner" role="note">
    <p>${hasGames ? INSTALL_ADVICE : FRESH_APP_ADVICE}</p>
    <div class="row">
      <a class="button small primary" href=${address("backup")} @click=${answer}>${hasGames ? "Back up" : "Import"}</a>
      <button class="button small" @click=${answer}>Got it</button>
    </div>
  </div>`;
}

/**
 * Comes before the warning on every screen that moves are no longer being saved.
 * @param {() => void} redraw
 */
export function roomWarning(redraw) {
  if (storageTrouble() || !isNearlyFull()) return nothing;
  return html`<div class="banner" role="status">
    <p><b>Storage is nearly full.</b> Soon this browser will have no room to save your moves.</p>
    <button class="button small" @click=${() => openStorageHelp().closed.then(redraw)}>Make room</button>
  </div>`;
}

/** @param {string} id */
const isFromNewerVersion = (id) => {
  const { format, game } = readJson(saveKey(id)) ?? {};
  return (
    (Number.isInteger(format) && format > PAGE_DATA.format) || (typeof game === "string" && !findGame(game))
  );
};

/** @param {() => void} redraw */
export function unreadableList(redraw) {
  const rows = unreadableIds().map((id) => {
    const title = findGame(readJson(saveKey(id))?.game)?.title ?? "A saved game";
    async function askToDelete() {
      const text = "It cannot be brought back unless you have exported it.";
      if (!(await confirmed({ title: "Delete this game?", text, yes: "Delete", no: "Keep it" }))) return;
      deleteSave(id);
      redraw();
    }
    return html`<li>
      <a href=${address(`game/${id}`)}><b>${title}</b><span>${isFromNewerVersion(id) ? "From a newer version" : "Damaged"}</span></a>
      ${iconButton("bin", `Delete this game that cannot be opened: ${title}`, askToDelete)}
    </li>`;
  });
  if (!rows.length) return nothing;
  return html`<section aria-labelledby="unreadable">
    <h2 id="unreadable">Cannot be opened</h2>
    <ul class="saves">${rows}</ul>
  </section>`;
}

/**
 * The page for a save that will not open. It is never changed, so a repair makes a copy.
 * @param {HTMLElement} host
 * @param {string} id
 * @param {string} [cause] The engine's reason, once it has been asked.
 */
export function renderUnopenable(host, id, cause) {
  const isNewer = isFromNewerVersion(id);
  const why = isNewer ? "It comes from a newer version of Card Table. Update to open it." : "It is damaged.";
  async function repair() {
    try {
      const report = await importFile(new Blob([saveText(id) ?? ""]), new AbortController().signal);
      if (!host.isConnected || !report) return;
      if (report.games.length) replace(gameAddress(report.games[0]));
      else renderUnopenable(host, id, "There is no room for a copy.");
    } catch (error) {
      if (host.isConnected) renderUnopenable(host, id, `It could not be repaired. ${whyNotImported(error)}`);
    }
  }
  renderProblem(
    host,
    "This game cannot be opened",
    `${cause ?? why} It has been kept exactly as it is.`,
    html`<button class="button" @click=${() => exportGame(id)}>Export this game</button>
      ${cause || isNewer ? nothing : html`<button class="button" @click=${repair}>Try to repair a copy</button>`}`,
  );
}
