import { html, nothing } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { findGame, games } from "../../engine/games.js";
import { gameUi } from "../../games/index.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

/** Longer than any name that an invitation holds. */
const MOST_SIGNS = 80;

/** @param {string} game */
export const emblem = (game) =>
  html`<div class="fan" aria-hidden="true">${gameUi(game).emblem.map(cardPicture)}</div>`;

/**
 * Welcomes a guest from what their link says, which needs neither Python nor a relay.
 * @param {URLSearchParams} query
 * @param {import("../../engine/bridge.js").TableView} [view] It knows better, once the table is found.
 */
export function greeting(query, view) {
  const title = view?.is_found ? plain(view.title) : undefined;
  const given = [query.get("as") ?? query.get("name"), query.get("by"), title ?? query.get("table")];
  const [name, by, table] = given
    .map((text) => [...(text ?? "").trim()].slice(0, MOST_SIGNS).join(""))
    .map((text) => text && ownWords(text));
  const info = findGame(query.get("game") ?? view?.games[0]?.game);
  const game = info?.title ?? "";
  const [invited, invitedTo] = by
    ? [msg("{by} invites you to play cards.", { by }), msg("{by} invites you to play {game}.", { by, game })]
    : [msg("You are invited to play cards."), msg("You are invited to play {game}.", { game })];
  return html`<div class="greeting">
    ${emblem((info ?? games[0]).name)}
    <h2>${name ? msg("Hello, {name}!", { name }) : msg("Hello!")}</h2>
    <p>${info ? invitedTo : invited}</p>
    ${table ? html`<p><b>${table}</b></p>` : nothing}
  </div>`;
}
