/** @import { Moment, ReviewProgress } from "../engine/bridge.js" */
/** @import { BoardState } from "../board/state.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { announce } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { people } from "../ui/seats.js";
import { counted } from "../words/legacy.js";
import { capitalised } from "../words/lists.js";

/** @param {string} words */
const withoutStop = (words) => words.replace(/\.$/, "");

/** @param {number} cost */
const costWords = (cost) => (cost < 1 ? "under a point" : `about ${counted(Math.round(cost), "point")}`);

/** @param {Moment} moment */
const playedWords = ({ seat, played }) => `{p${seat}} chose: ${withoutStop(played)}`;

/** @param {Moment} moment */
const betterWords = ({ better }) => `Better: ${withoutStop(better.action)}`;

/**
 * All that there is to say about a decision, with the engine's tokens.
 * @param {Moment} moment
 */
export const momentWords = (moment) =>
  `${playedWords(moment)}. ${betterWords(moment)}. ${moment.better.reason}`;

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
  /** @param {Moment} moment */
  function choose(moment) {
    dialog.close();
    show(moment, review?.moments ?? []);
  }
  const dialog = openDialog({
    title: "Review",
    kind: "wide review",
    body: () => (isRunning || !review ? progress(review) : findings(board, review, choose)),
    actions: ({ close }) =>
      html`<button class="button" autofocus @click=${() => (isRunning ? stop() : close())}>${isRunning ? "Stop" : "Back to the replay"}</button>`,
  });
  dialog.closed.then(stop);
  while (isRunning) {
    const next = await advance();
    if (!next || (!isRunning && review)) return;
    review = next;
    if (review.done === review.total) {
      isRunning = false;
      announce(`The review is ready: ${counted(review.moments.length, "decision")} to look at.`);
    }
    dialog.redraw();
  }
}

/** @param {Partial<ReviewProgress>} [review] */
const progress = ({ done = 0, total = 0 } = {}) => html`
  <p id="review-progress">${total ? `The coach has looked at ${done} of ${counted(total, "decision")}.` : "The coach is starting."}</p>
  <progress aria-labelledby="review-progress" max=${total || 1} value=${done}></progress>`;

/**
 * @param {BoardState} board
 * @param {ReviewProgress} review
 * @param {(moment: Moment) => void} choose
 */
function findings(board, { moments, done, total }, choose) {
  const isComplete = done === total;
  const stopped = isComplete
    ? nothing
    : html`<p>Stopped after ${done} of ${counted(total, "decision")}. Open Review again to go on.</p>`;
  if (!moments.length)
    return isComplete ? html`<p>Well played. The coach found no move that was clearly better.</p>` : stopped;
  const hasSeveralPeople = people(board.seats).length > 1;
  return html`${stopped}
    <p class="quiet">These decisions cost most, judged only by what could be seen at the time. Choose one to see it.</p>
    <ol class="moments">
      ${moments.map(
        (moment) => html`<li><button @click=${() => choose(moment)}>
          <span>
            <b>${hasSeveralPeople ? html`${board.nameTag(moment.seat)}, ` : ""}${heading(board, moment)}</b>
            <span>${board.prose(playedWords(moment))}</span>
            <span>${board.prose(betterWords(moment))}</span>
          </span>
          ${icon("next")}
        </button></li>`,
      )}
    </ol>`;
}

/**
 * @param {BoardState} board
 * @param {Moment} moment
 */
const heading = ({ info }, { round, cost }) => `${capitalised(info.round_word)} ${round}: ${costWords(cost)}`;

/**
 * Explains the decision that is on the table.
 * @param {BoardState} board
 * @param {Moment} moment
 * @param {{tryAgain: () => void, next: (() => void) | undefined, close: () => void}} ways
 */
export const momentPanel = (board, moment, { tryAgain, next, close }) => html`
  <section class="replay-panel moment" aria-label="Review">
    ${keyed(
      moment,
      html`<div class="moment-words" tabindex="0" role="group" aria-label="The coach’s advice">
      <p><b>${board.prose(betterWords(moment))}</b></p>
      <p>${board.prose(moment.better.reason)}</p>
      <p>${board.prose(playedWords(moment))}</p>
    </div>`,
    )}
    <div class="row">
      <button class="button small primary" @click=${tryAgain}>Try again from here</button>
      ${next ? html`<button class="button small ghost" @click=${next}>Next</button>` : nothing}
      <button class="button small ghost" @click=${close}>Done</button>
    </div>
  </section>`;

/**
 * The status line under a reviewed decision.
 * @param {Moment} moment
 */
export const momentStatus = ({ seat, cost }) => `{p${seat}'s} move cost ${costWords(cost)}.`;
