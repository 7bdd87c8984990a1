/** The ways into a lesson from other screens. */
/** @import { GameInfo } from "../engine/games.js" */
/** @import { Content } from "../ui/types.js" */
import { html, nothing } from "lit-html";
import { readJson, writeJson } from "../store/storage.js";
import { button } from "../ui/buttons.js";
import { address } from "../ui/links.js";
import { msg } from "../words/catalogue.js";

/** @param {GameInfo} info */
const offeredKey = (info) => `lesson-offered.${info.name}`;

/** @param {GameInfo} info */
export const stopOffering = (info) => writeJson(offeredKey(info), true);

/**
 * @param {GameInfo} info
 * @param {Content} words
 * @param {string} [classes]
 * @param {() => void} [onFollow]
 */
export const lessonLink = (info, words, classes = "", onFollow = undefined) =>
  info.has.lesson
    ? html`<a class=${classes} @click=${onFollow} href=${address(`learn/${info.name}`)}>${words}</a>`
    : nothing;

/**
 * For a newcomer, until the lesson has been opened or declined.
 * @param {GameInfo} info
 * @param {() => void} redraw
 * @param {() => void} onAccept
 */
export function lessonOffer(info, redraw, onAccept) {
  if (!info.has.lesson || readJson(offeredKey(info))) return nothing;
  function decline() {
    stopOffering(info);
    redraw();
    document.querySelector("h1")?.focus();
  }
  return html`<section class="panel lesson-offer" aria-labelledby="lesson-offer">
    <div>
      <h2 id="lesson-offer">${msg("New to {game}?", { game: info.title })}</h2>
      <p>${msg("A short lesson at the table shows you one rule at a time.")}</p>
    </div>
    <div class="row">
      ${lessonLink(info, msg("Learn by playing"), "button primary", onAccept)}
      ${button(msg("No thanks"), decline)}
    </div>
  </section>`;
}
