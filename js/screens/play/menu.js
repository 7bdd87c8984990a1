/** @import { Driver } from "../../drivers/driver.js" */
import { html, nothing } from "lit-html";
import { openScores } from "../../board/scores.js";
import { openKeys } from "../../board/shortcuts.js";
import { soundToggleLabel, toggleSound } from "../../board/sound.js";
import { exportGame } from "../../store/backup.js";
import { saves } from "../../store/saves.js";
import { button, linkButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { settings } from "../../ui/settings.js";
import { msg } from "../../words/catalogue.js";
import { openLanguages } from "../common/language.js";
import { openSettings } from "../common/settings.js";
import { openRules } from "../setup/rules.js";

/** @typedef {[import("../../ui/icons.js").IconName, string, () => void]} Entry */

/**
 * @param {Driver} driver
 * @param {{first?: Entry[], leaveTo?: string}} [atTable] What a family's table changes.
 */
export function openMenu(driver, { first = [], leaveTo = "#/" } = {}) {
  const { board, state, connection } = driver;
  const saved = connection.keeper?.save;
  const rules = state.isSet ? state.view.rules : (saved?.rules ?? {});
  const table = { rules, players: state.seats.length, name: state.rulesName };
  /** @type {(Entry | false)[]} */
  const entries = [
    ...first,
    state.isSet && ["sheet", msg("Score sheet"), () => openScores(state)],
    ["book", msg("Rules of this game"), () => openRules(state.info, table)],
    ["settings", msg("Settings"), openSettings],
    Boolean(saved) && LANGUAGES.length > 1 && ["globe", msg("Language"), openLanguages],
    [settings.sound ? "muted" : "sound", soundToggleLabel(), toggleSound],
    state.isSet && ["keys", msg("Keys"), () => openKeys(board)],
  ];
  if (saved?.seed && saves.text(saved.meta.id))
    entries.push(["share", msg("Export this game"), () => exportGame(saved.meta.id)]);
  openDialog({
    title: state.info.title,
    body: ({ closeThen }) => html`<div class="menu">
      ${entries.map((entry) => (entry ? button([icon(entry[0]), entry[1]], closeThen(entry[2])) : nothing))}
      ${linkButton([icon("leave"), saved ? msg("Leave (the game is saved)") : msg("Leave")], leaveTo)}
    </div>`,
  });
}
