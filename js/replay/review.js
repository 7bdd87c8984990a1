/** @import { Moment, ReviewProgress } from "../engine/bridge.js" */
/** @import { BoardState } from "../board/state.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";

/**
 * Runs the review while its dialog is open, and lists what it finds.
 * @param {BoardState} board
 * @param {() => Promise<ReviewProgress | undefined>} advance Has the coach look at one more decision.
 * @param {(moment: Moment, all: Moment[]) => void} show
 */
export async function openReview(board, advance, show) {
  /** @type {ReviewProgress | undefined} */
  let review;
  let isRunning = true;
  function stop() {
    isRunning = false;
    dialog.redraw();
  }
  const progress =
    () => html`<p id="review-progress">${review?.total ? plain(review.progress) : msg("The coach is starting.")}</p>
    <progress aria-labelledby="review-progress" max=${review?.total || 1} value=${review?.done ?? 0}></progress>`;
  /** @type {(moment: Moment, at: number, all: Moment[]) => unknown} */
  const entry = (moment, _, all) => html`<li><button @click=${dialog.closeThen(() => show(moment, all))}>
    <span><b>${board.prose(moment.heading)}</b> <span>${board.prose(moment.chose)}</span> <span>${board.prose(moment.instead)}</span></span>
    ${icon("next")}
  </button></li>`;
  /** @param {ReviewProgress} review */
  const findings = ({ ending, moments }) => [
    ending && html`<p>${plain(ending)}</p>`,
    moments.length
      ? html`<p class="quiet">${msg("These decisions cost most, judged only by what could be seen at the time. Choose one to see it.")}</p>
          <ol class="moments">${moments.map(entry)}</ol>`
      : nothing,
  ];
  const dialog = openDialog({
    title: msg("Review"),
    kind: "wide review",
    body: () => (isRunning || !review ? progress() : findings(review)),
    actions: ({ close }) =>
      button(isRunning ? msg("Stop") : msg("Back to the replay"), isRunning ? stop : close, "", {
        autofocus: true,
      }),
  });
  dialog.closed.then(stop);
  while (isRunning) {
    const next = await advance();
    if (!next || (!isRunning && review)) return;
    review = next;
    if (review.ready) {
      isRunning = false;
      announce(plain(review.ready));
    }
    dialog.redraw();
  }
}

/**
 * Explains the decision that is on the board.
 * @param {BoardState} board
 * @param {Moment} moment
 * @param {{tryAgain: (() => void) | undefined, next: (() => void) | undefined, close: () => void}} ways
 */
export function momentPanel(board, moment, { tryAgain, next, close }) {
  const words = html`<div class="moment-words" tabindex="0" role="group" aria-label=${msg("The coach’s advice")}>
    <p><b>${board.prose(moment.instead)}</b></p>
    <p>${board.prose(moment.better.reason)}</p>
    <p>${board.prose(moment.chose)}</p>
  </div>`;
  return html`<section class="replay-panel moment" aria-label=${msg("Review")}>
    ${keyed(moment, words)}
    <div class="row">
      ${tryAgain && button(msg("Try again from here"), tryAgain, "small primary")}
      ${next && button(msg("Next"), next, "small ghost")}
      ${button(msg("Done"), close, "small ghost")}
    </div>
  </section>`;
}
