/** The people round the table, each with the cards that they hold and those still to be picked up. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Words } from "../../words/catalogue.js" */
import { html, nothing } from "lit-html";
import { card, cardLabel } from "../../board/card.js";
import { avatar, otherSeats } from "../../board/seat.js";
import { msg, plural, sense } from "../../words/catalogue.js";
import { initial } from "../../words/signs.js";
import { cardRow, lastTurn, openSide, packetWords } from "./dialogs.js";

const MOST_IN_FAN = 11;
/** From this many other players, two sit at each end of the table. */
const TWO_AT_AN_END = 7;
const PACKETS = ["foot", "knee"];

/**
 * The other players, clockwise: up the left of the table, along the top and down the right.
 * @param {BoardState} board
 */
export function otherPlayers(board) {
  const seats = otherSeats(board);
  const atEnd = seats.length === 1 ? 0 : seats.length < TWO_AT_AN_END ? 1 : 2;
  const edges = {
    left: seats.slice(0, atEnd),
    top: seats.slice(atEnd, seats.length - atEnd),
    right: seats.slice(seats.length - atEnd),
  };
  return html`<section class="hf-seats" aria-labelledby="hf-seats" data-roving="others">
    <h2 class="unseen" id="hf-seats">${msg("Other players")}</h2>
    ${Object.entries(edges).map(
      ([edge, sitting]) =>
        html`<div class="hf-edge ${edge}">${sitting.map((seat) => otherPlayer(board, seat))}</div>`,
    )}
  </section>`;
}

/**
 * @param {BoardState} board
 * @param {number} seat
 */
function otherPlayer(board, seat) {
  const { view, facts, bottom } = board;
  const side = seat % view.sides.length;
  const isNext = board.seats.length > 2 && seat === (bottom + 1) % board.seats.length;
  const role = view.sides[side].includes(bottom) ? msg("partner") : isNext ? msg("after you") : nothing;
  const discarded = facts.last_turns[seat]?.discarded;
  /** @param {string} pile Face up at a round's end, in a replay or with open hands. */
  const faceUp = (pile) => cardRow(board, board.scene.zone(`${pile}:${seat}`), "hand");
  return html`<div class="hf-seat side-${side} ${board.activeSeat === seat ? "active" : ""}"><div>
    ${token(board, seat)}
    <div class="hf-name">
      <h3>${board.nameTag(seat)}</h3>
      <p class="hf-role">${role}</p>
      <p class="unseen">${lastTurn(board, seat)}</p>
      <p class="hf-threw" aria-hidden="true">${discarded ? sense("under a player's name", "threw {card}", { card: cardLabel(discarded) }) : nothing}</p>
    </div>
    <div class="hf-holding" data-anchor="hand:${seat}">
      ${fan(board, seat)}${faceUp("hand")}${packets(board, seat)}
      <div class="hf-open-packets">${faceUp("knee")}${faceUp("foot")}</div>
    </div>
    ${facts.answered_by === seat ? html`<p class="hf-says"><span class="unseen">${msg("May a partner go out?")} </span>${view.answer === "yes" ? msg("Yes") : msg("No")}</p>` : nothing}
    <button class="hf-open" aria-label=${msg("Show {player}", { player: board.name(seat) })} aria-haspopup="dialog"
      @click=${() => openSide(board, side, "players")}></button>
  </div></div>`;
}

/** @param {BoardState} board */
export const ownSeat = (board) =>
  html`<div class="hf-me">${token(board, board.bottom)}${packets(board, board.bottom)}</div>`;

/**
 * Partners share a colour, so a token also bears its player's initial, or the number that ends their name.
 * @param {BoardState} board
 * @param {number} seat
 */
function token(board, seat) {
  const name = board.name(seat);
  const mark = / (\d)$/.exec(name)?.[1] ?? initial(name);
  return avatar(
    board,
    seat,
    board.isYou(seat) ? undefined : html`<b translate="no" aria-hidden="true">${mark}</b>`,
  );
}

/**
 * @param {BoardState} board
 * @param {number} seat
 */
function fan({ scene }, seat) {
  const { length } = scene.zone(`hand:${seat}`);
  const drawn = Math.min(length, MOST_IN_FAN);
  return html`<span class="hf-fan" role="img" aria-label=${plural("{count} card", "{count} cards", length)}>
    ${Array.from({ length: drawn }, (_, index) => html`<span style="--turn: ${index - (drawn - 1) / 2}">${card({ code: null })}</span>`)}
    ${length ? html`<b>${length}</b>` : nothing}
  </span>`;
}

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
        <b aria-hidden="true">${packetWords(0)[name][0]}</b>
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
