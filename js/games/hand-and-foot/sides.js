/** What each side has on the table: its score, its books and its melds. */
/** @import { TableState } from "../../table/state.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { cardLabel } from "../../table/card.js";
import { counted, figure } from "../../ui/words.js";
import { dealerDraw } from "./dealer-draw.js";
import { chooseBook, openBooks, openSide } from "./dialogs.js";
import { meldCards, meldsOf, placeWidth, rowWidth, shelves, unfinished } from "./melds.js";

/** More places than this take two rows on a phone. */
const ONE_ROW = 8;

/**
 * @param {TableState} table
 * @param {number} side
 * @param {Content} [goal]
 */
function title(table, side, goal) {
  const { scores, rules } = table.view;
  const { on_table } = table.facts.sides[side];
  const threes = table.scene.zone(`threes:${side}`).length;
  return html`<div class="hf-title">
    <h2 id="hf-side-${side}">${table.sideTag(side)}<span class="unseen">: melds and books</span></h2>
    <p class="hf-score">
      <span><b>${figure(scores[side])}</b><span class=${rules.target ? "hf-target" : "unseen"}> ${rules.target ? `of ${figure(rules.target)}` : "points"}</span>
        ${on_table ? html`<span class="hf-so-far">+${figure(on_table)}</span>` : nothing}</span>
      <span aria-hidden=${on_table ? nothing : "true"}>${on_table ? "on the table" : rules.target ? "" : "points"}</span>
    </p>
    <span class="hf-threes" data-anchor="threes:${side}">${
      threes
        ? html`<span role="img" aria-label="${counted(threes, "red three")} laid aside">${cardLabel("3H")}×${threes}</span>`
        : nothing
    }</span>
    ${goal}
  </div>`;
}

/**
 * The other sides, clockwise. A tap on one shows it in full.
 * @param {TableState} table
 */
export function otherSides(table) {
  const { length } = table.view.sides;
  return html`<div class="hf-rivals" data-roving="rivals">
    ${table.view.sides.slice(1).map((_, index) => otherSide(table, (table.bottom + 1 + index) % length))}
  </div>`;
}

/**
 * @param {TableState} table
 * @param {number} side
 */
function otherSide(table, side) {
  const lying = meldsOf(table, side);
  const melds = unfinished(table, lying);
  const row = shelves(table, side, lying);
  const books = lying.length - melds.length;
  return html`<section class="hf-rival side-${side}" aria-labelledby="hf-side-${side}" data-zone="melds" data-anchor="meld:${side}">
    <div class="hf-side">
      ${title(table, side)}
      <div class="hf-shelves" style=${rowWidth(row)}>
        ${row.map(({ label, content }) => html`<span class="hf-shelf" role="img" aria-label=${label}>${content}</span>`)}
      </div>
      <p class="hf-book-count">${books ? counted(books, "book") : nothing}</p>
      <div class="hf-melds"><div style="--fit: ${placeWidth(melds.length)}">
        ${melds.map((meld) => html`<span class="hf-meld" role="img" aria-label=${meld.words}>${meldCards(table, meld)}</span>`)}
        ${lying.length ? nothing : html`<p>Needs ${table.facts.sides[side].opening} to open</p>`}
      </div></div>
    </div>
    <button class="hf-open" aria-label="Show the melds of ${table.sideName(side)}" aria-haspopup="dialog"
      @click=${() => openSide(table, side, "melds")}></button>
  </section>`;
}

/**
 * The side at the bottom of the screen, whose melds and books are the places that cards are played to.
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export function ownSide(table, choice) {
  const side = table.bottom % table.view.sides.length;
  const lying = meldsOf(table, side);
  const melds = unfinished(table, withStaged(lying, choice));
  const places = melds.length + 1;
  const row = shelves(table, side, lying);
  const { opening } = table.facts.sides[side];
  return html`<section class="hf-own side-${side} ${places > ONE_ROW ? "many" : ""}" aria-labelledby="hf-side-${side}" data-zone="melds">
    <div class="hf-side">
      ${title(table, side, choice.stage?.minimum ? progress(choice.stage) : nothing)}
      <div class="hf-shelves" data-roving="books" style=${rowWidth(row)}>
        ${row.map((shelf) => shelfButton(table, choice, shelf))}
      </div>
      <div class="hf-melds" data-anchor="meld:${side}" data-roving="melds" data-drop="new">
        ${
          dealerDraw(table) ??
          html`<div style="--fit: ${placeWidth(places)}">
            ${repeat(
              melds,
              ({ place }) => place,
              (meld) => meldButton(table, choice, meld),
            )}
            <button class="hf-meld hf-new ${choice.target("new").starts ? "lit" : ""}" aria-label="New meld"
              data-place="new" @click=${() => choice.tap("new")}><span class="hf-cascade"><span>New <span>meld</span></span></span></button>
            ${opening && !lying.length && !melds.length ? html`<p>Open with ${opening} points</p>` : nothing}
          </div>`
        }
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
  html`<b class="hf-progress" style="--done: ${Math.min(100, (100 * points) / minimum)}%">${points} of ${minimum}</b>`;

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 * @param {Meld} meld
 */
function meldButton(table, choice, meld) {
  const place = `meld:${meld.place}`;
  const isStaged = choice.staged.some((staged) => staged.place === meld.place);
  // Voice control goes by the number that shows.
  const size = meld.kind === "dirty" ? `${meld.pieces.length} cards: ` : "";
  return html`<button class="hf-meld ${choice.isLit(place) ? "lit" : ""} ${isStaged ? "staged" : ""}"
    aria-label="${size}${meld.words}${isStaged ? ", not laid down yet" : ""}" aria-description=${choice.target(place).label ?? nothing}
    data-place=${place} data-drop=${place} @click=${() => choice.tap(place)}>${meldCards(table, meld)}</button>`;
}

/**
 * Takes the chosen cards if one of its books can, and otherwise shows the books' cards.
 * @param {TableState} table
 * @param {CardChoice} choice
 * @param {ReturnType<typeof shelves>[number]} shelf
 */
function shelfButton(table, choice, { books, label, content }) {
  const lit = books.map((book) => `meld:${book.place}`).filter((each) => choice.isLit(each));
  // Books of one rank answer alike, but a wild may fit the books of several.
  const places = [...new Map(lit.map((each) => [choice.target(each).label, each])).values()];
  const place = places.length === 1 ? places[0] : undefined;
  const onTap = () => {
    if (place) choice.tap(place);
    else if (places.length) chooseBook(choice, places);
    else openBooks(table, label, books);
  };
  return html`<button class="hf-shelf ${places.length ? "lit" : ""}" data-drop=${place ?? nothing}
    aria-description=${place ? choice.target(place).label : nothing}
    @click=${onTap}>${content}<span class="unseen">: ${label}</span></button>`;
}
