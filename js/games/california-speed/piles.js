/** @import { Track } from "./layout.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { card } from "../../board/card.js";
import { face } from "../../board/card-art.js";
import { settings } from "../../ui/settings.js";
import { msg } from "../../words/catalogue.js";
import { keyLegend } from "./keys.js";
import { ownerOf, pileName, pilesInPlace } from "./places.js";

/**
 * Why a player is being kept waiting just now, if they are.
 * @param {Track["race"]} race
 * @param {number} seat
 */
export function holdOn(race, seat) {
  const hold = race && !race.isFaceDown && race.facts.holds[seat];
  return hold && performance.now() < hold.until ? hold : undefined;
}

/** @param {Track} track */
export const piles = (track) => html`
  <section class="s-piles" aria-labelledby="s-piles" data-zone="piles" data-roving="hand" data-anchor="stock"
    ?inert=${track.race?.phase === "paused"}>
    <h2 class="unseen" id="s-piles">${msg("The eight piles")}</h2>
    ${pilesInPlace(track.board.bottom).map((pile, place) => pileButton(track, pile, place))}
  </section>`;

/**
 * @param {Track} track
 * @param {number} pile
 * @param {number} place
 */
function pileButton(track, pile, place) {
  const { board, race, isShared, tap } = track;
  const [near, far] = [board.bottom, 1 - board.bottom];
  const lying = board.scene.zone(`pile:${pile}`);
  const code = race?.isFaceDown ? null : lying.at(-1)?.code;
  const isLive = Boolean(code) && !board.coming && !board.snapshot.round_over;
  const isLone = isLive && board.facts.lone.includes(pile);
  const isAided = isLive && Boolean(race?.facts.terms.aid) && board.view.open.includes(pile);
  const marks = {
    lit: isLone || isAided,
    hinted: code && board.hint?.cards.includes(code),
    "two-ended": isShared,
  };
  const beneath = code && lying.at(-2)?.code;

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    const { top, height } = /** @type {HTMLElement} */ (event.currentTarget).getBoundingClientRect();
    tap(isShared && event.clientY < top + height / 2 ? far : near, pile);
  }
  /** @param {MouseEvent} event Keyboards and screen readers click without a pointer. */
  const click = (event) => event.detail === 0 && tap(near, pile);

  // New elements for a new card, so that none inherits the last one's flight.
  const cards = keyed(
    `${code} ${lying.length}`,
    html`${beneath ? coveredCard(beneath, isShared) : nothing}${
      lying.length ? card({ key: lying[lying.length - 1].key, code: code ?? null }, { marks }) : nothing
    }`,
  );
  return html`<button type="button" class="s-pile side-${ownerOf(pile)}" data-pile=${pile}
    aria-label=${pileName(place + 1, code, isLone, isAided)}
    @pointerdown=${press} @click=${click} @contextmenu=${(/** @type {Event} */ event) => event.preventDefault()}>
    <span class="s-stack" data-anchor="pile:${pile}">${cards}</span>
    ${(isShared ? [far, near] : [near]).map((seat) => reach(track, seat, place, isLive && code))}
    ${isLone ? html`<span class="s-lone" aria-hidden="true">${msg("Still open")}</span>` : nothing}
  </button>`;
}

/**
 * Seen only while the next card is on its way, and then by its edges.
 * @param {string} code
 * @param {boolean} isTwoEnded
 */
const coveredCard = (code, isTwoEnded) => html`<span class="s-beneath" aria-hidden="true">
  <span class="card suit-${code[1]} ${isTwoEnded ? "two-ended" : ""}">${face(code)}</span>
</span>`;

/**
 * The part of a pile that is one player's to tap, with their key.
 * @param {Track} track
 * @param {number} seat
 * @param {number} place
 * @param {string | false | null | undefined} code The card on top, while it can be played on.
 */
function reach({ board, race }, seat, place, code) {
  const isNear = seat === board.bottom;
  const isLocked = holdOn(race, seat)?.why === "wrong";
  const waitMs = code && race?.facts.waits[seat];
  // Every new card shows the wait, matching or not, so that it gives nothing away.
  return html`<span class="s-reach side-${seat} ${isNear ? "near" : "far"} ${isLocked ? "locked" : ""}" aria-hidden="true">
    ${settings.shortcuts && !board.isReplay ? html`<kbd data-legend=${keyLegend(isNear, place) ?? ""}></kbd>` : nothing}
    ${waitMs ? keyed(code, html`<span class="s-timer" style="animation-duration: ${waitMs}ms"></span>`) : nothing}
  </span>`;
}
