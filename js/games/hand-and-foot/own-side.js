/** The melds and books of the side at the bottom of the screen: the places that cards are played to. */
/** @import { TableState } from "../../table/state.js" */
/** @import { CardChoice } from "./choice.js" */
/** @import { Meld } from "./melds.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { openDialog } from "../../ui/dialog.js";
import { figure } from "../../ui/words.js";
import { dealerDraw } from "./dealer-draw.js";
import { meldCards, meldsOf, redThrees, shelves } from "./melds.js";
import { rankLabel } from "./ranks.js";
import { goal, openSide } from "./sides.js";

/** More places than this take two rows on a phone. */
const ONE_ROW = 7;

/**
 * @param {TableState} table
 * @param {CardChoice} choice
 */
export function ownSide(table, choice) {
  const side = table.bottom % table.view.sides.length;
  const lying = meldsOf(table, side);
  const melds = withStaged(lying, choice).filter(({ book }) => !book);
  const draw = melds.length ? undefined : dealerDraw(table);
  const places = melds.length + 1;
  const { target } = table.view.rules;
  return html`<section class="hf-own side-${side}" aria-labelledby="hf-own">
    <div class="hf-title">
      <h2 id="hf-own">${table.sideTag(side)}<span class="unseen">: melds and books</span></h2>
      <b class="hf-score">${figure(table.view.scores[side])}${target ? html`<small> of ${figure(target)}</small>` : html`<small aria-hidden="true"> pts</small>`}<span class="unseen"> points</span></b>
      ${redThrees(table, side)}
      ${choice.stage?.minimum ? progress(choice.stage) : html`<span class="hf-goal">${goal(table, side)}</span>`}
    </div>
    <div class="hf-shelves" data-roving="books">
      ${shelves(table, side, lying).map((shelf) => shelfButton(table, choice, side, shelf))}
    </div>
    <div class="hf-melds ${places > ONE_ROW ? "many" : ""}" style="--places: ${places}; --half: ${Math.ceil(places / 2)}"
      data-zone="melds" data-anchor="meld:${side}" data-roving="melds" data-drop="new">
      ${
        draw ??
        html`${repeat(
          melds,
          ({ place }) => place,
          (meld) => meldButton(table, choice, meld),
        )}
        <button class="hf-meld hf-new ${choice.target("new").starts ? "lit" : ""}"
          data-place="new" @click=${() => choice.tap("new")}><span>New meld</span></button>`
      }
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
    // A staged book stays face up, so that it can be put back.
    return { ...facts, pieces: [...landed, ...waiting], book: Boolean(real?.book) && !waiting.length };
  });
}

/** @param {import("./types.js").StagedMelds} stage */
const progress = ({ points, minimum }) =>
  html`<span class="hf-goal hf-progress" style="--done: ${Math.min(100, (100 * points) / minimum)}%">${points} of ${minimum}</span>`;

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
 * @param {CardChoice} choice
 * @param {string[]} places
 */
async function chooseBook(choice, places) {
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
 * Takes the chosen cards if one of its books can, and otherwise shows the books.
 * @param {TableState} table
 * @param {CardChoice} choice
 * @param {number} side
 * @param {ReturnType<typeof shelves>[number]} shelf
 */
function shelfButton(table, choice, side, { books, label, content }) {
  const lit = books.map((book) => `meld:${book.place}`).filter((each) => choice.isLit(each));
  // Books of one rank answer alike, but a wild may fit the books of several.
  const places = [...new Map(lit.map((each) => [choice.target(each).label, each])).values()];
  const place = places.length === 1 ? places[0] : undefined;
  const onTap = () => {
    if (place) choice.tap(place);
    else if (places.length) chooseBook(choice, places);
    else openSide(table, side);
  };
  const ranks = books.filter(({ kind }) => kind !== "wild").map(({ rank }) => rankLabel(rank));
  return html`<button class="hf-shelf ${places.length ? "lit" : ""}" data-drop=${place ?? nothing}
    aria-description=${place ? choice.target(place).label : nothing}
    @click=${onTap}>${content}<span class="unseen">: ${label}</span>
    ${ranks.length ? html`<span class="hf-book-ranks" translate="no" aria-hidden="true">${ranks.map((rank) => html`<span class="card-label">${rank}</span>`)}</span>` : nothing}</button>`;
}
