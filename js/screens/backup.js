/** @import { Content, Save, Screen } from "../types.js" */
/** @import { Imported } from "../storage/backup.js" */
import { html, nothing } from "lit-html";
import { gameInfo } from "../catalogue.js";
import { gameAddress } from "../session/new-game.js";
import { exportEverything, exportGame, importAll, refusalOf } from "../storage/backup.js";
import { readJsonFile } from "../storage/backup-file.js";
import { allSaves, isFinished } from "../storage/saves.js";
import { storeEvents, watchOtherTabs } from "../storage/store.js";
import { renderPage } from "../ui/page.js";
import { counted, day, figure } from "../ui/words.js";
import { APPLE_WARNING, isAppleBrowser } from "./keeping.js";
import { standing } from "./save-list.js";

const MOST_REFUSALS_SHOWN = 10;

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
    exported = `Look for “${exportEverything()}” in your downloads.`;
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
    say(html`<p>Checking the file…</p>`);
    try {
      const reason = await refusalOf(async () => {
        /** @type {(done: number, total: number) => void} */
        const onProgress = (done, total) =>
          say(
            html`<p>Checking the file…</p><progress aria-label="Games checked" max=${total} .value=${done}></progress>`,
          );
        report = outcome(await importAll(await readJsonFile(file), { signal: leaving, onProgress }));
      });
      if (reason) report = html`<p class="refused"><b>“${file.name}” was not imported.</b> ${reason}</p>`;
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
          ${isAppleBrowser ? html`<p class="quiet">${APPLE_WARNING}</p>` : nothing}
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
            ? html`<section class="panel"><h2>Export one game</h2><ul class="exports">${saves.map(exportRow)}</ul></section>`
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

/** @param {Imported} imported */
function outcome({ games, refused, unreadable, results, houseRules, preferences }) {
  /** @param {string} kind */
  const count = (kind) => games.filter(({ outcome }) => outcome === kind).length;
  /** @type {[number, string, string][]} */
  const tallies = [
    [count("added"), "game", "added."],
    [count("continued"), "game", "brought up to date."],
    [count("copied"), "game", "went another way here, so both copies are kept."],
    [count("known"), "game", "already here."],
    [unreadable, "game", "kept that this version cannot open."],
    [results, "result", "added to your statistics."],
    [houseRules, "set", "of house rules added."],
    [preferences, "setting", "restored."],
  ];
  const lines = tallies.filter(([n]) => n).map(([n, noun, rest]) => `${counted(n, noun)} ${rest}`);
  const unshown = refused.length - MOST_REFUSALS_SHOWN;
  return html`
    ${lines.map((line) => html`<p>${line}</p>`)}
    ${lines.length || refused.length ? nothing : html`<p>There is nothing new in this file.</p>`}
    ${refused.slice(0, MOST_REFUSALS_SHOWN).map(({ label, reason }) => html`<p class="refused"><b>${label} was not imported.</b> ${reason}</p>`)}
    ${unshown > 0 ? html`<p class="refused">${figure(unshown)} more could not be imported.</p>` : nothing}
    ${games.length === 1 ? html`<a class="button primary" href=${gameAddress(games[0].save)}>Open the game</a>` : nothing}
    ${games.length > 1 ? html`<a class="button primary" href="#/">Go to the lobby</a>` : nothing}`;
}
