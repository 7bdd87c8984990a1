/** A table's games that are going on, and the ways to the next. */
/** @import { GameCard, TableView } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { gameAddress } from "../../connection/new-game.js";
import { games } from "../../engine/games.js";
import { tableSetupAddress } from "../../tables/addresses.js";
import { nudgeButton } from "../../tables/nudge.js";
import { linkButton } from "../../ui/buttons.js";
import { section } from "../../ui/page.js";
import { go } from "../../ui/router.js";
import { nameTag } from "../../ui/seats.js";
import { figure, msg } from "../../words/catalogue.js";
import { inARow, listed } from "../../words/lists.js";
import { attempt, button, offerButton, shown } from "./asking.js";
import { byId } from "./forms.js";
import { emblem } from "./greeting.js";

/** @type {(link: TableLink, view: TableView) => Content} The one that this device is wanted at comes first. */
export function gamesGoingOn(link, { games, our_game }) {
  const going = games.filter(({ phase }) => phase !== "over" && phase !== "aside");
  going.sort((a, b) => Number(b.id === our_game) - Number(a.id === our_game));
  return html`${byId(going, (card) => gamePanel(link, card, card.id === our_game))}`;
}

/** @type {(link: TableLink, card: GameCard, isNext: boolean) => Content} */
function gamePanel(link, card, isNext) {
  const { id, phase, seats, sides, scores, waits_for_us } = card;
  const isWatched = phase === "playing" && !card.has_us;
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
      ${phase === "unreadable" ? nothing : linkButton(open, gameAddress(id), isNext ? "primary" : "")}
      ${nudgeButton(link, card)}
      ${offerButton(link, card.put_aside, "plain")}
    </div>
  </section>`;
}

/** @type {(link: TableLink, card: GameCard) => unknown} Begins it, or joins it. */
export const goToRematch = (link, { id }) =>
  attempt(async () => {
    const from = location.hash;
    const { made } = await link.call("change_game", { game: id, change: "rematch" });
    if (location.hash === from) go(gameAddress(made));
  });

/** @type {(link: TableLink, view: TableView) => Content} */
export function startPanel(link, view) {
  const last = link.game(view.last_game);
  /** @param {GameCard} card */
  const rematch = (card) => {
    const players = listed(card.seats.map(({ name }) => nameTag(name)));
    const label = html`${msg("Rematch")} <small>${inARow([shown(card.title), players], " · ")}</small>`;
    return button(label, () => goToRematch(link, card), view.our_game ? "rematch" : "rematch primary");
  };
  const starts = games
    .filter(({ has }) => has.turns)
    .map(({ name, title }) => linkButton([emblem(name), title], tableSetupAddress(view.code, name)));
  const body = html`${last ? rematch(last) : nothing}<div class="table-starts">${starts}</div>`;
  return section("start-a-game", msg("Start a game"), body, "panel");
}
