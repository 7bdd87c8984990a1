/** @import { Driver } from "../drivers/driver.js" */
import { html } from "lit-html";
import { exportGame } from "../store/backup.js";
import { openScores } from "../table/scores.js";
import { openKeys } from "../table/shortcuts.js";
import { openPlayers } from "../together/players.js";
import { openDialog } from "../ui/dialog.js";
import { changeSettings, settings } from "../ui/settings.js";
import { openRules } from "./rules.js";
import { openSettings } from "./settings.js";

/** @param {Driver} driver */
export function openMenu(driver) {
  const { table, state, connection, isOpen } = driver;
  const saved = connection.keeper?.save;
  const rules = state.isSet ? state.view.rules : (saved?.rules ?? {});
  /** @type {[string, () => void][]} */
  const entries = [
    ["Rules of this game", () => openRules(state.info, rules, state.seats.length, state.rulesName)],
    ["Settings", openSettings],
    [settings.sound ? "Mute" : "Turn sound on", () => changeSettings({ sound: !settings.sound })],
  ];
  if (state.isSet) entries.push(["Keys", () => openKeys(table)]);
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
