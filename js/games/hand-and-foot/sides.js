/** What each side has on the table: its score, its books and its melds. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardLabel } from "../../board/card.js";
import { figure, msg, plural, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { chooseBook, openBooks, openSide, scoreWords } from "./dialogs.js";
import { bySize, meldCards, meldsOf, placeWidth, rowWidth, shelves, unfinished } from "./melds.js";

/** More places than this take two rows on a phone. */
const ONE_ROW = 8;
/** A narrow side shows no more books than these, and counts any more. */
const FEW_BOOKS = 3;

/**
 * @param {BoardState} board
 * @param {number} side
 * @param {Content} extra
 */
function title(board, side, extra) {
  const { scores, rules } = board.view;
  const { on_table } = board.facts.sides[side];
  const threes = board.scene.zone(`threes:${side}`).length;
  const unit = rules.target ? nothing : plural("point", "points", scores[side]);
  return html`<div class="hf-title">
    <h2 id="hf-side-${side}" aria-label=${msg("{side}: melds and books", { side: board.sideName(side) })}>${board.sideTag(side)}</h2>
    <p class="hf-score" role="img" aria-label=${scoreWords(board, side)}>
      <span><b>${figure(scores[side])}</b>
        ${rules.target ? html`<span class="hf-target">${sense("beside a score", "of {target}", { target: rules.target })}</span>` : nothing}
        ${on_table ? html`<span class="hf-so-far">+${figure(on_table)}</span>` : nothing}</span>
      <span>${on_table ? sense("beside points that are not scored yet", "on the table") : unit}</span>
    </p>
    <span class="hf-threes" data-anchor="threes:${side}">${
      threes
        ? html`<span role="img" aria-label=${plural("{count} red three laid aside", "{count} red threes laid aside", threes)}>${cardLabel("3H")}×${threes}</span>`
        : nothing
    }</span>
    ${extra}
  </div>`;
}

/**
 * The other sides, clockwise. A tap on one shows it in full.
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
  const melds = unfinished(board, lying);
  const row = shelves(board, side, lying);
  const books = lying.length - melds.length;
  const points = board.facts.sides[side].to_open;
  return html`<section class="hf-rival side-${side} ${books > FEW_BOOKS ? "many-books" : ""}" aria-labelledby="hf-side-${side}" data-zone="melds" data-anchor="meld:${side}">
    <div class="hf-side">
      ${title(board, side, html`<p class="hf-book-count">${books ? plural("{count} book", "{count} books", books) : nothing}</p>`)}
      <div class="hf-shelves" style=${rowWidth(row)}>
        ${row.map(({ label, content }) => html`<span class="hf-shelf" role="img" aria-label=${label}>${content}</span>`)}
      </div>
      <div class="hf-melds"><div style="--fit: ${placeWidth(melds.length)}">
        ${melds.map((meld) => html`<span class="hf-meld" role="img" aria-label=${plain(meld.words)}>${meldCards(board, meld)}</span>`)}
        ${points && !lying.length ? html`<p>${msg("Needs {points} to open", { points })}</p>` : nothing}
      </div></div>
    </div>
    <button class="hf-open" aria-label=${msg("Show the melds of {side}", { side: board.sideName(side) })} aria-haspopup="dialog"
      @click=${() => openSide(board, side, "melds")}></button>
  </section>`;
}

/**
 * The side at the bottom of the screen, whose melds and books are the places that cards are played to.
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export function ownSide(board, choice) {
  const side = board.bottom % board.view.sides.length;
  const lying = meldsOf(board, side);
  const melds = unfinished(board, withStaged(lying, choice));
  const places = melds.length + 1;
  const row = shelves(board, side, lying);
  const { to_open } = board.facts.sides[side];
  return html`<section class="hf-own side-${side} ${places > ONE_ROW ? "many" : ""}" aria-labelledby="hf-side-${side}" data-zone="melds">
    <div class="hf-side">
      ${title(board, side, choice.stage?.minimum ? progress(choice.stage) : nothing)}
      <div class="hf-shelves" data-roving="books" style=${rowWidth(row)}>
        ${row.map((shelf) => shelfButton(board, choice, shelf))}
      </div>
      <div class="hf-melds" data-anchor="meld:${side}" data-roving="melds" data-drop="new">
        <div style="--fit: ${placeWidth(places)}">
          ${repeat(
            melds,
            ({ place }) => place,
            (meld) => meldButton(board, choice, meld),
          )}
          <button class="hf-meld hf-new ${choice.target("new").starts ? "lit" : ""}" aria-label=${msg("New meld")}
            data-place="new" @click=${() => choice.tap("new")}><span class="hf-cascade">${bySize(msg("New meld"), sense("a new meld", "New"))}</span></button>
          ${to_open && !lying.length && !melds.length ? html`<p>${plural("Open with {count} point", "Open with {count} points", to_open)}</p>` : nothing}
        </div>
      </div>
    </div>
  </section>`;
}

/**
 * @param {Meld[]} lying
 * @param {CardChoice} choice
 * @returns {Meld[]}
 */
function withStaged(lying, { stage, staged }) {
  if (!stage) return lying;
  return stage.melds.map((facts) => {
    const real = lying.find(({ place }) => place === facts.place);
    const landed = real?.pieces ?? [];
    const waiting = staged
      .filter(({ place, piece }) => place === facts.place && !landed.some(({ key }) => key === piece.key))
      .map(({ piece }) => piece);
    // A staged book stays fanned out, so that it can be put back.
    return { ...facts, pieces: [...landed, ...waiting], book: Boolean(real?.book) && !waiting.length };
  });
}

/** @param {import("./types.js").StagedMelds} stage */
const progress = ({ points, minimum }) =>
  html`<b class="hf-progress" style="--done: ${Math.min(100, (100 * points) / minimum)}%">${msg("{points} of {minimum}", { points, minimum })}</b>`;

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 * @param {Meld} meld
 */
function meldButton(board, choice, meld) {
  const place = `meld:${meld.place}`;
  const isStaged = choice.staged.some((staged) => staged.place === meld.place);
  // Voice control goes by the number that shows.
  const words = plain(meld.words);
  const name =
    meld.kind === "dirty"
      ? plural("{count} card: {meld}", "{count} cards: {meld}", meld.pieces.length, { meld: words })
      : words;
  return html`<button class="hf-meld ${choice.isLit(place) ? "lit" : ""} ${isStaged ? "staged" : ""}"
    aria-label=${isStaged ? msg("{meld}, not laid down yet", { meld: name }) : name} aria-description=${choice.description(place) ?? nothing}
    data-place=${place} data-drop=${place} @click=${() => choice.tap(place)}>${meldCards(board, meld)}</button>`;
}

/**
 * Takes the chosen cards if one of its books can, and otherwise shows the books' cards.
 * @param {BoardState} board
 * @param {CardChoice} choice
 * @param {ReturnType<typeof shelves>[number]} shelf
 */
function shelfButton(board, choice, { books, label, content }) {
  const lit = books.filter((book) => choice.isLit(`meld:${book.place}`));
  // Books of one rank answer alike, but a wild may fit the books of several.
  const places = [...new Map(lit.map((book) => [book.rank, `meld:${book.place}`])).values()];
  const place = places.length === 1 ? places[0] : undefined;
  const onTap = () => {
    if (place) choice.tap(place);
    else if (places.length) chooseBook(choice, places);
    else openBooks(board, label, books);
  };
  return html`<button class="hf-shelf ${places.length ? "lit" : ""}" data-drop=${place ?? nothing}
    aria-description=${place ? choice.description(place) : nothing}
    @click=${onTap}>${content}<span class="unseen">: ${label}</span></button>`;
}
