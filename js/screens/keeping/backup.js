/** @import { ImportProgress, ImportReport, Save } from "../../engine/bridge.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { importFile } from "../../connection/device.js";
import { gameAddress } from "../../connection/new-game.js";
import { gameInfo } from "../../engine/games.js";
import { exportEverything, exportGame } from "../../store/backup.js";
import { allSaves, isFinished } from "../../store/saves.js";
import { storeEvents, watchOtherTabs } from "../../store/storage.js";
import { renderPage } from "../../ui/page.js";
import { isInstalledOnIos } from "../../ui/share.js";
import { day } from "../../words/times.js";
import { whyNotImported } from "../common/failure.js";
import { standing } from "../lobby/save-list.js";
import { INSTALL_ADVICE, mayBeCleared } from "./keeping.js";

/**
 * `#/backup`: exports games to a file and imports them from one.
 * @type {Screen}
 */
export function backupScreen(host, _, leaving) {
  let saves = allSaves();
  /** @type {Content} */
  let report;
  let isBusy = false;
  let exported = "";

  /** @param {Content} news */
  function say(news) {
    report = news;
    draw();
  }

  function onExport() {
    const name = exportEverything();
    exported = isInstalledOnIos
      ? `Choose “Save to Files” to keep “${name}”.`
      : `Look for “${name}” in your downloads.`;
    draw();
  }

  function reload() {
    saves = allSaves();
    draw();
  }

  /** @param {Event} event */
  async function onChosen({ target }) {
    const input = /** @type {HTMLInputElement} */ (target);
    const file = input.files?.[0];
    if (!file) return;
    isBusy = true;
    say(checking());
    try {
      const imported = await importFile(file, leaving, (progress) => say(checking(progress)));
      report = imported && outcome(imported);
    } catch (error) {
      report = html`<p class="refused"><b>“${file.name}” was not imported.</b> ${whyNotImported(error)}</p>`;
    } finally {
      // So that choosing the same file again counts as a change.
      input.value = "";
      isBusy = false;
      reload();
      host.querySelector(".import-report")?.scrollIntoView({ block: "nearest" });
    }
  }

  function draw() {
    if (leaving.aborted) return;
    const choose = () => isBusy || host.querySelector("input")?.click();
    renderPage(
      host,
      "Backup",
      html`<section class="panel">
          <h2>Keep a copy</h2>
          <p>Your games are saved only in this browser. A backup is one file with all your games, statistics,
            house rules and settings, to keep safe or to take to another device.</p>
          ${mayBeCleared ? html`<p class="quiet">${INSTALL_ADVICE}</p>` : nothing}
          <button class="button primary" @click=${onExport}>Export everything</button>
          <p class="quiet" aria-live="polite">${exported}</p>
        </section>
        <section class="panel">
          <h2>Bring games in</h2>
          <p>Choose a backup or a single game. It is added to what you have here, and no move is lost.</p>
          <input type="file" hidden @change=${onChosen}>
          <button class="button" aria-disabled=${isBusy} @click=${choose}>Import a file</button>
          <div class="import-report" role="status">${report}</div>
        </section>
        ${
          saves.length
            ? html`<section class="panel"><h2>Export one game</h2><ul class="exports">${guard([saves], () => saves.map(exportRow))}</ul></section>`
            : nothing
        }`,
    );
  }

  watchOtherTabs(reload, leaving);
  storeEvents.addEventListener("trouble", reload, { signal: leaving });
  draw();
}

/** @param {Save} save */
function exportRow(save) {
  const { title } = gameInfo(save.game);
  return html`<li>
    <p><b>${title}</b> <small>${isFinished(save) ? "Finished" : "Last played"} ${day(save.meta.updated)}</small>${standing(save)}</p>
    <button class="button small" @click=${() => exportGame(save.meta.id)}>Export<span class="unseen"> this game of ${title}</span></button>
  </li>`;
}

/** @param {ImportProgress} [progress] Unknown while the file is being read. */
const checking = (progress) => html`<p>Checking the file…</p>
  <progress aria-label="Games checked" max=${progress?.total ?? nothing} value=${progress?.done ?? nothing}></progress>`;

/** @param {ImportReport} report */
const outcome = ({ lines, refusals, games }) => html`
  ${lines.map((line) => html`<p>${line}</p>`)}
  ${refusals.map(({ what, why }) => html`<p class="refused"><b>${what}</b> ${why}</p>`)}
  ${games.length === 1 ? html`<a class="button primary" href=${gameAddress(games[0])}>Open the game</a>` : nothing}
  ${games.length > 1 ? html`<a class="button primary" href="#/">Go to the lobby</a>` : nothing}`;
