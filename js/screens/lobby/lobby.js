/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Listed } from "../../store/saves.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { newGameAddress } from "../../connection/new-game.js";
import { relays } from "../../connection/relays.js";
import { engine } from "../../engine/client.js";
import { games } from "../../engine/games.js";
import { offline } from "../../engine/offline.js";
import { gameUi } from "../../games/index.js";
import { lessonLink } from "../../lesson/offer.js";
import { allListings, latestFirst, padListings } from "../../store/saves.js";
import { lastSetup } from "../../store/setups.js";
import { watchListings } from "../../store/storage.js";
import { button, linkButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { address } from "../../ui/links.js";
import { section, setTitle } from "../../ui/page.js";
import { render } from "../../ui/render.js";
import { go } from "../../ui/router.js";
import { msg, plural, sense } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { banner, updateButton } from "../common/banners.js";
import { languageButton } from "../common/language.js";
import { lastRulesTitle } from "../common/rules-title.js";
import { saveList } from "../common/save-list.js";
import { openSettings } from "../common/settings.js";
import { backupAdvice, roomWarning } from "../keeping/advice.js";
import { unreadableList } from "../keeping/unopenable.js";
import { dailyLink } from "../play/daily.js";
import { tableRows, watchTables, waysToATable } from "./tables.js";

/** @type {Screen} */
export function lobbyScreen(host, _, leaving) {
  setTitle("");
  /** @type {{listings: Listed[], unreadable: Content, warning: Content}} What is too slow to read at each drawing. */
  let stored;
  function reload() {
    stored = { listings: allListings(), unreadable: unreadableList(reload), warning: roomWarning(reload) };
    watchTables(draw, leaving).catch(console.error);
    draw();
  }
  function draw() {
    const { listings, unreadable, warning } = stored;
    const unfinished = [...listings, ...padListings()]
      .filter(({ is_finished }) => !is_finished)
      .sort(latestFirst);
    const isNewcomer = !unfinished.length && !games.some(lastSetup);
    const waysToStart = html`
      <div class="row ways">${isNewcomer ? startAtOnce() : nothing}${waysToATable()}${linkButton(msg("Score pad"), "#/pad", "ghost")}</div>
      <div class="tiles">${games.map((info) => tile(info, listings, draw))}</div>`;
    render(
      html`<div class="lobby">
        <header class="lobby-head">
          <h1 tabindex="-1">Card Table</h1>
          <div class="row">
            ${languageButton()}
            ${button([icon("settings"), msg("Settings")], openSettings, "small ghost")}
          </div>
          <p>${msg("Free. No account. Play alone or together.")}</p>
        </header>
        <main>
          ${updateOffer()}
          ${warning}
          ${tableRows()}
          ${backupAdvice(draw)}
          ${unfinished.length ? section("carry-on", msg("Carry on"), saveList(unfinished, reload)) : nothing}
          ${section("new-game", msg("Start a game"), waysToStart)}
          <div class="row ways">${linkButton([icon("cup"), msg("Statistics and past games")], "#/stats", "ghost")}</div>
          ${unreadable}
        </main>
        ${footer()}
      </div>`,
      host,
    );
  }
  for (const source of [engine, offline, relays])
    source.addEventListener("change", draw, { signal: leaving });
  watchListings(reload, leaving);
  // The daily deals, and what counts as today, change at midnight.
  const clock = setInterval(draw, 60_000);
  leaving.addEventListener("abort", () => clearInterval(clock));
  document.addEventListener("visibilitychange", draw, { signal: leaving });
  reload();
}

/**
 * @param {GameInfo} info
 * @param {Listed[]} listings
 * @param {() => void} redraw
 */
function tile(info, listings, redraw) {
  const setup = lastSetup(info);
  const setupAddress = address(`setup/${info.name}`);
  const game = info.title;
  const players = setup && plural("{count}\u00a0player", "{count}\u00a0players", setup.seats.length);
  return html`<article class="tile ${setup ? "played" : ""}" data-game=${info.name}>
    <div class="fan" aria-hidden="true">${gameUi(info.name).emblem.map(cardPicture)}</div>
    <div class="tile-words">
      <h3>${info.title}</h3>
      <p>${icon("clock")} ${plural("About {count} minute", "About {count} minutes", info.minutes)}</p>
    </div>
    <p class="tile-summary">${plain(info.summary)}</p>
    <button class="button tile-play ${setup ? "primary" : ""}" @click=${() => go(setup ? newGameAddress(info.name) : setupAddress)}>
      <span>${named(sense("start a game", "Play"), msg("Play {game}", { game }))}</span>
      ${setup ? html`<small>${inARow([lastRulesTitle(info, redraw), players], " · ")}</small>` : nothing}
    </button>
    <div class="tile-links">
      <a href=${setupAddress}>${named(msg("Set up"), msg("Set up {game}", { game }))}</a>
      ${lessonLink(info, named(msg("Learn"), msg("Learn {game}", { game })))}
      <a href=${address(`rules/${info.name}`)}>${named(msg("Rules"), msg("Rules of {game}", { game }))}</a>
      ${dailyLink(info, listings)}
    </div>
  </article>`;
}

/** @type {(shown: string, said: string) => Content} A short label, which is said in full. */
const named = (shown, said) =>
  html`<span aria-hidden="true">${shown}</span><span class="unseen">${said}</span>`;

/** For a newcomer, whose Play buttons ask how they play. It deals the first game against an easy bot. */
const startAtOnce = () =>
  linkButton(msg("Try {game} now", { game: games[0].title }), newGameAddress(games[0].name), "primary");

/** Offered here and nowhere else, so that it never interrupts a game. */
const updateOffer = () =>
  offline.status.updateWaiting
    ? banner(
        "status",
        msg("A new version of Card Table is ready. Your games stay as they are."),
        updateButton(),
      )
    : nothing;

function footer() {
  const { state, progress } = engine.status;
  const readiness =
    state === "loading" ? msg("Loading the games: {percent}%", { percent: Math.round(progress * 100) }) : "";
  return html`<footer class="lobby-foot">
    <nav aria-label=${msg("More")}>
      <a href="#/fair">${msg("Fair deals and deal codes")}</a>
      <a href="#/backup">${msg("Backup")}</a>
      ${offline.singleFileUrl ? html`<a href=${offline.singleFileUrl} download>${msg("Download as one file")}</a>` : nothing}
      <a href=${offline.noticesUrl} target="_blank">${msg("Credits")}</a>
    </nav>
    <p>${readiness || (offline.status.ready ? html`${icon("check")} ${msg("Ready to play offline.")}` : "")}</p>
  </footer>`;
}
