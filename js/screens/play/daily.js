/** The daily deal: one game a day whose cards and bots are the same for everyone. */
/** @import { Result } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Listed } from "../../store/saves.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { storedDeals } from "../../connection/device.js";
import { gameAddress, replayAddress } from "../../connection/new-game.js";
import { ask } from "../../engine/asking.js";
import { findGame, gameInfo } from "../../engine/games.js";
import { shareDaily } from "../../replay/sharing.js";
import { dailyResult, isListedResult } from "../../store/results.js";
import { allListings } from "../../store/saves.js";
import { button, linkButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { address } from "../../ui/links.js";
import { notFoundScreen, renderPage, renderProblem } from "../../ui/page.js";
import { outcomeWords, resultWords } from "../../ui/results.js";
import { replace } from "../../ui/router.js";
import { msg, sense } from "../../words/catalogue.js";
import { localDate, longDate } from "../../words/times.js";
import { waitForDeal } from "./dealing.js";

/** The date is never further ahead than in the first time zone, UTC+14. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} date */
const isDate = (date) => !Number.isNaN(Date.parse(date)) && utcDate(Date.parse(date)) === date;

/** @type {(saves: Listed[], game: string, date: string) => Listed | undefined} */
const dailySave = (saves, game, date) => saves.find((save) => save.game === game && save.daily === date);

/**
 * `#/daily/GAME` or `#/daily/GAME/DATE`: starts or resumes that day's deal, or shows how it went.
 * @type {Screen}
 */
export function dailyScreen(host, route, leaving) {
  const [, name, date = localDate()] = route.parts;
  const info = findGame(name);
  if (!info || !isDate(date)) return notFoundScreen(host, route, leaving);
  const notYet = msg("This is the deal for {date}. Come back then.", { date: longDate(date) });
  if (date > utcDate(Date.now() + EARLIEST_ZONE_MS)) return renderProblem(host, msg("Not dealt yet"), notYet);
  const result = dailyResult(info.name, date);
  if (result) return showResult(host, result, date);
  const begun = dailySave(allListings(), info.name, date);
  if (begun) return replace(gameAddress(begun.id));
  const dealing = storedDeals().then((stored) => ask("start_daily", { game: info.name, date, stored }));
  return waitForDeal(host, info, dealing);
}

/**
 * @param {HTMLElement} host
 * @param {Result} result
 * @param {string} date
 */
function showResult(host, result, date) {
  const save = allListings().find((listing) => isListedResult(result, listing));
  renderPage(
    host,
    msg("Daily deal"),
    html`<section class="panel daily-result">
      <h2>${msg("{game}, {date}", { game: gameInfo(result.game).title, date: longDate(date) })}</h2>
      <p class="daily-outcome">${resultWords(result)}</p>
      <p>${msg("There is a new deal every day, with the same cards and the same bots for everyone.")}</p>
      <div class="row">
        ${button(msg("Share your result"), () => shareDaily(result, date), "primary")}
        ${save ? linkButton(sense("noun", "Replay"), replayAddress(save.id)) : nothing}
        ${linkButton(msg("Statistics"), address(`stats/${result.game}`))}
      </div>
    </section>`,
  );
}

/**
 * Today's deal on a game's tile in the lobby.
 * @param {GameInfo} info
 * @param {Listed[]} saves
 */
export function dailyLink({ name, title }, saves) {
  const result = dailyResult(name, localDate());
  const save = dailySave(saves, name, localDate());
  const begun = save && (save.is_finished ? msg("Finished") : msg("Carry on"));
  const state = result ? outcomeWords(result) : (begun ?? sense("a daily deal", "New"));
  return html`<a class="tile-daily" href=${address(`daily/${name}`)}>
    ${result ? icon("check") : nothing}<span aria-hidden="true">${msg("Daily deal")}</span>
    <span class="unseen">${msg("Daily deal of {game}", { game: title })}</span><small class=${result || begun ? "" : "unseen"}>${state}</small>
  </a>`;
}
