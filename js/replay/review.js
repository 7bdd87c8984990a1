/** @import { Moment, ReviewProgress } from "../engine/bridge.js" */
/** @import { BoardState } from "../board/state.js" */
/** @import { Words } from "../words/catalogue.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { announce } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { people } from "../ui/seats.js";
import { msg, plural } from "../words/catalogue.js";
import { inARow } from "../words/lists.js";
import { roundTitle } from "../words/rounds.js";

/** @type {(board: BoardState, moment: Moment) => Words} */
function playedWords(board, { seat, played }) {
  const choice = { player: board.nameTag(seat), move: board.prose(played) };
  return board.isYou(seat) ? msg("You chose: {move}", choice) : msg("{player} chose: {move}", choice);
}

/** @type {(board: BoardState, moment: Moment) => Words} */
const betterWords = (board, { better }) => msg("Better: {move}", { move: board.prose(better.action) });

/** @type {(board: BoardState, moment: Moment) => Words} All that there is to say about a decision. */
export const momentWords = (board, moment) =>
  inARow([playedWords(board, moment), betterWords(board, moment), board.prose(moment.better.reason)], ". ");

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
    title: msg("Review"),
    kind: "wide review",
    body: () => (isRunning || !review ? progress(review) : findings(board, review, choose)),
    actions: ({ close }) =>
      html`<button class="button" autofocus @click=${() => (isRunning ? stop() : close())}>${isRunning ? msg("Stop") : msg("Back to the replay")}</button>`,
  });
  dialog.closed.then(stop);
  while (isRunning) {
    const next = await advance();
    if (!next || (!isRunning && review)) return;
    review = next;
    if (review.done === review.total) {
      isRunning = false;
      announce(
        plural(
          "The review is ready: {count} decision to look at.",
          "The review is ready: {count} decisions to look at.",
          review.moments.length,
        ),
      );
    }
    dialog.redraw();
  }
}

/** @param {Partial<ReviewProgress>} [review] */
function progress({ done = 0, total = 0 } = {}) {
  const words = total
    ? plural(
        "The coach has looked at {done} of {count} decision.",
        "The coach has looked at {done} of {count} decisions.",
        total,
        { done },
      )
    : msg("The coach is starting.");
  return html`<p id="review-progress">${words}</p>
    <progress aria-labelledby="review-progress" max=${total || 1} value=${done}></progress>`;
}

/**
 * @param {BoardState} board
 * @param {ReviewProgress} review
 * @param {(moment: Moment) => void} choose
 */
function findings(board, { moments, done, total }, choose) {
  const isComplete = done === total;
  const soFar = plural(
    "Stopped after {done} of {count} decision. Open Review again to go on.",
    "Stopped after {done} of {count} decisions. Open Review again to go on.",
    total,
    { done },
  );
  const stopped = isComplete ? nothing : html`<p>${soFar}</p>`;
  if (!moments.length)
    return isComplete
      ? html`<p>${msg("Well played. The coach found no move that was clearly better.")}</p>`
      : stopped;
  return html`${stopped}
    <p class="quiet">${msg("These decisions cost most, judged only by what could be seen at the time. Choose one to see it.")}</p>
    <ol class="moments">
      ${moments.map(
        (moment) => html`<li><button @click=${() => choose(moment)}>
          <span>
            <b>${heading(board, moment)}</b>
            <span>${playedWords(board, moment)}</span>
            <span>${betterWords(board, moment)}</span>
          </span>
          ${icon("next")}
        </button></li>`,
      )}
    </ol>`;
}

/** @type {(board: BoardState, moment: Moment) => Words} */
function heading(board, { seat, round, price }) {
  const places = {
    player: board.nameTag(seat),
    round: roundTitle(board.info.round_word, round),
    cost: board.prose(price),
  };
  return people(board.seats).length > 1
    ? msg("{player}, {round}: {cost}", places)
    : msg("{round}: {cost}", places);
}

/**
 * Explains the decision that is on the board.
 * @param {BoardState} board
 * @param {Moment} moment
 * @param {{tryAgain: (() => void) | undefined, next: (() => void) | undefined, close: () => void}} ways
 */
export const momentPanel = (board, moment, { tryAgain, next, close }) => html`
  <section class="replay-panel moment" aria-label=${msg("Review")}>
    ${keyed(
      moment,
      html`<div class="moment-words" tabindex="0" role="group" aria-label=${msg("The coach’s advice")}>
      <p><b>${betterWords(board, moment)}</b></p>
      <p>${board.prose(moment.better.reason)}</p>
      <p>${playedWords(board, moment)}</p>
    </div>`,
    )}
    <div class="row">
      ${tryAgain ? html`<button class="button small primary" @click=${tryAgain}>${msg("Try again from here")}</button>` : nothing}
      ${next ? html`<button class="button small ghost" @click=${next}>${msg("Next")}</button>` : nothing}
      <button class="button small ghost" @click=${close}>${msg("Done")}</button>
    </div>
  </section>`;
