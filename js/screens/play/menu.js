/** @import { Driver } from "../../drivers/driver.js" */
import { html } from "lit-html";
import { openScores } from "../../board/scores.js";
import { openKeys } from "../../board/shortcuts.js";
import { soundToggleLabel, toggleSound } from "../../board/sound.js";
import { exportGame } from "../../store/backup.js";
import { saveText } from "../../store/saves.js";
import { openDialog } from "../../ui/dialog.js";
import { msg } from "../../words/catalogue.js";
import { openSettings } from "../common/settings.js";
import { openRules } from "../setup/rules.js";

/**
 * @param {Driver} driver
 * @param {{first?: [string, () => void][], leaveTo?: string}} [atTable] What a family's table changes.
 */
export function openMenu(driver, { first = [], leaveTo = "#/" } = {}) {
  const { board, state, connection } = driver;
  const saved = connection.keeper?.save;
  const rules = state.isSet ? state.view.rules : (saved?.rules ?? {});
  /** @type {[string, () => void][]} */
  const entries = [
    [
      msg("Rules of this game"),
      () => openRules(state.info, { rules, players: state.seats.length, name: state.rulesName }),
    ],
    [msg("Settings"), openSettings],
    [soundToggleLabel(), toggleSound],
  ];
  if (state.isSet) entries.push([msg("Keys"), () => openKeys(board)]);
  if (state.isSet) entries.unshift([msg("Score sheet"), () => openScores(state)]);
  if (saved?.seed && saveText(saved.meta.id)) entries.push([msg("Export this game"), () => exportGame(saved.meta.id)]);
  openDialog({
    title: state.info.title,
    body: ({ close }) => html`<div class="menu">
      ${[...first, ...entries].map(
        ([label, open]) =>
          html`<button class="button" @click=${() => {
            close();
            open();
          }}>${label}</button>`,
      )}
      <a class="button" href=${leaveTo}>${saved ? msg("Leave (the game is saved)") : msg("Leave")}</a>
    </div>`,
  });
}
