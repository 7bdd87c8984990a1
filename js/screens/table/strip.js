/** What a table adds around the felt. The strip never changes its height, so no news can move a card. */
/** @import { TableDriver } from "../../tables/driver.js" */
/** @import { Notice } from "../../tables/trouble.js" */
import { html, nothing } from "lit-html";
import { unreadTalk } from "../../store/tables.js";
import { mayOfferAlerts, offerAlerts } from "../../tables/alerts.js";
import { noticeButton, troubleAt } from "../../tables/trouble.js";
import { mainButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg, plural } from "../../words/catalogue.js";
import { inARow, listed } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { attempt, shown, take } from "./asking.js";
import { openPlayers } from "./players.js";
import { saidWords, talkPanel } from "./talk.js";

const MISSED_IN_SIGHT = 3;

/** @typedef {Notice & {kind?: string, open?: () => void}} Shown `open` is what a tap on its words does. */

/** @param {TableDriver} driver */
export function strip(driver) {
  /** @type {Shown} */
  const item = troubleAt(driver.link) ?? mostPressing(driver) ?? { kind: "calm", ...whenCalm(driver) };
  const unread = unreadTalk(driver.link.view).length;
  return html`
    <button class="icon-button tool talk-tool" @click=${() => openTalk(driver)}>
      ${icon("talk")}<span>${msg("Talk")}</span>
      ${unread ? html`<b class="unread" role="img" aria-label=${plural("{count} new message", "{count} new messages", unread)}>${unread}</b>` : nothing}
    </button>
    <div class="strip ${item.kind ?? "news"} ${driver.isOurTurn ? "our-turn" : ""}">
      ${driver.isOurTurn ? html`<span class="turn-sign">${icon("down")}</span>` : nothing}
      <button class="strip-words" aria-haspopup="dialog" @click=${item.open ?? (() => openNotice(driver, item))}>
        <span aria-live=${item.kind === "calm" ? "off" : "polite"}>${item.words}</span>
      </button>
      ${noticeButton(item)}
    </div>`;
}

/** @type {(driver: TableDriver) => Shown | undefined} */
function mostPressing(driver) {
  const { link } = driver;
  const { news } = driver.card;
  if (news)
    return { words: shown(news.words), label: plain(news.answer.label), act: () => take(link, news.answer) };
  /** @param {"see_talk" | "see_notices"} change */
  const seen = (change) => ({
    label: msg("OK"),
    act: () => attempt(() => link.call("change_table", { change, text: "" })),
  });
  const said = unreadTalk(link.view).at(-1);
  const notices = link.view?.notices.filter(({ is_new }) => is_new).reverse() ?? [];
  if (said && !(notices[0]?.at > said.at))
    return { kind: "said", words: saidWords(said), open: () => openTalk(driver), ...seen("see_talk") };
  return notices.length ? { words: inARow(notices.map(saidWords)), ...seen("see_notices") } : undefined;
}

/** @type {(driver: TableDriver) => Shown} */
function whenCalm(driver) {
  const { link, card } = driver;
  const open = () => openPlayers(driver);
  if (driver.isOurTurn) return { words: html`<b class="turn-words">${plain(card.status)}</b>`, open };
  const own = link.view?.talk.at(-1);
  if (own?.is_fresh && own.is_ours) return { words: saidWords(own), open: () => openTalk(driver) };
  if (!card.has_us) {
    const maySit = card.seats.some(({ kind, offer }) => kind === "bot" && offer);
    return {
      words: msg("You are watching."),
      label: maySit ? msg("Take over from a bot") : "",
      act: open,
      open,
    };
  }
  const here = link.view?.people.filter(({ is_here, is_ours }) => is_here && !is_ours) ?? [];
  if (card.waits_for && !here.some(({ id }) => id === card.waits_for) && mayOfferAlerts()) {
    const act = () => offerAlerts().then(() => driver.board.draw());
    return { words: msg("This may take a while."), label: msg("Notify me…"), act, open: act };
  }
  const names = listed(here.map(({ name }) => ownWords(name)));
  return {
    words: here.length ? msg("Here now: {names}", { names }) : msg("Nobody else is here just now."),
    open,
  };
}

/** @type {(driver: TableDriver, notice: Notice) => void} The strip may have had room for only the start of it. */
function openNotice(driver, { words, label, act }) {
  openDialog({
    title: plain(driver.link.view?.title ?? driver.card.title),
    body: html`<p>${words}</p>`,
    actions: ({ closeThen }) => mainButton(label ?? msg("OK"), closeThen(act)),
  });
}

/** @param {TableDriver} driver */
function openTalk({ link, speaker, board }) {
  openDialog({
    title: msg("Talk"),
    follows: link,
    body: ({ redraw, close }) => talkPanel(link, redraw, { by: speaker, onPhrase: close }),
  }).closed.then(() => board.draw());
}

/** @param {TableDriver} driver It comes and goes only with a move, or at the player's own tap. */
export function missedPanel({ state, link, card: { id, missed } }) {
  if (!missed.length || !state.isSet) return nothing;
  const title = msg("While you were away");
  const lines = missed.map((line) => html`<li>${state.prose(line)}</li>`);
  const openAll = () => openDialog({ title, body: html`<ol class="log">${lines}</ol>` });
  return html`<section class="missed" aria-label=${title}>
    <button aria-haspopup="dialog" @click=${openAll}>
      <b>${title}${icon("next")}</b>
      ${missed.slice(-MISSED_IN_SIGHT).map((line) => html`<span>${state.prose(line)}</span>`)}
    </button>
    ${iconButton("close", msg("Close"), () => attempt(() => link.call("change_game", { game: id, change: "see_missed" })))}
  </section>`;
}
