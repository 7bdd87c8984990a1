/** What surrounds every game's layout: the top bar, the log and the status line. */
/** @import { Content } from "../ui/types.js" */
/** @import { TableState } from "./state.js" */
/** @import { Table } from "./table.js" */
/** @import { Actions } from "./types.js" */
import { html, nothing } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { lobbyLink } from "../ui/page.js";
import { ownWords } from "../ui/seats.js";
import { changeSettings, settings } from "../ui/settings.js";
import { capitalised } from "../ui/words.js";
import { readingButtons } from "./reading.js";

/** On a narrower screen the log is behind a button. */
export const roomForLog = matchMedia("(width >= 75rem)");

/** @param {Table} table */
export function frame(table) {
  const { state, controller } = table;
  const { info, isSet } = state;
  const hasLogPanel = info.has.log && roomForLog.matches;
  const cover = controller.cover?.();
  const toggleSound = () => changeSettings({ sound: !settings.sound });
  return html`
    <div class="table-screen ${hasLogPanel ? "with-log" : ""}" data-game=${info.name}
      data-turn=${state.canAct ? "yours" : "wait"}>
      <header class="bar">
        ${lobbyLink()}
        <h1 tabindex="-1">${info.title}${isSet ? subtitle(state) : nothing}</h1>
        ${controller.tools?.()}
        <span class="roomy-only">${iconButton(settings.sound ? "sound" : "muted", settings.sound ? "Mute" : "Turn sound on", toggleSound)}</span>
        ${isSet && info.has.log && !hasLogPanel ? iconButton("log", "What happened", () => openLog(state)) : nothing}
        ${iconButton("menu", "Menu", () => controller.openMenu())}
      </header>
      <main class="table-main">
        ${controller.panel?.()}
        <div class="felt">
          ${cover ?? (isSet ? table.layout.render() : html`<p class="felt-message">Setting the table…</p>`)}
        </div>
        ${isSet && !cover ? readingButtons(table) : nothing}
      </main>
      ${
        !hasLogPanel
          ? nothing
          : html`<aside class="log-panel" aria-labelledby="log-title">
              <h2 id="log-title">What happened</h2>
              <div class="log-lines" tabindex="0" role="group" aria-labelledby="log-title">${logLines(state)}</div>
            </aside>`
      }
    </div>`;
}

/** @param {TableState} table */
const subtitle = ({ info, view, facts, isDaily, rulesName }) =>
  html` <small>${isDaily ? "Daily · " : ""}${capitalised(info.round_word)} ${view.round}${facts.rounds ? ` of ${facts.rounds}` : ""}${rulesName && html` · ${ownWords(rulesName)}`}</small>`;

/**
 * A button for the top bar, with its word under the icon.
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} label
 * @param {boolean} isEnabled
 * @param {() => void} onClick
 */
export const toolButton = (name, label, isEnabled, onClick) =>
  html`<button class="icon-button tool" aria-disabled=${!isEnabled} @click=${() => isEnabled && onClick()}>${icon(name)}<span>${label}</span></button>`;

/** @param {TableState} table */
const logLines = (table) =>
  html`<ol class="log" reversed>${table.log.toReversed().map((line) => html`<li>${table.prose(line)}</li>`)}</ol>`;

/** @param {TableState} table */
export function openLog(table) {
  openDialog({
    title: "What happened",
    body: () => html`<p class="quiet">The latest comes first.</p>${logLines(table)}`,
  });
}

/**
 * @param {TableState} table
 * @param {Actions} actions
 */
export const hintButton = (table, actions) =>
  table.hint && html`<button class="button small primary" @click=${actions.playHint}>Play it</button>`;

/**
 * The line that says what to do next. A layout puts it where it fits, with any buttons of its own.
 * @param {TableState} table
 * @param {Content} buttons Shown while the viewer may move.
 */
export const statusLine = (table, buttons) =>
  html`<div class="status ${table.status?.tone}" tabindex="-1">
    <p>${table.prose(table.status?.text ?? "")}</p>
    ${table.status?.buttons ?? (table.canAct ? buttons : nothing)}
  </div>`;
