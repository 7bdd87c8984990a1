/** The people round the table, each with the cards that they hold and those still to be picked up. */
/** @import { TableState } from "../../table/state.js" */
import { html, nothing } from "lit-html";
import { card, cardLabel } from "../../table/card.js";
import { avatar, otherSeats } from "../../table/seat.js";
import { capitalised, counted } from "../../ui/words.js";
import { cardRow, lastTurn, openSide } from "./dialogs.js";

const MOST_IN_FAN = 11;
/** From this many other players, two sit at each end of the table. */
const TWO_AT_AN_END = 7;
const PACKETS = ["foot", "knee"];

/**
 * The other players, clockwise: up the left of the table, along the top and down the right.
 * @param {TableState} table
 */
export function otherPlayers(table) {
  const seats = otherSeats(table);
  const atEnd = seats.length === 1 ? 0 : seats.length < TWO_AT_AN_END ? 1 : 2;
  const edges = {
    left: seats.slice(0, atEnd),
    top: seats.slice(atEnd, seats.length - atEnd),
    right: seats.slice(seats.length - atEnd),
  };
  return html`<section class="hf-seats" aria-labelledby="hf-seats" data-roving="others">
    <h2 class="unseen" id="hf-seats">Other players</h2>
    ${Object.entries(edges).map(
      ([edge, sitting]) =>
        html`<div class="hf-edge ${edge}">${sitting.map((seat) => otherPlayer(table, seat))}</div>`,
    )}
  </section>`;
}

/**
 * @param {TableState} table
 * @param {number} seat
 */
function otherPlayer(table, seat) {
  const { view, facts, bottom } = table;
  const side = seat % view.sides.length;
  const isNext = table.seats.length > 2 && seat === (bottom + 1) % table.seats.length;
  const role = view.sides[side].includes(bottom) ? "partner" : isNext ? "after you" : "";
  const discarded = facts.last_turns[seat]?.discarded;
  /** @param {string} pile Face up at a round's end, in a replay or with open hands. */
  const faceUp = (pile) => cardRow(table, table.scene.zone(`${pile}:${seat}`), "hand");
  return html`<div class="hf-seat side-${side} ${table.activeSeat === seat ? "active" : ""}"><div>
    ${token(table, seat)}
    <div class="hf-name">
      <h3>${table.nameTag(seat)}</h3>
      <p class="hf-role">${role}</p>
      <p class="unseen">${lastTurn(table, seat)}</p>
      <p class="hf-threw" aria-hidden="true">${discarded ? html`threw ${cardLabel(discarded)}` : nothing}</p>
    </div>
    <div class="hf-holding" data-anchor="hand:${seat}">
      ${fan(table, seat)}${faceUp("hand")}${packets(table, seat)}
      <div class="hf-open-packets">${faceUp("knee")}${faceUp("foot")}</div>
    </div>
    ${facts.answered_by === seat ? html`<p class="hf-says"><span class="unseen">May a partner go out? </span>${capitalised(view.answer)}</p>` : nothing}
    <button class="hf-open" aria-label="Show ${table.name(seat)}" aria-haspopup="dialog"
      @click=${() => openSide(table, side, "players")}></button>
  </div></div>`;
}

/** @param {TableState} table */
export const ownSeat = (table) =>
  html`<div class="hf-me">${token(table, table.bottom)}${packets(table, table.bottom)}</div>`;

/**
 * Partners share a colour, so a token also bears its player's initial, or the number that ends their name.
 * @param {TableState} table
 * @param {number} seat
 */
function token(table, seat) {
  const name = table.name(seat);
  const initial = / (\d)$/.exec(name)?.[1] ?? [...name][0]?.toUpperCase();
  return avatar(
    table,
    seat,
    name === "You" ? undefined : html`<b translate="no" aria-hidden="true">${initial}</b>`,
  );
}

/**
 * @param {TableState} table
 * @param {number} seat
 */
function fan({ scene }, seat) {
  const { length } = scene.zone(`hand:${seat}`);
  const drawn = Math.min(length, MOST_IN_FAN);
  return html`<span class="hf-fan" role="img" aria-label=${counted(length, "card")}>
    ${Array.from({ length: drawn }, (_, index) => html`<span style="--turn: ${index - (drawn - 1) / 2}">${card({ code: null })}</span>`)}
    ${length ? html`<b>${length}</b>` : nothing}
  </span>`;
}

/**
 * The knee and the foot, face down and crosswise, or the place where they were.
 * @param {TableState} table
 * @param {number} seat
 */
function packets({ scene, view }, seat) {
  const lying = PACKETS.filter((name) => scene.zone(`${name}:${seat}`).length);
  const isDealing = view.foot_sizes[seat] && !view.moves.length;
  const words = view.went_out === seat ? "Went out" : isDealing ? "" : "In foot";
  return html`<span class="hf-packets" data-anchor="foot:${seat}"><span data-anchor="knee:${seat}">
    ${lying.map(
      (name) => html`<span class="hf-packet ${scene.zone(`${name}:${seat}`)[0].held ? "held" : ""}">
        <b>${capitalised(name)}</b><span class="unseen"> still face down. </span></span>`,
    )}
    ${lying.length || !words ? nothing : html`<mark>${words}</mark>`}
  </span></span>`;
}

/**
 * Shown in the middle of the table while somebody picks up a knee or a foot.
 * @param {TableState} table
 */
export function pickingUp(table) {
  const { scene } = table;
  const zone = PACKETS.flatMap((name) => scene.names(`${name}:`)).find((name) => scene.zone(name)[0].held);
  if (!zone) return nothing;
  const [packet, seat] = zone.split(":");
  return html`<div class="hf-event" aria-hidden="true">
    <span class="fan">${[1, 2, 3].map(() => card({ code: null }))}</span>
    <p>${table.prose(`{p${seat}} reached the ${packet}!`)}</p>
  </div>`;
}
