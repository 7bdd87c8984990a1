/** A closer look at what is small on the table, and the questions that a tap can raise. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
/** @import { Caution } from "../../engine/bridge.js" */
import { html, nothing } from "lit-html";
import { card } from "../../board/card.js";
import { button, linkButton, mainButton } from "../../ui/buttons.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { msg, sense } from "../../words/catalogue.js";
import { capitalised } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { factsOf, meldsOf, unfinished } from "./melds.js";
import { byRank, WILD } from "./ranks.js";

/**
 * Those of a zone's cards that are face up, side by side.
 * @param {BoardState} board
 * @param {string} zone
 */
export function cardRow(board, zone) {
  const row = byRank(board, board.scene.zone(zone)).flatMap(({ rank, pieces }) =>
    pieces.map((piece) => card(piece, { marks: { wild: rank === WILD } })),
  );
  if (!row.length) return nothing;
  return html`<div class="hf-open-cards" data-zone=${zone.startsWith("meld") ? "melds" : "hand"}>${row}</div>`;
}

/** @returns {Record<string, string>} */
export const packetNames = () => ({
  hand: sense("a player's cards in Hand and Foot", "Hand"),
  knee: sense("a player's cards in Hand and Foot", "Knee"),
  foot: sense("a player's cards in Hand and Foot", "Foot"),
});

/**
 * @param {BoardState} board
 * @param {{words: Meld["words"] | string, zone: string}[]} heaps
 */
function spread(board, heaps) {
  const figures = heaps.map(
    ({ words, zone }) =>
      html`<figure><figcaption>${capitalised(plain(words))}</figcaption>${cardRow(board, zone)}</figure>`,
  );
  return figures.length ? html`<div class="hf-spread">${figures}</div>` : nothing;
}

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
  const { view, scene, snapshot, facts } = board;
  const melds = meldsOf(board, side);

  /** @param {number} seat */
  function about(seat) {
    const isOwnHand = seat === view.seat && !snapshot.round_over && !board.isReplay;
    const open = Object.entries(packetNames())
      .map(([name, words]) => ({ words, zone: `${name}:${seat}` }))
      .filter(({ zone }) => !isOwnHand && scene.zone(zone)[0]?.code);
    const { holding, last_turn } = facts.seats[seat];
    return html`<div>
      <h3>${board.nameTag(seat)}</h3>
      <p>${plain(holding)} ${board.prose(last_turn ?? "")}</p>
      ${spread(board, open)}
    </div>`;
  }

  const laid = spread(board, [...melds.filter(({ book }) => book), ...unfinished(board, melds)]);
  const players = view.sides[side].map(about);
  openDialog({
    title: board.sideTag(side),
    kind: "wide",
    body: () =>
      html`<p>${plain(factsOf(board, side).standing)}</p>${first === "melds" ? [laid, players] : [players, laid]}`,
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
      ${places.map((place) => button(choice.description(place), () => close(place)))}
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
    actions: ({ close }) => [
      linkButton(msg("Set up a new game"), `#/setup/${info.name}`),
      mainButton(msg("Play on"), close),
    ],
  });
}
