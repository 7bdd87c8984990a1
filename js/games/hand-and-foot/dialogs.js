/** A closer look at what is small on the table, and the questions that a tap can raise. */
/** @import { Piece } from "../../table/scene.js" */
/** @import { TableState } from "../../table/state.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
/** @import { LastTurn } from "./types.js" */
import { html, nothing } from "lit-html";
import { card } from "../../table/card.js";
import { openDialog } from "../../ui/dialog.js";
import { capitalised, counted, figure, listed } from "../../ui/words.js";
import { meldsOf, unfinished } from "./melds.js";
import { byRank, isWild } from "./ranks.js";

/**
 * Those of the cards that are face up, side by side.
 * @param {TableState} table
 * @param {readonly Piece[]} pieces
 * @param {"hand" | "melds"} zone
 */
export function cardRow(table, pieces, zone) {
  const sorted = byRank(table, pieces).flatMap((rank) => rank.pieces);
  if (!sorted.length) return nothing;
  return html`<div class="hf-open-cards" data-zone=${zone}>
    ${sorted.map((piece) => card(piece, { marks: { wild: isWild(table, piece) } }))}
  </div>`;
}

/**
 * @param {TableState} table
 * @param {number} seat
 */
export function lastTurn(table, seat) {
  /** @type {LastTurn | null} */
  const turn = table.facts.last_turns[seat];
  if (!turn) return nothing;
  const parts = [turn.took ? `took the discards for ${turn.took}` : "drew"];
  if (turn.melded.length) parts.push(`melded ${turn.melded.map((code) => `{${code}}`).join(" ")}`);
  if (turn.discarded) parts.push(`discarded {${turn.discarded}}`);
  return html`Last turn: ${table.prose(`{p${seat}} ${listed(parts)}.`)}`;
}

/**
 * @param {TableState} table
 * @param {string} caption
 * @param {readonly Piece[]} pieces
 * @param {"hand" | "melds"} zone
 */
const captioned = (table, caption, pieces, zone) =>
  html`<figure><figcaption>${capitalised(caption)}</figcaption>${cardRow(table, pieces, zone)}</figure>`;

/**
 * @param {TableState} table
 * @param {Meld[]} melds
 */
const spread = (table, melds) =>
  melds.length
    ? html`<div class="hf-spread">${melds.map(({ words, pieces }) => captioned(table, words, pieces, "melds"))}</div>`
    : nothing;

/**
 * @param {TableState} table
 * @param {string} label
 * @param {Meld[]} books
 */
export function openBooks(table, label, books) {
  openDialog({
    title: label,
    kind: "wide",
    body: () => (books.length ? spread(table, books) : html`<p>A meld becomes a book at seven cards.</p>`),
  });
}

/**
 * @param {TableState} table
 * @param {number} side
 * @param {"melds" | "players"} first Whichever was tapped.
 */
export function openSide(table, side, first) {
  const { view, scene, snapshot } = table;
  const { missing, on_table, opening } = table.facts.sides[side];
  const melds = meldsOf(table, side);
  const threes = scene.zone(`threes:${side}`).length;
  const standing = [
    `${counted(view.scores[side], "point")}${view.rules.target ? ` of ${figure(view.rules.target)}` : ""}${on_table ? `, and ${figure(on_table)} on the table` : ""}.`,
    threes ? `${counted(threes, "red three")} laid aside.` : "",
    melds.length ? "" : `Needs ${opening} to open.`,
    missing ? `Still needed to go out: ${missing}.` : "All the books to go out are made.",
  ];

  /** @param {number} seat */
  function about(seat) {
    const piles = ["hand", "knee", "foot"]
      .map((name) => ({ name, pieces: scene.zone(`${name}:${seat}`) }))
      .filter(({ pieces }) => pieces.length);
    const isOwnHand = seat === view.seat && !snapshot.round_over && !table.isReplay;
    const open = isOwnHand ? [] : piles.filter(({ pieces }) => pieces[0].code);
    const held = piles.map(({ name, pieces }) => `${counted(pieces.length, "card")} in the ${name}`);
    return html`<div>
      <h3>${table.nameTag(seat)}</h3>
      <p>${listed(held) || "No cards"}. ${lastTurn(table, seat)}</p>
      ${open.length ? html`<div class="hf-spread">${open.map(({ name, pieces }) => captioned(table, name, pieces, "hand"))}</div>` : nothing}
    </div>`;
  }

  const laid = spread(table, [...melds.filter(({ book }) => book), ...unfinished(table, melds)]);
  const players = view.sides[side].map(about);
  openDialog({
    title: table.sideTag(side),
    kind: "wide",
    body: () => html`<p>${standing.join(" ")}</p>${first === "melds" ? [laid, players] : [players, laid]}`,
  });
}

/**
 * @param {CardChoice} choice
 * @param {string[]} places
 */
export async function chooseBook(choice, places) {
  const dialog = openDialog({
    title: "Which book?",
    body: ({ close }) => html`<div class="row">
      ${places.map((place) => html`<button class="button" @click=${() => close(place)}>${choice.target(place).label}</button>`)}
    </div>`,
  });
  const place = await dialog.closed;
  if (place) choice.tap(place);
}

/**
 * For someone whose family takes discards, playing under rules that do not.
 * @param {TableState} table
 */
export function explainClosedPile({ info }) {
  const option = info.options.find(({ name }) => name === "pickup");
  openDialog({
    title: "Discards cannot be taken",
    body: () => html`
      <p>Under this game’s rules you always draw from the stock.</p>
      <p>Most families do take discards. To play that way, start a new game and change
        <b>${option?.label}</b> in the house rules. This game stays saved.</p>`,
    actions: ({ close }) => html`
      <a class="button" href="#/setup/${info.name}">Set up a new game</a>
      <button class="button primary" autofocus @click=${() => close()}>Play on</button>`,
  });
}
