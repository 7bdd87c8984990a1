/** @import { Driver } from "../../drivers/driver.js" */
import { html } from "lit-html";
import { openScores } from "../../board/scores.js";
import { openKeys } from "../../board/shortcuts.js";
import { exportGame } from "../../store/backup.js";
import { openPlayers } from "../../together/players.js";
import { openDialog } from "../../ui/dialog.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { openSettings } from "../common/settings.js";
import { openRules } from "../setup/rules.js";

/** @param {Driver} driver */
export function openMenu(driver) {
  const { board, state, connection, isOpen } = driver;
  const saved = connection.keeper?.save;
  const rules = state.isSet ? state.view.rules : (saved?.rules ?? {});
  /** @type {[string, () => void][]} */
  const entries = [
    ["Rules of this game", () => openRules(state.info, rules, state.seats.length, state.rulesName)],
    ["Settings", openSettings],
    [settings.sound ? "Mute" : "Turn sound on", () => changeSettings({ sound: !settings.sound })],
  ];
  if (state.isSet) entries.push(["Keys", () => openKeys(board)]);
  if (state.isSet) entries.unshift(["Score sheet", () => openScores(state)]);
  if (saved?.meta.table && isOpen) entries.unshift(["Players", () => openPlayers(driver)]);
  if (saved) entries.push(["Export this game", () => exportGame(saved.meta.id)]);
  openDialog({
    title: state.info.title,
    body: ({ close }) => html`<div class="menu">
      ${entries.map(
        ([label, open]) =>
          html`<button class="button" @click=${() => {
            close();
            open();
          }}>${label}</button>`,
      )}
      <a class="button" href="#/">${saved ? "Leave (the game is saved)" : "Leave"}</a>
    </div>`,
  });
}
