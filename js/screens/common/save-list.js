/** @import { ListedSide } from "../../engine/bridge.js" */
/** @import { Listed } from "../../store/saves.js" */
import { html } from "lit-html";
import { gameAddress, padAddress } from "../../connection/new-game.js";
import { gameInfo } from "../../engine/games.js";
import { deletePad, deleteSave } from "../../store/saves.js";
import { confirmed } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icons.js";
import { nameTag } from "../../ui/seats.js";
import { msg, plural } from "../../words/catalogue.js";
import { inARow, listed } from "../../words/lists.js";
import { YOU } from "../../words/names.js";
import { roundTitle } from "../../words/rounds.js";
import { day } from "../../words/times.js";
import { rulesTitle } from "./rules-title.js";

/** @param {ListedSide} side */
const namesOf = ({ names }) => inARow(names.map(nameTag), " & ");

/** @param {ListedSide} side */
const withScore = (side) =>
  side.score === null ? namesOf(side) : msg("{side}: {score}", { side: namesOf(side), score: side.score });

/** @param {Listed} listing */
export const standing = ({ sides = [] }) =>
  html`<span class="sides">${sides.map((side) => html`<span>${withScore(side)}</span> `)}</span>`;

/** @param {Listed} listing */
function progress({ game, round = 1, sides = [] }) {
  const winners = sides.filter(({ has_won }) => has_won);
  const names = winners.flatMap(({ names }) => names);
  if (!names.length) return roundTitle(gameInfo(game).round_word, round);
  if (names.join() === YOU) return msg("You won");
  return plural("{players} won", "{players} won", names.length, { players: listed(winners.map(namesOf)) });
}

/** @param {Listed} listing */
function details(listing) {
  const when = day(listing.updated);
  if (listing.preset === undefined) return when;
  const rules = listing.daily ? msg("Daily deal") : rulesTitle(gameInfo(listing.game), listing);
  return msg("{rules} · {progress}, {when}", { rules, progress: progress(listing), when });
}

/**
 * @param {string} id
 * @param {import("../../ui/types.js").Content} text What would be lost.
 * @param {() => void} onDeleted
 */
export async function askToDelete(id, text, onDeleted, isPad = false) {
  const question = { title: msg("Delete this game?"), text, yes: msg("Delete"), no: msg("Keep it") };
  if (!(await confirmed(question))) return;
  (isPad ? deletePad : deleteSave)(id);
  onDeleted();
}

/** @param {Listed} listing */
function whatWouldBeLost({ game, sides = [] }) {
  const places = { game: gameInfo(game).title, scores: inARow(sides.map(withScore), ", ") };
  return inARow([sides.length > 0 && msg("{game}. {scores}.", places), msg("It cannot be brought back.")]);
}

/**
 * Saved games to open or delete.
 * @param {Listed[]} listings
 * @param {() => void} onDeleted
 * @param {(id: string) => string} [addressOf]
 */
export const saveList = (listings, onDeleted, addressOf = gameAddress) => html`<ul class="saves">
  ${listings.map((listing) => {
    const { title } = gameInfo(listing.game);
    const onDelete = () => askToDelete(listing.id, whatWouldBeLost(listing), onDeleted, listing.is_pad);
    return html`<li>
      <a href=${(listing.is_pad ? padAddress : addressOf)(listing.id)}><span><b>${listing.is_pad ? msg("Score pad for {game}", { game: title }) : title}</b> <small>${details(listing)}</small></span>${standing(listing)}</a>
      ${iconButton("bin", msg("Delete this game of {game}", { game: title }), onDelete)}
    </li>`;
  })}
</ul>`;
