/** The people round the table, each with the cards that they hold and those still to be picked up. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Words } from "../../words/catalogue.js" */
import { html, nothing } from "lit-html";
import { card, cardLabel } from "../../board/card.js";
import { avatar, otherSeats, seatClasses, seatName } from "../../board/seat.js";
import { figure, msg, plural, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { cardRow, openSide, packetNames } from "./dialogs.js";
import { factsOf } from "./melds.js";

const PACKETS = ["foot", "knee"];

/**
 * The other players, clockwise along the far edge of the table.
 * @param {BoardState} board
 */
export const otherPlayers = (board) =>
  html`<section class="hf-seats" aria-labelledby="hf-seats" data-roving="others">
    <h2 class="unseen" id="hf-seats">${msg("Other players")}</h2>
    ${otherSeats(board).map((seat) => otherPlayer(board, seat))}
  </section>`;

/**
 * @param {BoardState} board
 * @param {number} seat
 */
function otherPlayer(board, seat) {
  const { view, facts, bottom } = board;
  const side = seat % view.sides.length;
  const isNext = board.seats.length > 2 && seat === (bottom + 1) % board.seats.length;
  const role = view.sides[side].includes(bottom) ? msg("partner") : isNext ? msg("after you") : nothing;
  const { discarded, last_turn } = facts.seats[seat];
  const { length } = board.scene.zone(`hand:${seat}`);
  const { melds, score } = factsOf(board, side);
  const books = melds.filter(({ book }) => book).length;
  return html`<div class="hf-seat ${seatClasses(board, seat)}">
    ${avatar(board, seat)}
    <h3>${seatName(board, seat)}</h3>
    <div class="hf-holding">
      <b class="hf-held" data-anchor="hand:${seat}" role="img" aria-label=${plural("{count} card", "{count} cards", length)}>${length}</b>
      ${packets(board, seat)}
    </div>
    <p class="unseen">${board.prose(last_turn ?? "")}</p>
    <p class="hf-role"><span>${role}</span>
      <span aria-hidden="true">${discarded ? sense("under a player's name", "threw {card}", { card: cardLabel(discarded) }) : nothing}</span></p>
    <p class="hf-standing"><span role="img" aria-label=${plain(score)}>${figure(view.scores[side])}</span>
      <span>${books ? plural("{count} book", "{count} books", books) : nothing}</span></p>
    <div class="hf-face-up">${["hand", "knee", "foot"].map((packet) => cardRow(board, `${packet}:${seat}`))}</div>
    ${facts.answered_by === seat ? html`<p class="hf-says"><span class="unseen">${msg("May a partner go out?")} </span>${view.answer === "yes" ? msg("Yes") : msg("No")}</p>` : nothing}
    <button class="hf-open" aria-label=${msg("Show {player}", { player: board.name(seat) })} aria-haspopup="dialog"
      @click=${() => openSide(board, side, "players")}></button>
  </div>`;
}

/** @param {BoardState} board */
export const ownSeat = (board) =>
  html`<div class="hf-me">${avatar(board, board.bottom)}${packets(board, board.bottom)}</div>`;

/**
 * The knee and the foot, face down and crosswise, or the place where they were.
 * @param {BoardState} board
 * @param {number} seat
 */
function packets({ scene, view }, seat) {
  const lying = PACKETS.filter((name) => scene.zone(`${name}:${seat}`).length);
  const isDealing = view.foot_sizes[seat] && !view.moves.length;
  const words =
    view.went_out === seat ? sense("a player who went out", "Out") : isDealing ? null : msg("In foot");
  return html`<span class="hf-packets" data-anchor="foot:${seat}"><span data-anchor="knee:${seat}">
    ${lying.map(
      (name) => html`<span class="hf-packet ${scene.zone(`${name}:${seat}`)[0].held ? "held" : ""}">
        <b aria-hidden="true">${packetNames()[name]}</b>
        <span class="unseen">${name === "knee" ? msg("Knee still face down.") : msg("Foot still face down.")} </span></span>`,
    )}
    ${lying.length || !words ? nothing : html`<mark>${words}</mark>`}
  </span></span>`;
}

/**
 * Shown in the middle of the table while somebody picks up a knee or a foot.
 * @param {BoardState} board
 */
export function pickingUp(board) {
  const { scene } = board;
  const zone = PACKETS.flatMap((name) => scene.names(`${name}:`)).find((name) => scene.zone(name)[0].held);
  if (!zone) return nothing;
  const [packet, seat] = zone.split(":");
  return html`<div class="hf-event" aria-hidden="true">
    <span class="fan">${[1, 2, 3].map(() => card({ code: null }))}</span>
    <p>${reached(board, Number(seat), packet)}</p>
  </div>`;
}

/** @type {(board: BoardState, seat: number, packet: string) => Words} */
function reached(board, seat, packet) {
  if (board.isYou(seat))
    return packet === "knee" ? msg("You reached the knee!") : msg("You reached the foot!");
  const player = board.nameTag(seat);
  return packet === "knee"
    ? msg("{player} reached the knee!", { player })
    : msg("{player} reached the foot!", { player });
}
