/** What the lobby says about keeping games safe. */

import { html, nothing } from "lit-html";
import { isAppleWebKit } from "../../engine/platform.js";
import { pads, saves } from "../../store/saves.js";
import { isNearlyFull, readJson, storageTrouble, writeJson } from "../../store/storage.js";
import { ownTableCodes } from "../../store/tables.js";
import { button } from "../../ui/buttons.js";
import { isInstalledOnIos } from "../../ui/share.js";
import { msg } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { banner, openStorageHelp } from "../common/banners.js";

const TOLD = "device.told-to-back-up";

/** Safari, and every browser on an iPhone or iPad, clears an idle site's storage. An installed app is exempt. */
export const mayBeCleared = isAppleWebKit && !isInstalledOnIos;

export const installAdvice = () =>
  inARow([
    msg(
      "This browser may clear saved games after seven days without a visit. To keep them safe, install Card Table: choose Share, then Add to Home Screen (on a Mac, Add to Dock). The app starts with no games, so export a backup here and import it there.",
    ),
    ownTableCodes().length > 0 &&
      msg("A family’s table also comes back from its link, so keep your invitation."),
  ]);

/** Asks the browser not to clear our storage when space is short. Firefox would ask the player. */
export function askToPersist() {
  if (!/Firefox\//.test(navigator.userAgent)) navigator.storage?.persist?.().catch(() => {});
}

/**
 * Shown until it is answered: once there is a game to lose, or in an app that has just been installed.
 * @param {() => void} redraw
 */
export function backupAdvice(redraw) {
  const hasGames = saves.ids().length + pads.ids().length + ownTableCodes().length > 0;
  if (readJson(TOLD) || !(hasGames ? mayBeCleared : isInstalledOnIos)) return nothing;
  const answer = () => {
    writeJson(TOLD, true);
    redraw();
  };
  const text = hasGames
    ? installAdvice()
    : msg("Played in the browser before? Export a backup there and import it here to bring your games.");
  const backUp = html`<a class="button small primary" href="#/backup" @click=${answer}>${hasGames ? msg("Back up") : msg("Import")}</a>`;
  return banner(
    "note",
    text,
    html`<div class="row">${backUp}${button(msg("Got it"), answer, "small")}</div>`,
  );
}

/** @param {() => void} redraw It comes before the warning on every screen that moves are no longer being saved. */
export function roomWarning(redraw) {
  if (storageTrouble() || !isNearlyFull()) return nothing;
  const text = html`<b>${msg("Storage is nearly full.")}</b> ${msg("Soon this browser will have no room to save your moves.")}`;
  const makeRoom = () => openStorageHelp().closed.then(redraw);
  return banner("status", text, button(msg("Make room"), makeRoom, "small"));
}
