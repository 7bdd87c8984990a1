/** @import { Actions, Layout } from "../../table/types.js" */
/** @import { TableState } from "../../table/state.js" */
import { html, nothing } from "lit-html";
import { cardLabel, cards, fittingWidth, stack } from "../../table/card.js";
import { suitMark } from "../../table/card-art.js";
import { hintButton, statusLine } from "../../table/frame.js";
import { avatar, otherSeats } from "../../table/seat.js";
import { settings } from "../../ui/settings.js";
import { counted } from "../../ui/words.js";
import { CardChoice } from "./choice.js";

/** @type {Record<number, string[]>} Where the other players sit, clockwise, by how many they are. */
const PLACES = {
  1: ["top"],
  2: ["left", "right"],
  3: ["left", "top", "right"],
  5: ["left", "top-left", "top", "top-right", "right"],
};
const CARD_GAP = 8;

/**
 * @param {TableState} table
 * @param {Actions} actions
 * @returns {Layout}
 */
export function createLayout(table, actions) {
  const choice = new CardChoice(table, actions);
  return {
    render: () => html`
      <div class="zandari players-${table.seats.length} sides-${table.view.sides.length}">
        <section class="z-sides" aria-labelledby="z-sides">
          <h2 class="unseen" id="z-sides">Scores and cards taken</h2>
          ${table.view.sides.map((_, side) => tally(table, side))}
        </section>
        <section class="z-seats" aria-labelledby="z-seats">
          <h2 class="unseen" id="z-seats">Other players</h2>
          ${otherSeats(table).map((seat, index, all) => opponent(table, seat, PLACES[all.length][index]))}
        </section>
        <div class="z-middle" data-drop="table">${deck(table)}${tableCards(table, choice)}</div>
        ${hand(table, choice)}
        <div class="z-status">
          <span class="z-me">${avatar(table, table.bottom)}<span class="z-name">${table.nameTag(table.bottom)}</span></span>
          ${statusLine(table, hintButton(table, actions) ?? playButton(choice))}
        </div>
      </div>`,
    prompt: () => choice.prompt(),
    settle: () => choice.settle(),
    clearChoice: () => choice.clear(),
    dragStart(key) {
      const code = table.scene.zone(`hand:${table.bottom}`).find((piece) => piece.key === key)?.code;
      if (code && code !== choice.card) choice.choose(code);
    },
    drop(_, place) {
      if (place !== "table" && choice.plays.length > 1) choice.tapTable(place);
      else if (table.canAct) choice.confirm();
    },
    shortcuts: () => [
      { key: "Escape", does: "Put the chosen card back", run: () => choice.choose(undefined) },
    ],
  };
}

/** @param {CardChoice} choice */
function playButton(choice) {
  const { ready } = choice;
  if (!ready) return nothing;
  return html`<button class="button small primary" @click=${() => choice.confirm()}>${ready.takes.length ? "Take" : "Lay"}</button>`;
}

/**
 * @param {TableState} table
 * @param {number} side
 */
function tally(table, side) {
  const { view } = table;
  /** @type {{cards: number, clubs: number, prizes: string[]}} */
  const taken = table.facts.piles[side];
  const sweeps = view.rules.sweep_bonus ? view.sweeps[side] : 0;
  const isCounted = settings.running_counts || table.snapshot.round_over || table.isReplay;
  return html`<div class="z-tally side-${side}">
    ${stack(table.scene.zone(`pile:${side}`), { anchor: `pile:${side}`, faceDown: true })}
    <h3>${table.sideTag(side)}</h3>
    <p class="z-score"><b>${view.scores[side]}</b><small><span aria-hidden="true">/</span><span class="unseen"> of </span>${view.rules.target}<span class="unseen"> points</span></small></p>
    <p class="z-taken">
      ${
        isCounted
          ? html`<span>${counted(taken.cards, "card")}</span>
              <span role="img" aria-label=${counted(taken.clubs, "club")}>${suitMark("C")}×${taken.clubs}</span>`
          : nothing
      }
      ${sweeps ? html`<span>${counted(sweeps, "sweep")}</span>` : nothing}
    </p>
    <p class="z-prizes">${isCounted ? taken.prizes.map(cardLabel) : nothing}</p>
  </div>`;
}

/**
 * @param {TableState} table
 * @param {number} seat
 * @param {string} place
 */
function opponent(table, seat, place) {
  const held = table.scene.zone(`hand:${seat}`);
  const sides = table.view.sides.length;
  const isPartner = seat % sides === table.bottom % sides;
  return html`<div class="z-seat ${place}">
    ${avatar(table, seat)}
    <h3 class="z-name">${table.nameTag(seat)}${isPartner ? html` <small>partner</small>` : nothing}</h3>
    <div class="z-held ${held.every(({ code }) => code) ? "open" : ""}" role="group" aria-label=${counted(held.length, "card")}
      data-anchor="hand:${seat}" data-zone="hand">${cards(held)}</div>
  </div>`;
}

/** @param {TableState} table */
function deck({ scene }) {
  const [stock, lifted] = [scene.zone("stock"), scene.zone("cut")];
  return html`<div class="z-deck" role="img" aria-label="The deck: ${counted(stock.length, "card")}">
    ${stack(stock, { anchor: "stock", faceDown: true, count: true })}
    ${stack(lifted, { anchor: "cut", faceDown: true })}
  </div>`;
}

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
function tableCards(table, choice) {
  const lying = table.scene.zone("table");
  const { reachable, picked } = choice;
  return html`<section class="z-table" aria-labelledby="z-table">
    <h2 class="unseen" id="z-table">Table, ${counted(lying.length, "card")}</h2>
    <div class="z-cards" data-zone="table" data-anchor="table" data-roving="table"
      style="--fit: ${fittingWidth(Math.max(lying.length, 4), CARD_GAP)}">
      ${cards(lying, (piece) => {
        const code = piece.code ?? "";
        return {
          onTap: () => choice.tapTable(code),
          selected: picked.includes(code),
          note: reachable.has(code) ? "can be taken" : "",
          drop: code,
          marks: {
            lit: reachable.has(code),
            dim: reachable.size && !reachable.has(code),
            hinted: table.hint?.cards.includes(code),
          },
        };
      })}
    </div>
  </section>`;
}

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
function hand(table, choice) {
  const zone = `hand:${table.bottom}`;
  return html`<section class="z-hand" aria-labelledby="z-hand">
    <h2 class="unseen" id="z-hand">Your hand</h2>
    <div class="z-cards" data-zone="hand" data-anchor=${zone} data-roving="hand" style="--fit: ${fittingWidth(4, CARD_GAP)}">
      ${cards(table.scene.zone(zone), (piece) => {
        const code = piece.code ?? "";
        return {
          onTap: () => choice.tapHand(code),
          selected: code === choice.card,
          draggable: true,
          marks: {
            dim: table.canAct && !table.facts.plays[code]?.length,
            hinted: table.hint?.cards.includes(code),
          },
        };
      })}
    </div>
  </section>`;
}
