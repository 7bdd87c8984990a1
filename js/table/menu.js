/** @import { Table } from "./table.js" */
import { html } from "lit-html";
import { openRules } from "../screens/rules.js";
import { openScores } from "../screens/scores.js";
import { openSettings } from "../screens/settings.js";
import { exportGame } from "../storage/backup.js";
import { changeSettings, settings } from "../storage/settings.js";
import { openDialog } from "../ui/dialog.js";
import { openKeys } from "./shortcuts.js";

/** @param {Table} table */
export function openMenu(table) {
  const { info, session } = table;
  /** @type {[string, () => void][]} */
  const entries = [
    ["Rules of this game", () => openRules(info, session.save.rules, session.save.players)],
    ["Settings", openSettings],
    [settings.sound ? "Mute" : "Turn sound on", () => changeSettings({ sound: !settings.sound })],
  ];
  if (table.shown) entries.push(["Keys", () => openKeys(table)]);
  if (table.shown) entries.unshift(["Score sheet", () => openScores(table)]);
  if (session.isStored) entries.push(["Export this game", () => exportGame(session.meta.id)]);
  table.driver.onMenu?.();
  openDialog({
    title: info.title,
    body: ({ close }) => html`<div class="menu">
      ${entries.map(
        ([label, open]) =>
          html`<button class="button" @click=${() => {
            close();
            open();
          }}>${label}</button>`,
      )}
      <a class="button" href="#/">${session.isStored ? "Leave (the game is saved)" : "Leave"}</a>
    </div>`,
  });
}
