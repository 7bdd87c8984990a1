/** @import { Venue } from "../drivers/driver.js" */
/** @import { Moment, ReplayFacts } from "../engine/bridge.js" */
import { html, nothing } from "lit-html";
import { toolButton } from "../board/frame.js";
import { openScores } from "../board/scores.js";
import { gameAddress } from "../connection/new-game.js";
import { Driver } from "../drivers/driver.js";
import { button } from "../ui/buttons.js";
import { replace } from "../ui/router.js";
import { msg } from "../words/catalogue.js";
import { inARow } from "../words/lists.js";
import { plain } from "../words/messages.js";
import { replayControls } from "./controls.js";
import { momentPanel, openReview } from "./review.js";
import { dealSection, openSharing, playSameCards } from "./sharing.js";

const TURN_GAP_MS = 900;
const RACE_GAP_MS = 350;
const ROUND_GAP_MS = 2500;

/**
 * Moves back and forth through finished rounds. The controls only say where they want to be, and
 * the board catches up, skipping places that are no longer wanted.
 */
export class ReplayDriver extends Driver {
  /** How many moves the board should show as made. */
  wanted = 0;
  isPlaying = false;
  /** @type {number | undefined} How many it does show. */
  #place;
  /** @type {Moment | undefined} The reviewed decision to show. */
  #moment;
  /** @type {Moment[]} */
  #moments = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextMoveTimer;
  #how;

  /**
   * @param {Venue} venue
   * @param {{opensReview?: boolean, isVisitor?: boolean}} how A visitor was sent the game, and did not play it.
   */
  constructor(venue, how) {
    super(venue);
    this.#how = how;
    this.signal.addEventListener("abort", () => this.#pause());
  }

  /** @returns {ReplayFacts} */
  get extent() {
    return this.state.snapshot.extra;
  }

  /** @protected */
  async begin() {
    await this.connection.open();
    const { goes_on, rounds } = this.connection.snapshot?.extra ?? {};
    if (goes_on) this.wanted = rounds.at(-1)[0];
    await this.goOn();
    if (this.#how.opensReview && this.state.info.has.coach && !this.signal.aborted) this.#openReview();
  }

  /** @param {number} moveCount */
  goTo(moveCount) {
    this.#pause();
    this.#want(moveCount);
  }

  /** @param {number} moves */
  step(moves) {
    this.goTo(this.wanted + moves);
  }

  togglePlaying() {
    if (this.isPlaying) return this.#standStill();
    this.isPlaying = true;
    this.#want(this.wanted === this.extent.length ? 0 : this.wanted + 1);
  }

  openMenu() {
    this.#standStill();
    super.openMenu();
  }

  panel() {
    const moment = this.#moment;
    if (!this.state.isSet) return nothing;
    if (!moment) return replayControls(this);
    const following = this.#moments[this.#moments.indexOf(moment) + 1];
    return momentPanel(this.state, moment, {
      tryAgain: this.extent.goes_on
        ? undefined
        : () => playSameCards(this, { move_count: moment.move_count, visitor: this.#visitor }),
      next: following && (() => this.#showMoment(following)),
      close: () => {
        this.step(0);
        this.#focus(".replay-buttons .primary");
      },
    });
  }

  status() {
    const { board, state } = this;
    if (this.#moment) return { text: this.#moment.verdict };
    if (state.coming || !state.snapshot.round_over) return { text: board.narration };
    const showScores = () => {
      this.#standStill();
      openScores(state);
    };
    return { text: board.narration, buttons: button(msg("Scores"), showScores, "small primary") };
  }

  tools() {
    const { info, isSet } = this.state;
    const share = () => {
      this.#standStill();
      openSharing(this, dealSection(this, this.#visitor));
    };
    return html`${info.has.coach ? toolButton("hint", msg("Review"), isSet, () => this.#openReview()) : nothing}
      ${isSet && this.extent.goes_on ? toolButton("play", msg("Play on"), true, () => replace(gameAddress(this.connection.save.meta.id))) : toolButton("share", msg("Share"), isSet, share)}`;
  }

  shortcuts() {
    const { rounds, round_words, length } = this.extent;
    const starts = rounds.map(([start]) => start);
    const [, back, on] = round_words.map(plain);
    const earlier = () => this.goTo(starts.findLast((start) => start < this.wanted) ?? 0);
    const later = () => this.goTo(starts.find((start) => start > this.wanted) ?? length);
    return [
      { key: "ArrowLeft", does: msg("Go back one move"), run: () => this.step(-1) },
      { key: "ArrowRight", does: msg("Show the next move"), run: () => this.step(1) },
      { key: "P", does: msg("Play or pause"), run: () => this.togglePlaying() },
      { key: "PageUp", does: back, run: earlier },
      { key: "PageDown", does: on, run: later },
    ];
  }

  /** @protected */
  async goOn() {
    const { board, state } = this;
    this.isBusy = true;
    try {
      while (this.#place !== this.wanted || state.view.seat !== this.#seat) await this.#showWanted();
    } finally {
      this.isBusy = false;
    }
    if (this.#moment) {
      const { better, verdict, chose, instead } = this.#moment;
      board.showHint(better, verdict);
      board.announce(inARow([state.prose(chose), state.prose(instead), state.prose(better.reason)], ". "));
    }
    if (this.wanted === this.extent.length) this.#pause();
    if (this.isPlaying) this.#nextMoveTimer = setTimeout(() => this.#want(this.wanted + 1), this.#gap);
    board.draw();
  }

  #pause() {
    this.isPlaying = false;
    clearTimeout(this.#nextMoveTimer);
  }

  #standStill() {
    this.#pause();
    this.board.draw();
  }

  /**
   * @param {number} moveCount
   * @param {Moment} [moment]
   */
  #want(moveCount, moment) {
    this.wanted = Math.min(Math.max(moveCount, 0), this.extent.length);
    this.#moment = moment;
    this.board.showHint(undefined);
    if (this.isBusy) this.board.pace.hurry();
    else this.run(() => this.goOn());
  }

  async #showWanted() {
    const { board, wanted } = this;
    const { snapshot, steps } = await this.connection.ask("seek", { move_count: wanted, seat: this.#seat });
    const isOneStep = wanted - 1 === this.#place;
    this.#place = wanted;
    if (wanted === this.wanted) board.pace.slowDown();
    if (!isOneStep) board.narration = snapshot.extra.narration;
    await board.show({ snapshot, steps: isOneStep ? steps : [] });
    const hasEnded = snapshot.view.winners.length > 0;
    if (hasEnded) board.narration = snapshot.extra.narration;
    if ((hasEnded || !isOneStep) && !this.#moment && wanted === this.wanted) board.announce(board.narration);
  }

  /** Whose hand is at the bottom. */
  get #seat() {
    return this.#moment?.seat ?? this.state.bottom;
  }

  get #visitor() {
    return this.#how.isVisitor ? this.#seat : null;
  }

  get #gap() {
    if (this.state.snapshot.round_over) return ROUND_GAP_MS;
    return this.state.info.has.turns ? TURN_GAP_MS : RACE_GAP_MS;
  }

  #openReview() {
    this.#standStill();
    const advance = () => this.run(() => this.connection.ask("review", {}));
    openReview(this.state, advance, (moment, moments) => {
      this.#moments = moments;
      this.#showMoment(moment);
    });
  }

  /** @param {Moment} moment */
  #showMoment(moment) {
    this.#want(moment.move_count, moment);
    this.#focus(".moment-words");
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.board.host.querySelector(selector))?.focus();
  }
}
