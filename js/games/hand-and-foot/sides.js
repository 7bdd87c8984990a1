/** The other players and their sides: in brief on a phone, where a tap opens the rest. */
/** @import { TableState } from "../../table/state.js" */
/** @import { LastTurn } from "./types.js" */
import { html, nothing } from "lit-html";
import { card, cardLabel } from "../../table/card.js";
import { avatar, otherSeats } from "../../table/seat.js";
import { openDialog } from "../../ui/dialog.js";
import { counted, figure, listed } from "../../ui/words.js";
import { meldPicture, meldsOf, redThrees, shelves } from "./melds.js";
import { byRank, rankLabel } from "./ranks.js";

/** @param {TableState} table */
export function otherSides(table) {
  const { length } = table.view.sides;
  const seats = otherSeats(table);
  const sides = [...new Set(seats.map((seat) => seat % length))];
  return html`<section class="hf-others" aria-labelledby="hf-others" data-roving="others">
    <h2 class="unseen" id="hf-others">Other players</h2>
    ${sides.map((side) =>
      panel(
        table,
        side,
        seats.filter((seat) => seat % length === side),
      ),
    )}
  </section>`;
}

/**
 * What a side must do next.
 * @param {TableState} table
 * @param {number} side
 */
export function goal({ facts }, side) {
  const { melds, opening, missing } = facts.sides[side];
  if (!melds.length) return `Open with ${opening}`;
  return missing ? `Opened (min. ${opening})` : "Enough books";
}

/**
 * @param {TableState} table
 * @param {number} side
 * @param {number[]} seats
 */
function panel(table, side, seats) {
  const isOwn = side === table.bottom % table.view.sides.length;
  return html`<div class="hf-side side-${side} ${isOwn ? "partners" : ""}" style="--seats: ${seats.length}"
    data-anchor=${isOwn ? nothing : `meld:${side}`}>
    <div class="hf-seats">${seats.map((seat) => player(table, seat))}</div>
    ${
      isOwn
        ? html`<p class="hf-brief">${seats.length > 1 ? "Partners" : "Partner"}</p>`
        : html`${brief(table, side)}<div class="hf-spread">${spread(table, side)}</div>`
    }
    <button class="hf-open" aria-label="Show the melds of ${table.sideName(side)}" aria-haspopup="dialog"
      @click=${() => openSide(table, side)}></button>
  </div>`;
}

/**
 * How many cards a player holds, and whether their knee or foot is next to come.
 * @param {TableState} table
 * @param {number} seat
 */
export function holding({ scene, view }, seat) {
  const { length } = scene.zone(`hand:${seat}`);
  if (view.went_out === seat) return html`<p class="hf-holding"><mark>went out</mark></p>`;
  const waiting = html`<span data-anchor="knee:${seat}">+ ${view.knee_sizes[seat] ? html`knee<span class="unseen"> and foot</span>` : "foot"}</span>`;
  return html`<p class="hf-holding" data-anchor="foot:${seat}">
    <b>${length}</b><span class="unseen"> cards</span>
    ${view.foot_sizes[seat] ? waiting : html`<mark>in foot</mark>`}
  </p>`;
}

/**
 * @param {TableState} table
 * @param {number} seat
 */
function player(table, seat) {
  return html`<div class="hf-seat ${table.activeSeat === seat ? "active" : ""}" data-anchor="hand:${seat}">
    ${avatar(table, seat)}
    <h3>${table.nameTag(seat)}</h3>
    ${holding(table, seat)}
    ${lastTurn(table, seat)}
    ${openCards(table, seat)}
  </div>`;
}

/**
 * @param {number} seat
 * @param {LastTurn} turn
 */
function turnInWords(seat, { took, melded, discarded }) {
  const parts = [took ? `took the discards for ${took}` : "drew"];
  if (melded.length) parts.push(`melded ${melded.map((code) => `{${code}}`).join(" ")}`);
  if (discarded) parts.push(`discarded {${discarded}}`);
  return `{p${seat}} ${listed(parts)}.`;
}

/**
 * @param {TableState} table
 * @param {number} seat
 */
function lastTurn(table, seat) {
  /** @type {LastTurn | null} */
  const turn = table.facts.last_turns[seat];
  if (!turn) return html`<p class="hf-last"></p>`;
  const { took, melded, discarded } = turn;
  return html`<p class="hf-last">
    <span class="unseen">Last turn: ${table.prose(turnInWords(seat, turn))}</span>
    <span class="hf-short" aria-hidden="true">${melded.length ? html`<span class="hf-short-laid">+${melded.length} </span>` : nothing}${discarded ? html`↓${cardLabel(discarded)}` : nothing}</span>
    <span class="hf-middling" aria-hidden="true">${melded.length ? `laid ${melded.length}${discarded ? ", " : ""}` : nothing}${discarded ? html`${melded.length ? "↓" : "threw "}${cardLabel(discarded)}` : nothing}</span>
    <span class="hf-long" aria-hidden="true">${melded.length ? `${took ? "took, " : ""}laid ${melded.length}${discarded ? ", " : ""}` : nothing}${discarded ? html`threw ${cardLabel(discarded)}` : nothing}</span>
  </p>`;
}

/**
 * A player's hand, knee and foot, when they are face up: at a round's end, in a replay or with open hands.
 * @param {TableState} table
 * @param {number} seat
 */
function openCards(table, seat) {
  return ["hand", "knee", "foot"].map((pile) => {
    const pieces = byRank(table, table.scene.zone(`${pile}:${seat}`)).flatMap((rank) => rank.pieces);
    if (!pieces.length) return nothing;
    return html`<div class="hf-open-cards" role="group" aria-label=${pile} data-zone="hand">${pieces.map((piece) => card(piece))}</div>`;
  });
}

/**
 * @param {TableState} table
 * @param {number} side
 */
function brief(table, side) {
  const melds = meldsOf(table, side);
  const unfinished = melds.filter(({ book }) => !book);
  const books = shelves(table, side, melds).filter((shelf) => shelf.books.length);
  return html`<p class="hf-brief">
    <b class="hf-score">${figure(table.view.scores[side])}<small aria-hidden="true"> pts</small><span class="unseen"> points</span></b>
    <span class="hf-meld-count">${melds.length ? counted(unfinished.length, "meld") : "no melds"}</span>
    <span class="hf-meld-ranks" translate="no" aria-hidden="true">${unfinished.map(({ rank }) => html`<span>${rankLabel(rank)}</span>`)}</span>
    <span class="hf-book-counts">${books.map(
      ({ badge, label }) => html`<span role="img" aria-label=${label}>${badge}</span>`,
    )}</span>
  </p>`;
}

/**
 * All of a side's melds and books.
 * @param {TableState} table
 * @param {number} side
 */
function spread(table, side) {
  const melds = meldsOf(table, side);
  const unfinished = melds.filter(({ book }) => !book);
  return html`
    <div class="hf-shelves">
      ${shelves(table, side, melds).map(({ label, content }) => html`<span class="hf-shelf" role="img" aria-label=${label}>${content}</span>`)}
      ${redThrees(table, side)}
    </div>
    <div class="hf-laid" data-zone="melds">
      ${melds.length ? unfinished.map((meld) => meldPicture(table, meld)) : html`<p>Not opened yet: needs ${table.facts.sides[side].opening}</p>`}
    </div>`;
}

/**
 * @param {TableState} table
 * @param {number} side
 */
export function openSide(table, side) {
  const { view, facts } = table;
  const { missing } = facts.sides[side];

  /** @param {number} seat */
  const about = (seat) => html`<div class="hf-about">
    <h3>${table.nameTag(seat)}</h3>
    ${holding(table, seat)}
    ${facts.last_turns[seat] ? html`<p>Last turn: ${table.prose(turnInWords(seat, facts.last_turns[seat]))}</p>` : nothing}
    ${seat === view.seat && !table.snapshot.round_over ? nothing : openCards(table, seat)}
  </div>`;

  openDialog({
    title: table.sideTag(side),
    kind: "wide hf-details",
    body: () => html`
      <p>${counted(view.scores[side], "point")}${table.snapshot.round_over ? "" : " before this round"}${view.rules.target ? `, in a game to ${figure(view.rules.target)}` : ""}. ${missing ? `Still needed to go out: ${missing}.` : "All the books to go out are made."}</p>
      <div class="hf-spread">${spread(table, side)}</div>
      ${view.sides[side].map(about)}`,
  });
}
