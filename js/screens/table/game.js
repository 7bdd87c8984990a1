/** @import { GameCard, Seat } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html } from "lit-html";
import { findTableGame } from "../../store/tables.js";
import { TableKeeper } from "../../tables/keeper.js";
import { attend } from "../../tables/presence.js";
import { tableAt } from "../../tables/tables.js";
import { renderProblem, renderWaiting } from "../../ui/page.js";
import { refresh } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { YOU } from "../../words/names.js";
import { showGame } from "../play/game.js";
import { TableBoard } from "./board.js";
import { showRoom } from "./room.js";

/**
 * `#/game/ID`, for a game at a family's table: its cards, or its room while it is not being played.
 * @type {Screen}
 */
export function tableGameScreen(host, { parts: [, id = ""] }, leaving) {
  const found = findTableGame("games", id);
  if (!found) {
    const text = msg(
      "This game is at a family's table that this device has not joined. Ask whoever sent it for the table's link, which is under Invite.",
    );
    return renderProblem(
      host,
      msg("Game not found"),
      text,
      html`<a class="button primary" href="#/join">${msg("Join a table")}</a>`,
    );
  }
  const link = tableAt(found.code);
  const card = link.game(found.game);
  const seating = seatingOf(link, found.game);
  link.addEventListener("change", () => seatingOf(link, found.game) === seating || refresh(), {
    signal: leaving,
  });
  attend(link, leaving, found.game);
  if (!card) return renderWaiting(host, msg("One moment…"));
  if (!isAtCards(card)) return showRoom(host, link, card.id, leaving);
  showGame(host, leaving, {
    id,
    game: card.game,
    occasion: { seats: seatsAsSeen(card), rulesName: card.rules_name || undefined, isDaily: false },
    connect: (signal, onLost) => new TableKeeper(link, card.id, seating, signal, onLost).connect(signal),
    drive: (venue) => new TableBoard(venue, link, card),
  });
}

/** @param {GameCard} card */
const isAtCards = ({ phase }) => phase === "playing" || phase === "over";

/**
 * What the screen is built for, and cannot follow if it changes.
 * @param {TableLink} link
 * @param {string} id
 */
function seatingOf(link, id) {
  const card = link.game(id);
  if (!card) return link.isOpen ? "forgotten" : "awaited";
  if (!isAtCards(card)) return "room";
  return JSON.stringify(
    card.seats.map(({ name, is_ours, has_stand_in }) => [name, is_ours, is_ours && has_stand_in]),
  );
}

/**
 * Someone who has a device to themselves is "You" on it, whatever the others call them.
 * @param {GameCard} card
 * @returns {Seat[]}
 */
function seatsAsSeen({ seats }) {
  const isAlone = seats.filter(({ is_ours }) => is_ours).length === 1;
  return seats.map(({ kind, name, is_ours, level }) =>
    kind === "bot"
      ? { name, bot: { level, seed: "" } }
      : { name: is_ours && isAlone ? YOU : name, elsewhere: !is_ours },
  );
}
