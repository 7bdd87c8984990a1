/** @import { Screen } from "../../ui/types.js" */
import { findTableGame } from "../../store/tables.js";
import { TableKeeper } from "../../tables/keeper.js";
import { attend } from "../../tables/presence.js";
import { tableAt } from "../../tables/tables.js";
import { linkButton } from "../../ui/buttons.js";
import { renderProblem, renderWaiting } from "../../ui/page.js";
import { refresh } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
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
      linkButton(msg("Join a table"), "#/join", "primary"),
    );
  }
  const link = tableAt(found.code);
  const card = link.game(found.game);
  // What the screen is built for, and cannot follow if it changes.
  const seatingNow = () => link.game(found.game)?.seating ?? (link.isOpen ? "forgotten" : "awaited");
  const seating = seatingNow();
  link.addEventListener("change", () => seatingNow() === seating || refresh(), { signal: leaving });
  attend(link, leaving, found.game);
  if (!card) return renderWaiting(host, msg("One moment…"));
  if (seating === "room") return showRoom(host, link, card.id, leaving);
  showGame(host, leaving, {
    id,
    game: card.game,
    occasion: { seats: card.board_seats, rulesName: card.rules_name || undefined, isDaily: false },
    connect: (signal, onLost) => new TableKeeper(link, card, signal, onLost).connect(signal),
    drive: (venue) => new TableBoard(venue, link, card),
  });
}
