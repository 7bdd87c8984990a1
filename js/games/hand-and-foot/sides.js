/** What each side has on the table: its score, its books and its melds. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardLabel } from "../../board/card.js";
import { sideNames } from "../../board/seat.js";
import { msg, plural, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { chooseBook, openBooks, openSide } from "./dialogs.js";
import { factsOf, meldsOf, shelves, tile, unfinished } from "./melds.js";

/** With more books than these, a phone has no room to name their kinds. */
const FEW_BOOKS = 7;
/** Nor has the narrowest, when another side's row is longer than this. */
const FEW_TILES = 13;

/**
 * @param {BoardState} board
 * @param {number} side
 */
function title(board, side) {
  const { points, score } = factsOf(board, side);
  const laid = board.scene.zone(`threes:${side}`);
  const [threes, latest] = [laid.length, laid.at(-1)?.code];
  const laidAside = plural("{count} red three laid aside", "{count} red threes laid aside", threes);
  // The narrowest phones have no room for partners' names.
  const brief = side === board.bottom % 2 ? sense("our side", "Us") : sense("the other side", "Them");
  return html`<div class="hf-title">
    <h2 id="hf-side-${side}" aria-label=${msg("{side}: melds and books", { side: board.sideName(side) })}>
      ${board.view.sides.length === 2 && board.seats.length > 2 ? html`<span class="hf-brief">${brief}</span>` : nothing}${sideNames(board, side)}</h2>
    ${latest ? html`<span class="hf-threes" data-anchor="threes:${side}" role="img" aria-label=${laidAside}>${cardLabel(latest)}×${threes}</span>` : nothing}
    <p class="hf-score" role="img" aria-label=${plain(score)}>${plain(points)}</p>
  </div>`;
}

/**
 * The other sides, clockwise, so that the first is the one that plays next. A tap on one shows it in full.
 * @param {BoardState} board
 */
export function otherSides(board) {
  const { length } = board.view.sides;
  return html`<div class="hf-rivals" data-roving="rivals">
    ${board.view.sides.slice(1).map((_, index) => otherSide(board, (board.bottom + 1 + index) % length))}
  </div>`;
}

/**
 * @param {BoardState} board
 * @param {number} side
 */
function otherSide(board, side) {
  const lying = meldsOf(board, side);
  const points = factsOf(board, side).to_open;
  const kinds = shelves(board, side, lying);
  // The name of its kind makes a lone book twice as wide.
  const tiles = lying.length + kinds.filter(({ books }) => books.length === 1).length;
  return html`<section class="hf-rival side-${side} ${tiles > FEW_TILES ? "full" : ""}" aria-labelledby="hf-side-${side}" data-zone="melds" style="--tiles: ${tiles}">
    ${title(board, side)}
    <div class="hf-melds" data-anchor="meld:${side}">
      ${kinds.map(({ books, label, caption, content }) => html`<span class="hf-kind ${books[0]?.kind ?? "empty"}" role="img" aria-label=${label}><span class="hf-shelf">${content}</span><small aria-hidden="true">${caption}</small></span>`)}
      ${unfinished(board, lying).map((meld) => html`<span class="hf-meld" role="img" aria-label=${plain(meld.words)}>${tile(meld)}</span>`)}
      ${points && !lying.length ? html`<p>${msg("Needs {points} to open", { points })}</p>` : nothing}
    </div>
    <button class="hf-open" aria-label=${msg("Show the melds of {side}", { side: board.sideName(side) })} aria-haspopup="dialog"
      @click=${() => openSide(board, side, "melds")}></button>
  </section>`;
}

/**
 * The side at the bottom of the screen, whose melds and books are the places that cards are played to.
 * @param {CardChoice} choice
 */
export function ownSide(choice) {
  const { board } = choice;
  const side = board.bottom % board.view.sides.length;
  const lying = meldsOf(board, side);
  const melds = unfinished(board, withStaged(lying, side, choice.stage));
  const { to_open, needs } = factsOf(board, side);
  const opening = to_open && plural("Open with {count} point", "Open with {count} points", to_open);
  return html`<section class="hf-own side-${side}" aria-labelledby="hf-side-${side}" data-zone="melds">
    ${title(board, side)}
    <div class="hf-shelves ${lying.filter(({ book }) => book).length > FEW_BOOKS ? "many" : ""}" data-roving="books">
      ${shelves(board, side, lying).map((shelf) => shelfButton(choice, shelf))}
      ${needs && !opening ? html`<p class="hf-needs">${board.prose(needs)}</p>` : nothing}
    </div>
    <div class="hf-melds" data-anchor="meld:${side}" data-roving="melds" data-drop="new">
      ${repeat(
        melds,
        ({ place }) => place,
        (meld) => meldButton(choice, meld),
      )}
      ${board.isOnlyWatched ? nothing : newMeldButton(choice)}
      ${choice.stage?.minimum ? progress(choice.stage) : opening ? html`<p>${opening}</p>` : nothing}
    </div>
  </section>`;
}

/** @param {CardChoice} choice */
const newMeldButton = (choice) =>
  html`<button class="hf-meld hf-new ${choice.target("new").starts ? "lit" : ""}" aria-label=${msg("New meld")}
    data-place="new" @click=${() => choice.tap("new")}><span>${sense("a new meld", "New")}</span></button>`;

/**
 * A staged book stays among the melds, so that it can be put back.
 * @type {(lying: Meld[], side: number, stage: CardChoice["stage"]) => Meld[]}
 */
const withStaged = (lying, side, stage) =>
  stage?.melds.map(
    (facts) =>
      lying.find(({ place, size }) => place === facts.place && size === facts.size) ?? {
        ...facts,
        book: false,
        zone: `meld:${side}:${facts.place}`,
      },
  ) ?? lying;

/** @param {import("../../engine/bridge.js").StagedMelds} stage */
const progress = ({ points, minimum }) =>
  html`<b class="hf-progress" style="--done: ${Math.min(100, (100 * points) / minimum)}%">${msg("{points} of {minimum}", { points, minimum })}</b>`;

/**
 * @param {CardChoice} choice
 * @param {Meld} meld
 */
function meldButton(choice, meld) {
  const place = `meld:${meld.place}`;
  const isStaged = choice.stage?.groups.some((group) => group.place === meld.place);
  const name = plain(meld.words);
  return html`<button class="hf-meld ${choice.target(place).lit ? "lit" : ""} ${isStaged ? "staged" : ""}"
    aria-description=${choice.description(place) ?? nothing} data-place=${place} data-drop=${place} @click=${() => choice.tap(place)}>
    ${tile(meld)}<span class="unseen">${isStaged ? msg("{meld}, not laid down yet", { meld: name }) : name}</span>
  </button>`;
}

/**
 * Takes the chosen cards if one of its books can, and otherwise shows the books' cards.
 * @param {CardChoice} choice
 * @param {ReturnType<typeof shelves>[number]} shelf
 */
function shelfButton(choice, { books, label, content }) {
  const lit = books.filter((book) => choice.target(`meld:${book.place}`).lit);
  // Books of one rank answer alike, but a wild may fit the books of several.
  const places = [...new Map(lit.map((book) => [book.rank, `meld:${book.place}`])).values()];
  const place = places.length === 1 ? places[0] : undefined;
  const onTap = () => {
    if (place) choice.tap(place);
    else if (places.length) chooseBook(choice, places);
    else openBooks(choice.board, label, books);
  };
  return html`<button class="hf-shelf ${places.length ? "lit" : ""}" data-drop=${place ?? nothing}
    aria-description=${place ? choice.description(place) : nothing}
    @click=${onTap}>${content}<span class="unseen">${label}</span></button>`;
}
