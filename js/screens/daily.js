/** The daily deal: one game a day whose cards and bots are the same for everyone. */
/** @import { GameInfo, Save, Screen } from "../types.js" */
/** @import { Result } from "../storage/results.js" */
import { html, nothing } from "lit-html";
import { findGame, gameInfo } from "../catalogue.js";
import { replayAddress } from "../replay/addresses.js";
import { address, fullLink, replace } from "../router.js";
import { gameAddress, newSave, sitDown, soloSetup } from "../session/new-game.js";
import { outcomeWords } from "../stats/figures.js";
import { allResults } from "../storage/results.js";
import { allSaves, readSave } from "../storage/saves.js";
import { icon } from "../ui/icons.js";
import { notFoundScreen, renderPage, renderProblem } from "../ui/page.js";
import { offerToShare } from "../ui/share.js";
import { clockTime } from "../ui/words.js";

/** The date is never further ahead than in the first time zone, UTC+14. */
const EARLIEST_ZONE_MS = 14 * 3_600_000;

/** @param {number} time */
const utcDate = (time) => new Date(time).toISOString().slice(0, 10);

/** The date on the player's own calendar, such as 2026-12-25. */
const today = () => utcDate(Date.now() - new Date().getTimezoneOffset() * 60_000);

/** @param {string} date */
const isDate = (date) => !Number.isNaN(Date.parse(date)) && utcDate(Date.parse(date)) === date;

/** @param {string} date */
const spelled = (date) => new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/**
 * @param {string} game
 * @param {string} date
 */
const dailyResult = (game, date) =>
  allResults().find((result) => result.game === game && result.daily === date);

/**
 * @param {Save[]} saves
 * @param {string} game
 * @param {string} date
 */
const dailySave = (saves, game, date) => saves.find((save) => save.game === game && save.meta.daily === date);

/**
 * `#/daily/GAME` or `#/daily/GAME/DATE`: starts or resumes that day's deal, or shows how it went.
 * @type {Screen}
 */
export function dailyScreen(host, route, leaving) {
  const [, name, date = today()] = route.parts;
  const info = findGame(name);
  if (!info || !isDate(date)) return notFoundScreen(host, route, leaving);
  if (date > utcDate(Date.now() + EARLIEST_ZONE_MS))
    return renderProblem(host, "Not dealt yet", `This is the deal for ${spelled(date)}. Come back then.`);

  const result = dailyResult(info.name, date);
  if (result) return showResult(host, result, date);
  const begun = dailySave(allSaves(), info.name, date);
  if (begun) return replace(gameAddress(begun));
  const seed = `daily-${date}`;
  const save = newSave(soloSetup(info), { seed }, { daily: date });
  for (const [seat, { bot }] of save.meta.seats.entries()) if (bot) bot.seed = `${seed}-${seat}`;
  sitDown(save, replace);
}

/** @param {Result} result */
function resultWords(result) {
  const time = result.seconds === null ? "" : ` in ${clockTime(result.seconds * 1000)}`;
  return `${outcomeWords(result)}${time}${result.assisted ? ", assisted" : ""}`;
}

/**
 * @param {HTMLElement} host
 * @param {Result} result
 * @param {string} date
 */
function showResult(host, result, date) {
  const save = readSave(result.id);
  renderPage(
    host,
    "Daily deal",
    html`<section class="panel daily-result">
      <h2>${gameInfo(result.game).title}, ${spelled(date)}</h2>
      <p class="daily-outcome">${resultWords(result)}</p>
      <p>There is a new deal every day, with the same cards and the same bots for everyone.</p>
      <div class="row">
        <button class="button primary" @click=${() => shareDaily(result.game, date)}>Share your result</button>
        ${save ? html`<a class="button" href=${replayAddress(save)}>Replay</a>` : nothing}
        <a class="button" href=${address(`stats/${result.game}`)}>Statistics</a>
      </div>
    </section>`,
  );
}

/**
 * @param {string} game
 * @param {string} date
 */
export function shareDaily(game, date) {
  const result = dailyResult(game, date);
  const lines = [
    `${gameInfo(game).title} daily deal, ${spelled(date)}`,
    ...(result ? [resultWords(result)] : []),
    fullLink(address(`daily/${game}/${date}`)),
  ];
  offerToShare({
    title: "Your daily result",
    about: "It gives no cards away, and its link deals the same game.",
    text: lines.join("\n"),
  });
}

/**
 * Today's deal on a game's tile in the lobby.
 * @param {GameInfo} info
 * @param {Save[]} saves
 */
export function dailyLink({ name, title }, saves) {
  const result = dailyResult(name, today());
  const state = result ? outcomeWords(result) : dailySave(saves, name, today()) ? "Carry on" : "New";
  return html`<a class="button small tile-daily" href=${address(`daily/${name}`)}>
    ${icon(result ? "check" : "calendar")}<span>Daily deal<span class="unseen"> of ${title}</span></span><small>${state}</small>
  </a>`;
}
