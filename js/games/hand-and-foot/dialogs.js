/** A closer look at what is small on the table, and the questions that a tap can raise. */
/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Words } from "../../words/catalogue.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
/** @import { Caution } from "./types.js" */
import { html, nothing } from "lit-html";
import { card } from "../../board/card.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { msg, plural, sense } from "../../words/catalogue.js";
import { capitalised, inARow, listed } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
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

/** @type {(board: BoardState, seat: number) => Words} */
export const lastTurn = (board, seat) => board.prose(board.facts.last_turns[seat]?.words ?? "");

/** @type {(count: number) => Record<string, string[]>} For each of a player's packets: its name, and how many cards it has. */
export const packetWords = (count) => ({
  hand: [
    sense("a player's cards in Hand and Foot", "Hand"),
    plural("{count} card in the hand", "{count} cards in the hand", count),
  ],
  knee: [
    sense("a player's cards in Hand and Foot", "Knee"),
    plural("{count} card in the knee", "{count} cards in the knee", count),
  ],
  foot: [
    sense("a player's cards in Hand and Foot", "Foot"),
    plural("{count} card in the foot", "{count} cards in the foot", count),
  ],
});

/**
 * @param {BoardState} board
 * @param {number} side
 */
export function scoreWords({ view, facts }, side) {
  const [score, { target }, more] = [view.scores[side], view.rules, facts.sides[side].on_table];
  if (target && more)
    return plural(
      "{count} point of {target}, and {more} on the table.",
      "{count} points of {target}, and {more} on the table.",
      score,
      { target, more },
    );
  if (more)
    return plural(
      "{count} point, and {more} on the table.",
      "{count} points, and {more} on the table.",
      score,
      { more },
    );
  if (target) return plural("{count} point of {target}.", "{count} points of {target}.", score, { target });
  return plural("{count} point.", "{count} points.", score);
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
    ? html`<div class="hf-spread">${melds.map(({ words, pieces }) => captioned(board, plain(words), pieces, "melds"))}</div>`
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
    body: () =>
      books.length ? spread(board, books) : html`<p>${msg("A meld becomes a book at seven cards.")}</p>`,
  });
}

/**
 * @param {BoardState} board
 * @param {number} side
 * @param {"melds" | "players"} first Whichever was tapped.
 */
export function openSide(board, side, first) {
  const { view, scene, snapshot } = board;
  const { missing, to_open } = board.facts.sides[side];
  const melds = meldsOf(board, side);
  const threes = scene.zone(`threes:${side}`).length;
  const standing = inARow([
    scoreWords(board, side),
    threes > 0 && plural("{count} red three laid aside.", "{count} red threes laid aside.", threes),
    to_open && msg("Needs {points} to open.", { points: to_open }),
    missing
      ? msg("Still needed to go out: {books}.", { books: plain(missing) })
      : msg("All the books to go out are made."),
  ]);

  /** @param {number} seat */
  function about(seat) {
    const piles = ["hand", "knee", "foot"]
      .map((name) => ({ name, pieces: scene.zone(`${name}:${seat}`) }))
      .filter(({ pieces }) => pieces.length);
    const isOwnHand = seat === view.seat && !snapshot.round_over && !board.isReplay;
    const open = isOwnHand ? [] : piles.filter(({ pieces }) => pieces[0].code);
    const counts = listed(piles.map(({ name, pieces }) => packetWords(pieces.length)[name][1]));
    return html`<div>
      <h3>${board.nameTag(seat)}</h3>
      <p>${counts ? sense("how many cards are in the hand, knee and foot", "{counts}.", { counts }) : msg("No cards.")} ${lastTurn(board, seat)}</p>
      ${open.length ? html`<div class="hf-spread">${open.map(({ name, pieces }) => captioned(board, packetWords(pieces.length)[name][0], pieces, "hand"))}</div>` : nothing}
    </div>`;
  }

  const laid = spread(board, [...melds.filter(({ book }) => book), ...unfinished(board, melds)]);
  const players = view.sides[side].map(about);
  openDialog({
    title: board.sideTag(side),
    kind: "wide",
    body: () => html`<p>${standing}</p>${first === "melds" ? [laid, players] : [players, laid]}`,
  });
}

/**
 * @param {CardChoice} choice
 * @param {string[]} places
 */
export async function chooseBook(choice, places) {
  const dialog = openDialog({
    title: msg("Which book?"),
    body: ({ close }) => html`<div class="row">
      ${places.map((place) => html`<button class="button" @click=${() => close(place)}>${choice.description(place)}</button>`)}
    </div>`,
  });
  const place = await dialog.closed;
  if (place) choice.tap(place);
}

/** @type {(board: BoardState, caution: Caution) => Promise<boolean>} */
export const confirmCaution = (board, { title, text, yes }) =>
  confirmed({ title: board.prose(title), text: board.prose(text), yes: plain(yes) });

/**
 * For someone whose family takes discards, playing under rules that do not.
 * @param {BoardState} board
 */
export function explainClosedPile({ info }) {
  const option = html`<b>${msg("Taking discards")}</b>`;
  openDialog({
    title: msg("Discards cannot be taken"),
    body: () => html`
      <p>${msg("Under this game’s rules you always draw from the stock.")}</p>
      <p>${msg("Most families do take discards. To play that way, start a new game and change {option} in the house rules. This game stays saved.", { option })}</p>`,
    actions: ({ close }) => html`
      <a class="button" href="#/setup/${info.name}">${msg("Set up a new game")}</a>
      <button class="button primary" autofocus @click=${() => close()}>${msg("Play on")}</button>`,
  });
}
