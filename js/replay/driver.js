/** @import { Update } from "../types.js" */
/** @import { Driver } from "../games/index.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Moment } from "./review.js" */
import { html, nothing } from "lit-html";
import { openScores } from "../screens/scores.js";
import { toolButton } from "../table/frame.js";
import { listed } from "../ui/words.js";
import { replayControls } from "./controls.js";
import { reviewOf } from "./review.js";
import { momentPanel, momentStatus, momentWords, openReview } from "./review-view.js";
import { dealSection, openSharing } from "./sharing.js";

const TURN_GAP_MS = 900;
const RACE_GAP_MS = 350;
const ROUND_GAP_MS = 2500;

/**
 * Moves back and forth through a finished game. The controls only say where they want to be, and
 * the table catches up, skipping places that are no longer wanted.
 * @implements {Driver}
 */
export class ReplayDriver {
  /** How many moves the table should show as made. */
  wanted = 0;
  isPlaying = false;
  firstRound = 1;
  /** @type {number | undefined} How many it does show. */
  #place;
  #isCatchingUp = false;
  /** @type {Moment | undefined} The reviewed decision to show. */
  #moment;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #nextMoveTimer;
  #opensReview;

  /**
   * @param {Table} table
   * @param {{opensReview?: boolean}} [how]
   */
  constructor(table, { opensReview = false } = {}) {
    const { save } = table.session;
    this.table = table;
    this.length = save.moves.length;
    this.roundStarts = [0, ...save.moves.flatMap(([, move], index) => (move === "deal" ? [index + 1] : []))];
    this.#opensReview = opensReview;
    table.signal.addEventListener("abort", () => this.#pause());
  }

  async start() {
    await this.table.session.open();
    await this.#catchUp();
    this.firstRound = this.table.view.round;
    this.table.draw();
    if (this.#opensReview && this.table.info.coached && !this.table.signal.aborted) this.#openReview();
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
    if (this.isPlaying) {
      this.#pause();
      this.table.draw();
    } else {
      this.isPlaying = true;
      this.#want(this.wanted === this.length ? 0 : this.wanted + 1);
    }
  }

  onMenu() {
    if (this.isPlaying) this.togglePlaying();
  }

  panel() {
    const { table } = this;
    const moment = this.#moment;
    if (!table.shown) return nothing;
    if (!moment) return replayControls(this);
    const { moments } = reviewOf(table.session.save);
    const following = moments[moments.indexOf(moment) + 1];
    return momentPanel(table, moment, {
      next: following && (() => this.#showMoment(following)),
      close: () => {
        this.step(0);
        this.#focus(".replay-buttons .primary");
      },
    });
  }

  status() {
    const { table } = this;
    if (this.#moment) return { text: momentStatus(this.#moment) };
    if (table.isShowing || !table.snapshot.round_over) return { text: table.narration };
    const showScores = () => {
      this.onMenu();
      openScores(table);
    };
    return {
      text: table.narration,
      buttons: html`<button class="button small primary" @click=${showScores}>Scores</button>`,
    };
  }

  tools() {
    const { table } = this;
    const { save } = table.session;
    const share = () => {
      this.onMenu();
      openSharing(save, dealSection(save));
    };
    return html`${table.info.coached ? toolButton("hint", "Review", Boolean(table.shown), () => this.#openReview()) : nothing}
      ${toolButton("share", "Share", true, share)}`;
  }

  shortcuts() {
    const starts = this.roundStarts;
    const word = this.table.info.round_word;
    const earlier = () => this.goTo(starts.findLast((start) => start < this.wanted) ?? 0);
    const later = () => this.goTo(starts.find((start) => start > this.wanted) ?? this.length);
    return [
      { key: "ArrowLeft", does: "Go back one move", run: () => this.step(-1) },
      { key: "ArrowRight", does: "Show the next move", run: () => this.step(1) },
      { key: "P", does: "Play or pause", run: () => this.togglePlaying() },
      { key: "PageUp", does: `Go back to the start of a ${word}`, run: earlier },
      { key: "PageDown", does: `Go to the next ${word}`, run: later },
    ];
  }

  #pause() {
    this.isPlaying = false;
    clearTimeout(this.#nextMoveTimer);
  }

  /**
   * @param {number} moveCount
   * @param {Moment} [moment]
   */
  #want(moveCount, moment) {
    const { table } = this;
    this.wanted = Math.min(Math.max(moveCount, 0), this.length);
    this.#moment = moment;
    table.hint = table.notice = undefined;
    table.draw();
    if (this.#isCatchingUp) table.hurry();
    else table.run(() => this.#catchUp());
  }

  async #catchUp() {
    const { table } = this;
    this.#isCatchingUp = true;
    try {
      while (this.#place !== this.wanted || table.view.seat !== this.#seat) await this.#showWanted();
    } finally {
      this.#isCatchingUp = false;
    }
    if (this.#moment) {
      table.hint = this.#moment.better;
      table.notice = { text: momentStatus(this.#moment), isRefusal: false };
      table.announce(momentWords(this.#moment));
    }
    if (this.wanted === this.length) this.#pause();
    if (this.isPlaying) this.#nextMoveTimer = setTimeout(() => this.#want(this.wanted + 1), this.#gap);
    table.draw();
  }

  async #showWanted() {
    const { table, wanted } = this;
    const viewer = { seat: this.#seat, all: true };
    /** @type {Update} */
    const { snapshot, events } = await table.session.ask("seek", { move_count: wanted, viewer });
    const isOneStep = wanted - 1 === this.#place;
    this.#place = wanted;
    if (wanted === this.wanted) table.slowDown();
    if (!isOneStep) table.narration = snapshot.log.at(-1) ?? "The cards are dealt.";
    await table.show({ snapshot, events: isOneStep ? events : [] });
    const { winners } = snapshot.view;
    const hasEnded = winners.length > 0;
    if (hasEnded)
      table.narration = `The game is over. It went to ${listed(winners.map((side) => `{s${side}}`))}.`;
    if ((hasEnded || !isOneStep) && !this.#moment && wanted === this.wanted) table.announce(table.narration);
  }

  /** Whose hand is at the bottom. */
  get #seat() {
    return this.#moment?.seat ?? this.table.bottom;
  }

  get #gap() {
    if (this.table.snapshot.round_over) return ROUND_GAP_MS;
    return this.table.info.real_time ? RACE_GAP_MS : TURN_GAP_MS;
  }

  #openReview() {
    this.onMenu();
    openReview(this.table, reviewOf(this.table.session.save), (moment) => this.#showMoment(moment));
  }

  /** @param {Moment} moment */
  #showMoment(moment) {
    this.#want(moment.moveCount, moment);
    this.#focus(".moment-words");
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.table.host.querySelector(selector))?.focus();
  }
}
