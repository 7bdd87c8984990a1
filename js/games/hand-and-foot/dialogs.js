/** A closer look at what is small on the table, and the questions that a tap can raise. */
/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
/** @import { LastTurn } from "./types.js" */
import { html, nothing } from "lit-html";
import { card } from "../../board/card.js";
import { openDialog } from "../../ui/dialog.js";
import { figure } from "../../words/catalogue.js";
import { counted } from "../../words/legacy.js";
import { capitalised, listed } from "../../words/lists.js";
import { meldsOf, unfinished } from "./melds.js";
import { byRank, isWild } from "./ranks.js";

/**
 * Those of the cards that are face up, side by side.
 * @param {BoardState} board
 * @param {readonly Piece[]} pieces
 * @param {"hand" | "melds"} zone
 */
export function cardRow(board, pieces, zone) {
  const sorted = byRank(board, pieces).flatMap((rank) => rank.pieces);
  if (!sorted.length) return nothing;
  return html`<div class="hf-open-cards" data-zone=${zone}>
    ${sorted.map((piece) => card(piece, { marks: { wild: isWild(board, piece) } }))}
  </div>`;
}

/**
 * @param {BoardState} board
 * @param {number} seat
 */
export function lastTurn(board, seat) {
  /** @type {LastTurn | null} */
  const turn = board.facts.last_turns[seat];
  if (!turn) return nothing;
  const parts = [turn.took ? `took the discards for ${turn.took}` : "drew"];
  if (turn.melded.length) parts.push(`melded ${turn.melded.map((code) => `{${code}}`).join(" ")}`);
  if (turn.discarded) parts.push(`discarded {${turn.discarded}}`);
  return html`Last turn: ${board.prose(`{p${seat}} ${listed(parts)}.`)}`;
}

/**
 * @param {BoardState} board
 * @param {string} caption
 * @param {readonly Piece[]} pieces
 * @param {"hand" | "melds"} zone
 */
const captioned = (board, caption, pieces, zone) =>
  html`<figure><figcaption>${capitalised(caption)}</figcaption>${cardRow(board, pieces, zone)}</figure>`;

/**
 * @param {BoardState} board
 * @param {Meld[]} melds
 */
const spread = (board, melds) =>
  melds.length
    ? html`<div class="hf-spread">${melds.map(({ words, pieces }) => captioned(board, words, pieces, "melds"))}</div>`
    : nothing;

/**
 * @param {BoardState} board
 * @param {string} label
 * @param {Meld[]} books
 */
export function openBooks(board, label, books) {
  openDialog({
    title: label,
    kind: "wide",
    body: () => (books.length ? spread(board, books) : html`<p>A meld becomes a book at seven cards.</p>`),
  });
}

/**
 * @param {BoardState} board
 * @param {number} side
 * @param {"melds" | "players"} first Whichever was tapped.
 */
export function openSide(board, side, first) {
  const { view, scene, snapshot } = board;
  const { missing, on_table, opening } = board.facts.sides[side];
  const melds = meldsOf(board, side);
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
    const isOwnHand = seat === view.seat && !snapshot.round_over && !board.isReplay;
    const open = isOwnHand ? [] : piles.filter(({ pieces }) => pieces[0].code);
    const held = piles.map(({ name, pieces }) => `${counted(pieces.length, "card")} in the ${name}`);
    return html`<div>
      <h3>${board.nameTag(seat)}</h3>
      <p>${listed(held) || "No cards"}. ${lastTurn(board, seat)}</p>
      ${open.length ? html`<div class="hf-spread">${open.map(({ name, pieces }) => captioned(board, name, pieces, "hand"))}</div>` : nothing}
    </div>`;
  }

  const laid = spread(board, [...melds.filter(({ book }) => book), ...unfinished(board, melds)]);
  const players = view.sides[side].map(about);
  openDialog({
    title: board.sideTag(side),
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
 * @param {BoardState} board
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
