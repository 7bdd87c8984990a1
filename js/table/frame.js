/** What surrounds every game's layout: the top bar, the log and the status line. */
/** @import { Content } from "../types.js" */
/** @import { Table } from "./table.js" */
import { html, nothing } from "lit-html";
import { changeSettings, settings } from "../storage/settings.js";
import { openDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { lobbyLink } from "../ui/page.js";
import { capitalised } from "../ui/words.js";
import { openMenu } from "./menu.js";
import { readingButtons } from "./reading.js";

/** On a narrower screen the log is behind a button. */
export const roomForLog = matchMedia("(width >= 75rem)");

/** @param {Table} table */
export function frame(table) {
  const { info, driver, shown } = table;
  const hasLogPanel = !info.real_time && roomForLog.matches;
  const cover = driver.cover?.();
  const toggleSound = () => changeSettings({ sound: !settings.sound });
  return html`
    <div class="table-screen ${hasLogPanel ? "with-log" : ""}" data-game=${info.name}
      data-turn=${table.canAct ? "yours" : "wait"}>
      <header class="bar">
        ${lobbyLink()}
        <h1 tabindex="-1">${info.title}${shown ? html` <small>${table.session.meta.daily ? "Daily · " : ""}${capitalised(info.round_word)} ${shown.view.round}</small>` : nothing}</h1>
        ${driver.tools?.()}
        <span class="roomy-only">${iconButton(settings.sound ? "sound" : "muted", settings.sound ? "Mute" : "Turn sound on", toggleSound)}</span>
        ${shown && !info.real_time && !hasLogPanel ? iconButton("log", "What happened", () => openLog(table)) : nothing}
        ${iconButton("menu", "Menu", () => openMenu(table))}
      </header>
      <main class="table-main">
        ${driver.panel?.()}
        <div class="felt">
          ${cover ?? (shown ? table.layout.render() : html`<p class="felt-message">Setting the table…</p>`)}
        </div>
        ${shown && !cover ? readingButtons(table) : nothing}
      </main>
      ${
        !hasLogPanel
          ? nothing
          : html`<aside class="log-panel" aria-labelledby="log-title">
              <h2 id="log-title">What happened</h2>
              <div class="log-lines" tabindex="0" role="group" aria-labelledby="log-title">${logLines(table)}</div>
            </aside>`
      }
    </div>`;
}

/**
 * A button for the top bar, with its word under the icon.
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} label
 * @param {boolean} isEnabled
 * @param {() => void} onClick
 */
export const toolButton = (name, label, isEnabled, onClick) =>
  html`<button class="icon-button tool" aria-disabled=${!isEnabled} @click=${() => isEnabled && onClick()}>${icon(name)}<span>${label}</span></button>`;

/** @param {Table} table */
const logLines = (table) =>
  html`<ol class="log" reversed>${table.log.toReversed().map((line) => html`<li>${table.prose(line)}</li>`)}</ol>`;

/** @param {Table} table */
export function openLog(table) {
  openDialog({
    title: "What happened",
    body: () => html`<p class="quiet">The latest comes first.</p>${logLines(table)}`,
  });
}

/** @param {Table} table */
export function hintButton(table) {
  const { hint } = table;
  return (
    hint && html`<button class="button small primary" @click=${() => table.play(hint.move)}>Play it</button>`
  );
}

/**
 * The line that says what to do next. A layout puts it where it fits, with any buttons of its own.
 * @param {Table} table
 * @param {Content} [buttons] Shown while the viewer may move. By default, the one that plays a hint.
 */
export function statusLine(table, buttons = hintButton(table)) {
  const { notice, hint, canAct, driver } = table;
  const driven = driver.status?.();
  const advice = hint && `Hint: ${hint.action.replace(/\.$/, "")}. ${hint.reason}`;
  const text = notice?.text ?? advice ?? driven?.text ?? (canAct ? table.layout.prompt() : table.narration);
  const tone = notice?.isRefusal ? "refusal" : canAct ? "yours" : "";
  return html`<div class="status ${tone} ${hint || notice?.isRefusal ? "wordy" : ""}" tabindex="-1">
    <p>${table.prose(text)}</p>
    ${driven?.buttons ?? (canAct ? buttons : nothing)}
  </div>`;
}
