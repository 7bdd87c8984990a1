/** What a table adds around the felt. The strip never changes its height, so no news can move a card. */
/** @import { TableDriver } from "../../tables/driver.js" */
/** @import { Notice } from "../../tables/trouble.js" */
import { html, nothing } from "lit-html";
import { mayOfferAlerts, wantAlerts } from "../../tables/alerts.js";
import { saidWords, talkPanel, unreadTalk } from "../../tables/talk.js";
import { noticeButton, troubleAt } from "../../tables/trouble.js";
import { openDialog } from "../../ui/dialog.js";
import { icon, iconButton } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg, plural } from "../../words/catalogue.js";
import { inARow, listed } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { follow } from "./asking.js";
import { openPlayers } from "./players.js";

const MISSED_IN_SIGHT = 3;

/** @typedef {Notice & {kind?: string, open?: () => void}} Shown `open` is what a tap on its words does. */

/** @param {TableDriver} driver */
export function strip(driver) {
  const shown = mostPressing(driver);
  const unread = unreadTalk(driver.link).length;
  return html`
    <button class="icon-button tool talk-tool" @click=${() => openTalk(driver)}>
      ${icon("talk")}<span>${msg("Talk")}</span>
      ${unread ? html`<b class="unread" role="img" aria-label=${plural("{count} new message", "{count} new messages", unread)}>${unread}</b>` : nothing}
    </button>
    <div class="strip ${shown.kind ?? "news"} ${driver.isOurTurn ? "our-turn" : ""}">
      ${driver.isOurTurn ? html`<span class="turn-sign">${icon("down")}</span>` : nothing}
      <button class="strip-words" aria-haspopup="dialog" @click=${shown.open ?? (() => openNotice(driver, shown))}>
        <span aria-live=${shown.kind === "calm" ? "off" : "polite"}>${shown.words}</span>
      </button>
      ${noticeButton(shown)}
    </div>`;
}

/**
 * @param {TableDriver} driver
 * @returns {Shown}
 */
function mostPressing(driver) {
  const { link, card } = driver;
  const ok = msg("OK");
  const trouble = troubleAt(link);
  if (trouble) return trouble;
  if (card.news.length) {
    const act = () => driver.ask("change_game", { game: card.id, change: "see_news" });
    return { words: inARow(card.news.map(plain)), label: ok, act };
  }
  const seat = card.seats.findIndex(({ allows }) => allows.includes("back"));
  if (seat >= 0) {
    const words = driver.state.isYou(seat)
      ? msg("A bot is playing for you.")
      : msg("A bot is playing for {name}.", { name: ownWords(card.seats[seat].name) });
    const act = () => driver.ask("change_seat", { game: card.id, change: "back", seat, text: "" });
    return { words, label: msg("Take my seat back"), act };
  }
  const said = unreadTalk(link).at(-1);
  const notices = link.view?.notices.filter(({ is_new }) => is_new).reverse() ?? [];
  if (said && !(notices[0]?.at > said.at)) {
    const act = () => driver.ask("change_table", { change: "see_talk", text: "" });
    return { kind: "said", words: saidWords(said), label: ok, act, open: () => openTalk(driver) };
  }
  if (notices.length) {
    const act = () => driver.ask("change_table", { change: "see_notices", text: "" });
    return { words: inARow(notices.map(saidWords)), label: ok, act };
  }
  return whenCalm(driver);
}

/**
 * @param {TableDriver} driver
 * @returns {Shown}
 */
function whenCalm(driver) {
  const { link, card } = driver;
  const open = () => openPlayers(driver);
  if (driver.isOurTurn)
    return { kind: "calm", words: html`<b class="turn-words">${plain(card.status)}</b>`, open };
  const own = link.view?.talk.at(-1);
  if (own?.is_fresh && own.is_ours)
    return { kind: "calm", words: saidWords(own), open: () => openTalk(driver) };
  if (!card.seats.some(({ is_ours }) => is_ours)) {
    const maySit = card.seats.some(({ allows }) => allows.includes("sit"));
    const label = maySit ? msg("Take over from a bot") : undefined;
    return { kind: "calm", words: msg("You are watching."), label, act: open, open };
  }
  if (
    card.seats.some(({ person, is_here }) => person && person === card.waits_for && !is_here) &&
    mayOfferAlerts()
  ) {
    const offer = () => offerAlerts(driver);
    return {
      kind: "calm",
      words: msg("This may take a while."),
      label: msg("Notify me…"),
      act: offer,
      open: offer,
    };
  }
  const here = link.view?.people.filter(({ is_here, is_ours }) => is_here && !is_ours) ?? [];
  const names = listed(here.map(({ name }) => ownWords(name)));
  const words = here.length ? msg("Here now: {names}", { names }) : msg("Nobody else is here just now.");
  return { kind: "calm", words, open };
}

/** @type {(driver: TableDriver, notice: Notice) => void} The strip may have had room for only the start of it. */
function openNotice(driver, { words, label, act }) {
  openDialog({
    title: plain(driver.link.view?.title ?? driver.card.title),
    body: () => html`<p>${words}</p>`,
    actions: ({ closeThen }) =>
      html`<button class="button primary" autofocus @click=${closeThen(act)}>${label ?? msg("OK")}</button>`,
  });
}

/** @param {TableDriver} driver Any answer, or none, is the end of the offer. */
function offerAlerts(driver) {
  /** @param {boolean} isOn */
  const answer = (isOn) => wantAlerts(isOn).then(() => driver.board.draw());
  answer(false);
  openDialog({
    title: msg("Notify me when it is my turn"),
    body: () => html`<p>${msg("Only while Card Table is still open in the background.")}</p>`,
    actions: ({ close, closeThen }) => html`
      <button class="button" @click=${() => close()}>${msg("No, thanks")}</button>
      <button class="button primary" autofocus @click=${closeThen(() => answer(true))}>${msg("Notify me")}</button>`,
  });
}

/** @param {TableDriver} driver */
function openTalk(driver) {
  const dialog = openDialog({
    title: msg("Talk"),
    body: ({ redraw, close }) => talkPanel(driver.link, redraw, { by: driver.speaker, onPhrase: close }),
  });
  follow(driver.link, dialog);
  dialog.closed.then(() => driver.board.draw());
}

/** @param {TableDriver} driver It comes and goes only with a move, or at the player's own tap. */
export function missedPanel(driver) {
  const { state } = driver;
  const { missed } = driver.card;
  if (!missed.length || !state.isSet) return nothing;
  const title = msg("While you were away");
  const openAll = () =>
    openDialog({
      title,
      body: () => html`<ol class="log">${missed.map((line) => html`<li>${state.prose(line)}</li>`)}</ol>`,
    });
  return html`<section class="missed" aria-label=${title}>
    <button aria-haspopup="dialog" @click=${openAll}>
      <b>${title}${icon("next")}</b>
      ${missed.slice(-MISSED_IN_SIGHT).map((line) => html`<span>${state.prose(line)}</span>`)}
    </button>
    ${iconButton("close", msg("Close"), () => driver.ask("change_game", { game: driver.card.id, change: "see_missed" }))}
  </section>`;
}
