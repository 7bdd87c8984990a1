/** @import { ImportProgress, ImportReport } from "../../engine/bridge.js" */
/** @import { Listed } from "../../store/saves.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { importFile } from "../../connection/device.js";
import { gameAddress, tableAddress } from "../../connection/new-game.js";
import { gameInfo } from "../../engine/games.js";
import { exportEverything, exportGame } from "../../store/backup.js";
import { allListings } from "../../store/saves.js";
import { storeEvents, watchListings } from "../../store/storage.js";
import { ownTableCodes } from "../../store/tables.js";
import { button, linkButton } from "../../ui/buttons.js";
import { inputOf } from "../../ui/fields.js";
import { renderPage } from "../../ui/page.js";
import { whereToFind } from "../../ui/share.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { day } from "../../words/times.js";
import { whyNotImported } from "../common/failure.js";
import { standing } from "../common/save-list.js";
import { installAdvice, mayBeCleared } from "./advice.js";

/**
 * `#/backup`: exports games to a file and imports them from one.
 * @type {Screen}
 */
export function backupScreen(host, _, leaving) {
  let listings = allListings();
  /** @type {Content} */
  let report;
  let isBusy = false;
  let exported = "";

  /** @param {Content} news */
  function say(news) {
    report = news;
    draw();
  }

  async function onExport() {
    exported = msg("One moment…");
    draw();
    exported = whereToFind(await exportEverything());
    draw();
  }

  function reload() {
    listings = allListings();
    draw();
  }

  /** @param {Event} event */
  async function onChosen(event) {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (!file) return;
    isBusy = true;
    say(checking());
    try {
      const imported = await importFile(file, leaving, (progress) => say(checking(progress)));
      report = imported && outcome(imported);
    } catch (error) {
      report = html`<p class="refused"><b>${msg("“{file}” was not imported.", { file: file.name })}</b> ${whyNotImported(error)}</p>`;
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
    const rows = html`<ul class="exports">${guard([listings], () => listings.map(exportRow))}</ul>`;
    renderPage(
      host,
      msg("Backup"),
      html`<section class="panel">
          <h2>${msg("Keep a copy")}</h2>
          <p>${msg("Your games are saved only in this browser. A backup is one file with all your games, statistics, house rules and settings, to keep safe or to take to another device.")}</p>
          ${ownTableCodes().length ? html`<p>${msg("It holds your tables too, with their people, games and standings. Whoever has the file can join them, so keep it in the family.")}</p>` : nothing}
          ${mayBeCleared ? html`<p class="quiet">${installAdvice()}</p>` : nothing}
          ${button(msg("Export everything"), onExport, "primary")}
          <p class="quiet" aria-live="polite">${exported}</p>
        </section>
        <section class="panel">
          <h2>${msg("Bring games in")}</h2>
          <p>${msg("Choose a backup or a single game. It is added to what you have here, and no move is lost.")}</p>
          <input type="file" hidden @change=${onChosen}>
          ${button(msg("Import a file"), () => host.querySelector("input")?.click(), "", { isOff: isBusy })}
          <div class="import-report" role="status">${report}</div>
        </section>
        ${listings.length ? html`<section class="panel"><h2>${msg("Export one game")}</h2>${rows}</section>` : nothing}`,
    );
  }

  watchListings(reload, leaving);
  storeEvents.addEventListener("trouble", reload, { signal: leaving });
  draw();
}

/** @param {Listed} listing */
function exportRow(listing) {
  const [game, when] = [gameInfo(listing.game).title, day(listing.updated)];
  const lastPlayed = listing.is_finished
    ? msg("Finished {when}", { when })
    : msg("Last played {when}", { when });
  return html`<li>
    <p><b>${game}</b> <small>${lastPlayed}</small>${standing(listing)}</p>
    ${button(msg("Export"), () => exportGame(listing.id), "small", { name: msg("Export this game of {game}", { game }) })}
  </li>`;
}

/** @param {ImportProgress} [progress] Unknown while the file is being read. */
const checking = (progress) => html`<p>${msg("Checking the file…")}</p>
  <progress aria-label=${msg("Games checked")} max=${progress?.total ?? nothing} value=${progress?.done ?? nothing}></progress>`;

/** @param {ImportReport} report */
const outcome = ({ lines, refusals, games, tables }) => html`
  ${lines.map((line) => html`<p>${plain(line)}</p>`)}
  ${refusals.map(({ what, why }) => html`<p class="refused"><b>${plain(what)}</b> ${why && plain(why)}</p>`)}
  ${tables.length === 1 ? linkButton(msg("Go to the table"), tableAddress(tables[0]), "primary") : nothing}
  ${games.length === 1 ? linkButton(msg("Open the game"), gameAddress(games[0]), "primary") : nothing}
  ${games.length > 1 || tables.length > 1 ? linkButton(msg("Go to the lobby"), "#/", "primary") : nothing}`;
