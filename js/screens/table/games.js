/** A table's games that are going on, and the ways to the next. */
/** @import { GameCard, TableView } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { gameAddress } from "../../connection/new-game.js";
import { games } from "../../engine/games.js";
import { gameUi } from "../../games/index.js";
import { tableSetupAddress } from "../../tables/addresses.js";
import { nudgeButton } from "../../tables/nudge.js";
import { go } from "../../ui/router.js";
import { nameTag } from "../../ui/seats.js";
import { figure, msg } from "../../words/catalogue.js";
import { inARow, listed } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { askFirst, attempt, button, shown } from "./asking.js";
import { byId } from "./forms.js";

/** @type {(link: TableLink, view: TableView) => Content} The one that this device is wanted at comes first. */
export function gamesGoingOn(link, { games, our_game }) {
  const going = games.filter(({ phase }) => phase !== "over" && phase !== "aside");
  going.sort((a, b) => Number(b.id === our_game) - Number(a.id === our_game));
  return html`${byId(going, (card) => gamePanel(link, card, card.id === our_game))}`;
}

/** @type {(link: TableLink, card: GameCard, isNext: boolean) => Content} */
function gamePanel(link, card, isNext) {
  const { id, phase, seats, sides, scores, waits_for_us } = card;
  const isWatched = phase === "playing" && !seats.some(({ is_ours }) => is_ours);
  const open = waits_for_us ? msg("Play your turn") : isWatched ? msg("Watch") : msg("Open the game");
  /** @param {number[]} side */
  const names = (side) =>
    side.map((seat) => (seats[seat].name ? nameTag(seats[seat].name) : msg("Free seat")));
  return html`<section class="panel table-game ${waits_for_us ? "is-our-turn" : ""}">
    <h2>${shown(card.title)}</h2>
    <p class="table-game-status">${shown(card.status)}</p>
    <ul class="side-scores">
      ${sides.map((side, at) => html`<li><span>${inARow(names(side), " & ")}</span> <b>${scores.length ? figure(scores[at]) : nothing}</b></li>`)}
    </ul>
    <div class="row">
      ${phase === "unreadable" ? nothing : html`<a class="button ${isNext ? "primary" : ""}" href=${gameAddress(id)}>${open}</a>`}
      ${nudgeButton(link, card)}
      ${button(msg("Put aside"), () => askToPutAside(link, card), "plain")}
    </div>
  </section>`;
}

/** @type {(link: TableLink, card: GameCard) => void} */
const askToPutAside = (link, { id, title }) =>
  askFirst(
    {
      title: msg("Put this game of {game} aside?", { game: plain(title) }),
      body: html`<p>${msg("It stops for everyone, and counts for nobody. For at least a week it can be taken up again, under Past games.")}</p>`,
      yes: msg("Put aside"),
    },
    () => link.call("change_game", { game: id, change: "put_aside" }),
  );

/** @type {(link: TableLink, view: TableView) => Content} */
export function startPanel(link, view) {
  const last = link.game(view.last_game);
  /** @param {GameCard} card */
  const rematch = ({ id, title, seats }) => {
    const players = listed(seats.map(({ name }) => nameTag(name)));
    const begin = async () => {
      const from = location.hash;
      const { made } = await link.call("change_game", { game: id, change: "rematch" });
      if (location.hash === from) go(gameAddress(made));
    };
    const label = html`${msg("Rematch")} <small>${inARow([shown(title), players], " · ")}</small>`;
    return button(label, () => attempt(begin), view.our_game ? "rematch" : "rematch primary");
  };
  return html`<section class="panel" aria-labelledby="start-a-game">
    <h2 id="start-a-game">${msg("Start a game")}</h2>
    ${last ? rematch(last) : nothing}
    <div class="table-starts">
      ${games
        .filter(({ has }) => has.turns)
        .map(
          ({ name, title }) => html`<a class="button" href=${tableSetupAddress(view.code, name)}>
            <div class="fan" aria-hidden="true">${gameUi(name).emblem.map(cardPicture)}</div>${title}
          </a>`,
        )}
    </div>
  </section>`;
}
