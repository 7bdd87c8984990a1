/** @import { GameCard } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */

import { html, nothing } from "lit-html";
import { tableAddress } from "../../connection/new-game.js";
import { replySoFar } from "../../engine/asking.js";
import { findGame } from "../../engine/games.js";
import { joinAddress } from "../../tables/addresses.js";
import { troubleNotice } from "../../tables/trouble.js";
import { confirmed } from "../../ui/dialog.js";
import { renderPage } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg, plural } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { languageButton } from "../common/language.js";
import { openRules, rulesInForce } from "../setup/rules.js";
import { button, shown } from "./asking.js";
import { Attempts } from "./forms.js";
import { invitePanel } from "./invite.js";
import { roomSeats } from "./room-seats.js";

/**
 * A table's game while it is not being played: it is waiting for players, put aside or unreadable.
 * @type {(host: HTMLElement, link: TableLink, id: string, leaving: AbortSignal) => void}
 */
export function showRoom(host, link, id, leaving) {
  const attempts = new Attempts(draw);
  const seats = roomSeats(link, id, attempts);
  const toTable = () => html`<a class="button" href=${tableAddress(link.code)}>${msg("Go to the table")}</a>`;
  // Whoever has begun a game with seats to fill has the inviting to do first, and a guest the sitting down.
  const invitesFirst = link.view?.people.every(({ is_ours, has_joined }) => is_ours || !has_joined);

  function draw() {
    const card = link.game(id);
    if (card && !leaving.aborted)
      renderPage(
        host,
        plain(card.title),
        card.phase === "waiting" ? waiting(card) : halted(card),
        languageButton(),
      );
  }

  /** @param {GameCard} card */
  function halted({ phase, status }) {
    const restore = () => attempts.run(() => link.call("change_game", { game: id, change: "restore" }));
    return html`${troubleNotice(link)}<section class="panel narrow">
      <p role="status">${plain(status)}</p>
      ${attempts.problem}
      <div class="row">${phase === "aside" ? button(msg("Take it up again"), restore, "primary") : nothing}${toTable()}</div>
    </section>`;
  }

  /** @param {GameCard} card */
  function waiting(card) {
    const { game, rules, rules_name: name } = card;
    const [info, players, view] = [findGame(game), card.seats.length, link.view];
    if (!info || !view) return nothing;
    const invitation = invitePanel(link, draw);
    return html`<div class="setup room">
      ${invitesFirst ? invitation : nothing}
      <section class="panel" aria-labelledby="seats">
        <h2 id="seats">${shown(view.title)}</h2>
        ${seats.render(card)}
        ${rulesInForce(info, replySoFar("sum_up_rules", { game, rules, players, name }, draw))}
        <div class="row">
          <button class="button small" @click=${() => openRules(info, { rules, players, name })}>${msg("Read the rules")}</button>
          <button class="button small" @click=${() => attempts.run(putAside)}>${msg("Put this game aside")}</button>
        </div>
      </section>
      ${invitesFirst ? nothing : invitation}
    </div>
    <div class="setup-actions">
      <div>
        ${troubleNotice(link)}
        <div role="status">
          ${card.news.map((news) => html`<p>${shown(news)}</p>`)}
          <p class="confirmation">${plain(card.status)}</p>
        </div>
        ${attempts.problem}
      </div>
      ${toTable()}${nextStep(card)}
    </div>`;
  }

  /** @param {GameCard} card */
  function nextStep(card) {
    const free = card.seats.flatMap(({ kind }, seat) => (kind === "free" ? [seat] : []));
    if (!link.view?.people.some(({ is_ours }) => is_ours))
      return html`<a class="button primary" href=${joinAddress(link.code)}>${msg("Join the table")}</a>`;
    if (free.length && !card.seats.some(({ is_ours }) => is_ours))
      return button(msg("Sit down"), () => seats.sit(free[0]), "primary");
    if (!free.length) return button(msg("Start"), () => seats.change("start", 0), "primary");
    return button(msg("Start with bots"), () => startWithBots(free.length));
  }

  /** @param {number} free */
  async function startWithBots(free) {
    const text = plural(
      "A bot will take the {count} free seat. Whoever comes later can take over from it.",
      "Bots will take the {count} free seats. Whoever comes later can take over from one.",
      free,
    );
    const question = { title: msg("Start now?"), text, yes: msg("Start with bots"), no: msg("Keep waiting") };
    if (await confirmed(question)) seats.change("start", 0);
  }

  async function putAside() {
    await link.call("change_game", { game: id, change: "put_aside" });
    if (!leaving.aborted) replace(tableAddress(link.code));
  }

  link.addEventListener("change", draw, { signal: leaving });
  draw();
}
