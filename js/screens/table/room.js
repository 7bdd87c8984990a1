/** @import { GameCard } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
import { html, nothing } from "lit-html";
import { tableAddress } from "../../connection/new-game.js";
import { replySoFar } from "../../engine/asking.js";
import { gameInfo } from "../../engine/games.js";
import { joinAddress } from "../../tables/addresses.js";
import { troubleNotice } from "../../tables/trouble.js";
import { linkButton } from "../../ui/buttons.js";
import { iconButton } from "../../ui/icons.js";
import { renderPage } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { languageButton } from "../common/language.js";
import { openRules, rulesInForce } from "../setup/rules.js";
import { attempt, button, choicesOf, offerButton, openMenu, shown, take } from "./asking.js";
import { invitePanel } from "./invite.js";
import { seatRow } from "./players.js";
import { openWhoAreYou } from "./who.js";

/**
 * A table's game while it is not being played: it is waiting for players, put aside or unreadable.
 * @type {(host: HTMLElement, link: TableLink, id: string, leaving: AbortSignal) => void}
 */
export function showRoom(host, link, id, leaving) {
  const toTable = () => linkButton(msg("Go to the table"), tableAddress(link.code));
  const leave = () => leaving.aborted || replace(tableAddress(link.code));
  // Whoever has begun a game with seats to fill has the inviting to do first, and a guest the sitting down.
  const invitesFirst = link.view?.people.every(({ is_ours, has_joined }) => is_ours || !has_joined);

  function draw() {
    const card = link.game(id);
    if (!card || leaving.aborted) return;
    renderPage(
      host,
      plain(card.title),
      (card.phase === "waiting" ? waiting : halted)(card),
      languageButton(),
    );
  }

  /** @param {GameCard} card */
  const halted = ({ status, next_step }) => html`${troubleNotice(link)}<section class="panel narrow">
    <p role="status">${shown(status)}</p>
    <div class="row">${offerButton(link, next_step, "primary")}${toTable()}</div>
  </section>`;

  /** @param {GameCard} card */
  function waiting(card) {
    const { game, rules, rules_name: name, next_step, put_aside } = card;
    const [info, players, invitation] = [gameInfo(game), card.seats.length, invitePanel(link, draw)];
    return html`<div class="setup room">
      ${invitesFirst ? invitation : nothing}
      <section class="panel" aria-labelledby="seats">
        <h2 id="seats">${shown(link.view?.title)}</h2>
        ${seats(link, card)}
        ${rulesInForce(info, replySoFar("sum_up_rules", { game, rules, players, name }, draw))}
        <div class="row">
          ${button(msg("Read the rules"), () => openRules(info, { rules, players, name }), "small")}
          ${button(msg("Put this game aside"), () => put_aside && take(link, { ...put_aside, question: null }, { done: leave }), "small")}
        </div>
      </section>
      ${invitesFirst ? nothing : invitation}
    </div>
    <div class="setup-actions">
      <div>
        ${troubleNotice(link)}
        <div role="status">
          ${card.news ? html`<p>${shown(card.news.words)}</p>` : nothing}
          <p class="confirmation">${plain(card.status)}</p>
        </div>
      </div>
      ${toTable()}
      ${next_step ? offerButton(link, next_step, next_step.question ? "" : "primary") : linkButton(msg("Join the table"), joinAddress(link.code), "primary")}
    </div>`;
  }

  link.addEventListener("change", draw, { signal: leaving });
  draw();
}

/** @type {(link: TableLink, card: GameCard) => unknown} */
function seats(link, { id: game, seats, sides }) {
  /** @param {number} seat */
  function row(seat) {
    const [place, number] = [seats[seat], seat + 1];
    const share = async () => {
      const text = await openWhoAreYou(link);
      if (text) attempt(() => link.call("change_seat", { game, change: "sit", seat, text }));
    };
    const offer = async () => {
      const choices = choicesOf(link, await link.call("seat_menu", { game, seat }));
      if (place.kind === "free") choices.push([msg("Someone else at this device"), share]);
      openMenu(msg("Seat {number}", { number }), choices);
    };
    const [name, open] = [msg("Change seat {number}", { number }), () => attempt(offer)];
    const opener = place.offer
      ? iconButton("menu", name, open)
      : button(msg("Change"), open, "small", { name });
    return seatRow(place, seat, (sit) => take(link, sit), link.view?.is_anyones ? opener : nothing);
  }
  /** @param {number[]} some */
  const list = (some) => html`<ol class="table-seats">${some.map(row)}</ol>`;
  if (sides.length === seats.length) return list(sides.flat());
  return sides.map((team, at) => html`<h3>${msg("Team {number}", { number: at + 1 })}</h3>${list(team)}`);
}
