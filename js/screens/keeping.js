/** What the lobby says about keeping games safe, and about those that cannot be opened. */
import { html, nothing } from "lit-html";
import { findGame } from "../catalogue.js";
import { address, replace } from "../router.js";
import { gameAddress } from "../session/new-game.js";
import { exportGame, refusalOf } from "../storage/backup.js";
import { readJsonText } from "../storage/backup-file.js";
import { importGame } from "../storage/backup-games.js";
import { deleteSave, FORMAT, saveIds, saveKey, saveText, unreadableIds } from "../storage/saves.js";
import { readJson, writeJson } from "../storage/store.js";
import { confirmed } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { renderProblem } from "../ui/page.js";

const TOLD = "device.told-to-back-up";

/** Safari, and every browser on an iPhone or iPad. */
export const isAppleBrowser =
  /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

export const APPLE_WARNING = `This browser may clear saved games after seven days without a visit, and an app
  added to the Home Screen starts with none. A backup keeps them and carries them across.`;

/** Asks the browser not to clear our storage when space is short. Firefox would ask the player. */
export function askToPersist() {
  if (!/Firefox\//.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}

/**
 * Shown until it is answered: once there is a game to lose, or in an app that has just been installed.
 * @param {() => void} redraw
 */
export function backupAdvice(redraw) {
  const isInstalled = "standalone" in navigator && navigator.standalone;
  if (!isAppleBrowser || readJson(TOLD) || !(isInstalled || saveIds().length)) return nothing;
  const answer = () => {
    writeJson(TOLD, true);
    redraw();
  };
  return html`<div class="banner" role="note">
    <p>${APPLE_WARNING}</p>
    <div class="row">
      <a class="button small primary" href=${address("backup")} @click=${answer}>Back up or import</a>
      <button class="button small" @click=${answer}>Got it</button>
    </div>
  </div>`;
}

/** @param {string} id */
const isFromNewerVersion = (id) => {
  const { format, game } = readJson(saveKey(id)) ?? {};
  return (Number.isInteger(format) && format > FORMAT) || (typeof game === "string" && !findGame(game));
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
    const reason = await refusalOf(async () => {
      const { save } = await importGame(readJsonText(saveText(id) ?? ""));
      if (host.isConnected) replace(gameAddress(save));
    });
    if (reason && host.isConnected) renderUnopenable(host, id, `It could not be repaired. ${reason}`);
  }
  renderProblem(
    host,
    "This game cannot be opened",
    `${cause ?? why} It has been kept exactly as it is.`,
    html`<button class="button" @click=${() => exportGame(id)}>Export this game</button>
      ${cause || isNewer ? nothing : html`<button class="button" @click=${repair}>Try to repair a copy</button>`}`,
  );
}
