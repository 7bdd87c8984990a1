/** @import { Save } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { newGameAddress } from "../../connection/new-game.js";
import { relays } from "../../connection/relays.js";
import { engine } from "../../engine/client.js";
import { games } from "../../engine/games.js";
import { offline } from "../../engine/offline.js";
import { gameUi } from "../../games/index.js";
import { lessonLink } from "../../lesson/offer.js";
import { allSaves, isFinished } from "../../store/saves.js";
import { lastSetup } from "../../store/setups.js";
import { watchOtherTabs } from "../../store/storage.js";
import { icon } from "../../ui/icons.js";
import { address } from "../../ui/links.js";
import { setTitle } from "../../ui/page.js";
import { render } from "../../ui/render.js";
import { go } from "../../ui/router.js";
import { plain } from "../../words/messages.js";
import { openSettings } from "../common/settings.js";
import { backupAdvice, roomWarning, unreadableList } from "../keeping/keeping.js";
import { dailyLink } from "../play/daily.js";
import { rulesTitle } from "../setup/rules-summary.js";
import { friendsSection, rematchSection, TableWatch } from "../sharing/friends.js";
import { saveList } from "./save-list.js";

/** @type {Screen} */
export function lobbyScreen(host, _, leaving) {
  setTitle("");
  let saves = allSaves();
  let unreadable = unreadableList(reload);
  let warning = roomWarning(reload);
  const tables = new TableWatch(draw, leaving);
  function reload() {
    saves = allSaves();
    tables.follow(saves);
    unreadable = unreadableList(reload);
    warning = roomWarning(reload);
    draw();
  }
  function draw() {
    const unfinished = saves.filter((save) => !isFinished(save)).map((save) => tables.latest(save));
    render(
      html`<div class="lobby">
        <header class="lobby-head">
          <h1 tabindex="-1">Card Table</h1>
          <button class="button small ghost" @click=${openSettings}>${icon("settings")}Settings</button>
        </header>
        <main>
          ${updateOffer()}
          ${warning}
          ${backupAdvice(draw)}
          ${
            unfinished.length
              ? html`<section aria-labelledby="carry-on"><h2 id="carry-on">Carry on</h2>${saveList(unfinished, reload)}</section>`
              : nothing
          }
          ${rematchSection(saves, reload)}
          <section aria-labelledby="new-game">
            <h2 id="new-game">Start a game</h2>
            ${friendsSection()}
            <div class="tiles">${games.map((info) => tile(info, saves))}</div>
          </section>
          ${unreadable}
        </main>
        ${footer()}
      </div>`,
      host,
    );
  }
  for (const source of [engine, offline, relays])
    source.addEventListener("change", draw, { signal: leaving });
  watchOtherTabs(reload, leaving);
  // The daily deals, and what counts as today, change at midnight.
  const clock = setInterval(draw, 60_000);
  leaving.addEventListener("abort", () => clearInterval(clock));
  document.addEventListener("visibilitychange", draw, { signal: leaving });
  tables.follow(saves);
  draw();
}

/**
 * @param {GameInfo} info
 * @param {Save[]} saves
 */
function tile(info, saves) {
  const setup = lastSetup(info);
  const setupAddress = address(`setup/${info.name}`);
  const [fewest, most] = [info.players[0], Math.max(...info.players)];
  const hasGap = info.players.length <= most - fewest;
  const counts = hasGap ? `${info.players.slice(0, -1).join(", ")} or ${most}` : `${fewest} to ${most}`;
  const detail = setup
    ? html`${rulesTitle(info, setup.rules, setup.seats.length, setup.rules_name)} · ${setup.seats.length}\u00a0players`
    : `${fewest === most ? most : counts} players`;
  return html`<article class="tile" data-game=${info.name}>
    <div class="fan" aria-hidden="true">${gameUi(info.name).emblem.map(cardPicture)}</div>
    <div class="tile-words">
      <h3>${info.title}</h3>
      <p>${plain(info.summary)}</p>
    </div>
    <button class="button primary tile-play" @click=${() => go(setup ? newGameAddress(info.name) : setupAddress)}>
      <span>Play<span class="unseen"> ${info.title}</span></span><small>${detail}</small>
    </button>
    ${dailyLink(info, saves)}
    <div class="tile-links">
      <a href=${setupAddress}>Set up<span class="unseen"> ${info.title}</span></a>
      ${lessonLink(info, html`Learn<span class="unseen"> ${info.title}</span>`)}
      <a href=${address(`rules/${info.name}`)}>Rules<span class="unseen"> of ${info.title}</span></a>
    </div>
  </article>`;
}

/** Offered here and nowhere else, so that it never interrupts a game. */
function updateOffer() {
  if (!offline.status.updateWaiting) return nothing;
  return html`<div class="banner" role="status">
    <p>A new version of Card Table is ready. Your games stay as they are.</p>
    <button class="button small" @click=${() => offline.applyUpdate()}>Update</button>
  </div>`;
}

function footer() {
  const { state, progress } = engine.status;
  const readiness = state === "loading" ? `Loading the games: ${Math.round(progress * 100)}%` : "";
  return html`<footer class="lobby-foot">
    <nav aria-label="More">
      <a href="#/stats">Statistics and past games</a>
      <a href="#/fair">Fair deals and deal codes</a>
      <a href=${address("backup")}>Backup</a>
      ${offline.singleFileUrl ? html`<a href=${offline.singleFileUrl} download>Download as one file</a>` : nothing}
      <a href=${offline.noticesUrl} target="_blank">Credits</a>
    </nav>
    <p>${readiness || (offline.status.ready ? html`${icon("check")} Ready to play offline.` : "")}</p>
  </footer>`;
}
