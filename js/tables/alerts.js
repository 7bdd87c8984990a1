/** Tells the people here that a table waits for them, on whatever screen they are, or none. */
/** @import { TableLink } from "./link.js" */
import { html, nothing } from "lit-html";
import { sound } from "../board/sound.js";
import { gameAddress } from "../connection/new-game.js";
import { readJson, readList, writeJson } from "../store/storage.js";
import { findTableGame } from "../store/tables.js";
import { linkButton } from "../ui/buttons.js";
import { confirmed } from "../ui/dialog.js";
import { switchField } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { readAddress } from "../ui/links.js";
import { flagTitle } from "../ui/page.js";
import { render } from "../ui/render.js";
import { go } from "../ui/router.js";
import { msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";

/** @typedef {{game: string, title: string, words: string}} Summons */

const WANTED = "device.alerts";
const LAST_NUDGES = "device.nudges";

/** @type {string[]} The games that waited for us at the last review. */
let waiting = [];
/** @type {Summons | undefined} A nudge that came while another screen was on show. */
let nudged;
const nudgeHost = document.body.appendChild(document.createElement("div"));

const canNotify = () => !SINGLE_FILE && "Notification" in window && "serviceWorker" in navigator;
const isWanted = () => canNotify() && readJson(WANTED) === true && Notification.permission === "granted";

export const mayOfferAlerts = () =>
  canNotify() && readJson(WANTED) === undefined && Notification.permission !== "denied";

/** @param {boolean} isOn Browsers ask for permission only on a tap. */
async function wantAlerts(isOn) {
  writeJson(WANTED, isOn);
  if (isOn) await Notification.requestPermission();
  badge();
}

/** Any answer, or none, is the end of the offer. */
export async function offerAlerts() {
  writeJson(WANTED, false);
  const [title, yes, no] = [msg("Notify me when it is my turn"), msg("Notify me"), msg("No, thanks")];
  const text = msg("Only while Card Table is still open in the background.");
  await wantAlerts(await confirmed({ title, text, yes, no }));
}

/** @param {() => void} [redraw] */
export function alertsSetting(redraw) {
  const label = msg("Notify me when it is my turn");
  if (!canNotify())
    return html`<p class="quiet">${msg("This browser cannot notify you of your turn. On an iPhone or iPad, add Card Table to the Home Screen first.")}</p>`;
  const help =
    Notification.permission === "denied"
      ? msg("This browser has blocked notifications. Allow them in its settings for this site.")
      : msg("Only while Card Table is still open in the background.");
  return switchField({ id: "alerts", label, help }, isWanted(), (isOn) => wantAlerts(isOn).then(redraw));
}

/** @param {TableLink[]} links The tables that are being listened to. */
export function reviewAlerts(links) {
  const [screen, id = ""] = readAddress(location.hash).parts;
  const onShow = screen === "game" && findTableGame("games", id)?.game;
  const before = waiting;
  waiting = [];
  for (const link of links) {
    const { view } = link;
    if (!view || !link.isOpen) continue;
    for (const card of view.games.filter(({ waits_for_us }) => waits_for_us)) {
      const nudge = takeNudge(link);
      const words = nudge
        ? plain(nudge.words)
        : msg("{game}: {status}", { game: plain(card.title), status: plain(card.status) });
      const summons = { game: card.id, title: plain(view.title), words };
      waiting.push(card.id);
      if (nudge) {
        sound("nudge");
        if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
        nudged = summons;
      }
      if (document.hidden && isWanted() && (nudge || !before.includes(card.id))) notify(summons);
    }
  }
  if (nudged && (nudged.game === onShow || !waiting.includes(nudged.game))) nudged = undefined;
  drawNudge();
  flagTitle(document.hidden ? waiting.length > 0 : waiting.some((game) => game === onShow));
  if (String(waiting) !== String(before)) badge();
}

/** @param {TableLink} link Gives each nudge once, whatever the number of tabs and visits. */
function takeNudge({ view }) {
  const nudge = view?.talk.findLast(({ calls_us, is_new }) => calls_us && is_new);
  if (!nudge || readList(LAST_NUDGES).includes(nudge.id)) return undefined;
  writeJson(LAST_NUDGES, [nudge.id, ...readList(LAST_NUDGES)].slice(0, 20));
  return nudge;
}

/** It lies over the top bar, where there are no cards. */
function drawNudge() {
  const dismiss = () => {
    nudged = undefined;
    drawNudge();
  };
  const banner =
    nudged &&
    html`<div class="banner nudged" role="alert">
      <p>${nudged.words}</p>
      ${linkButton(msg("Go to the game"), gameAddress(nudged.game), "small primary")}
      ${iconButton("close", msg("Close"), dismiss)}
    </div>`;
  render(banner ?? nothing, nudgeHost);
}

/** @param {Summons} summons Phones show a notification only if a service worker does. */
async function notify({ game, title, words }) {
  const icon = document.querySelector('link[rel="apple-touch-icon"]')?.getAttribute("href") ?? undefined;
  const options = { body: words, icon, tag: game, renotify: true, data: gameAddress(game) };
  await (await navigator.serviceWorker.ready).showNotification(title, options).catch(console.error);
}

/** Also takes back the notifications of turns that have been played. */
async function badge() {
  if (!canNotify() || Notification.permission !== "granted") return;
  navigator.setAppBadge?.(isWanted() ? waiting.length : 0).catch(() => {});
  for (const shown of await (await navigator.serviceWorker.ready).getNotifications())
    if (!waiting.includes(shown.tag)) shown.close();
}

if (canNotify())
  navigator.serviceWorker.addEventListener("message", ({ data }) => data.open && go(data.open));
