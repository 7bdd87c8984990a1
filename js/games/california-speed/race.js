/** @import { Venue } from "../../drivers/driver.js" */
/** @import { Best, RaceFacts, Tapped, Terms, Update } from "../../engine/bridge.js" */
/** @import { CreateLayout } from "../../board/types.js" */
import { offerFocus } from "../../board/focus.js";
import { toolButton } from "../../board/frame.js";
import { sound, wakeSound } from "../../board/sound.js";
import { changeStored } from "../../connection/device.js";
import { Driver } from "../../drivers/driver.js";
import { stored } from "../../store/storage.js";
import { clearAnnouncements } from "../../ui/announce.js";
import { msg } from "../../words/catalogue.js";
import { coverMs, flyCover, gatherPiles, layPiles, shakePile, turnUpPiles } from "./flights.js";
import { createLayout } from "./layout.js";
import { gameDetails } from "./result.js";

const COUNT_FROM = 3;
const COUNT_MS = 700;
const FACE_DOWN_MS = 350;
/** Long enough that a last frantic tap does not land on the result. */
const FINISH_MS = 1100;

/**
 * @typedef {"dealt" | "paused" | "countdown" | "racing" | "stuck" | "laying" | "finishing" | "over"} Phase
 *
 * What a race adds to a layout's state and actions.
 * @typedef {Readonly<Pick<RaceDriver, "phase" | "count" | "isFaceDown" | "facts" | "bests" | "tap" | "resume" | "openResult" | "changeTerms">>} Race
 */

/**
 * Shows a race, and tells the engine's referee when things happen. The engine answers in the order asked.
 * Each phase has at most one timer, so entering another phase cancels whatever was to come.
 */
export class RaceDriver extends Driver {
  /** @type {Phase} */
  phase = "paused";
  count = COUNT_FROM;
  /** @type {Best[]} */
  bests = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Venue} venue */
  constructor(venue) {
    super(venue);
    const { signal } = this;
    document.addEventListener("visibilitychange", () => this.#pauseIfAway(), { signal });
    // A dialog takes the focus as it opens.
    document.addEventListener("focusin", () => this.#pauseIfAway(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** @type {CreateLayout} */
  createLayout(state, actions) {
    return createLayout(state, actions, this);
  }

  roundDetails() {
    return gameDetails(this.state, this);
  }

  /** Face-down cards count as a cover, so that they cannot be read aloud either. */
  cover() {
    return this.state.isSet && this.isFaceDown ? this.board.layout.render() : undefined;
  }

  tools() {
    return toolButton("pause", msg("Pause"), this.#isRunning, () => this.#pause());
  }

  shortcuts() {
    const run = () => (this.#isRunning ? this.#pause() : this.resume());
    return [{ key: "Escape", does: msg("Pause, or carry on"), run }];
  }

  /** @protected */
  async begin() {
    const opened = await this.connection.open();
    await this.show(opened);
    if (opened.snapshot.round_over) await this.#finish(0);
    else if (this.facts.is_new) this.resume();
    else this.#focusPanel();
  }

  /**
   * Covers overlap, so nothing waits for one to land.
   * @protected
   * @param {Update} update
   */
  async show({ snapshot }) {
    this.board.showAtOnce(snapshot);
  }

  /** @protected */
  async goOn() {
    const { board } = this;
    if (this.phase === "dealt") {
      this.phase = "paused";
      this.resume();
    } else if (this.phase === "laying") {
      this.#after(layPiles(board.host) + FACE_DOWN_MS, () => this.#turnUp());
    } else if (this.phase === "racing" && this.state.view.open.length) {
      await this.#setBotGoing();
    } else if (this.phase === "racing") {
      this.#enter("stuck");
      board.announce(msg("No matches. Each picks up their piles."));
      this.#after(this.state.info.extras.no_matches_ms, () =>
        this.#after(gatherPiles(board.host), () => this.#redeal()),
      );
    }
  }

  /** @returns {RaceFacts} */
  get facts() {
    return this.state.snapshot.extra;
  }

  get isFaceDown() {
    return ["dealt", "paused", "countdown", "laying"].includes(this.phase);
  }

  get #isRunning() {
    return ["countdown", "racing", "stuck", "laying"].includes(this.phase);
  }

  #pause() {
    if (!this.#isRunning) return;
    clearAnnouncements();
    this.#enter("paused");
    this.board.announce(msg("Paused."));
    this.#focusPanel();
    this.run(async () => this.#take(await this.connection.ask("stop_clock", { at: performance.now() })));
  }

  resume() {
    if (this.phase !== "paused" || !this.isOpen) return;
    this.board.announce(msg("Get ready."));
    // A link starts a game without a click, and sound must not start up in the middle of the race.
    wakeSound();
    this.#countDown(COUNT_FROM);
    offerFocus(this.board.host);
    this.#pauseIfAway();
  }

  #pauseIfAway() {
    if (document.hidden || document.querySelector("dialog[open]")) this.#pause();
  }

  #focusPanel() {
    /** @type {HTMLElement | null} */
    const button = this.board.host.querySelector(".s-panel .primary");
    button?.focus();
  }

  /** @param {Phase} phase */
  #enter(phase) {
    clearTimeout(this.#timer);
    this.phase = phase;
    this.board.allowMoves(phase === "racing");
    this.board.draw();
  }

  /**
   * @param {number} milliseconds
   * @param {() => unknown} next
   */
  #after(milliseconds, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.run(async () => next()), milliseconds);
  }

  /** @param {Update} update */
  async #take(update) {
    await this.show(this.connection.accept(update));
  }

  /** @param {number} count */
  #countDown(count) {
    this.count = count;
    this.#enter("countdown");
    sound("turn");
    this.#after(COUNT_MS, () => (count > 1 ? this.#countDown(count - 1) : this.#turnUp()));
  }

  async #turnUp() {
    const asking = this.connection.ask("turn_up", { at: performance.now() });
    this.#enter("racing");
    turnUpPiles(this.board.host);
    this.board.announce(this.state.facts.piles_read);
    await this.showAndGoOn(this.connection.accept(await asking));
  }

  async #redeal() {
    const update = await this.connection.change("play", { move: "redeal" });
    if (this.phase === "stuck") this.phase = "laying";
    await this.showAndGoOn(update);
  }

  async #setBotGoing() {
    const due = await this.connection.ask("bot_due", { at: performance.now() });
    if (due === null || this.phase !== "racing") return;
    this.#after(Math.ceil(due - performance.now()), async () => {
      const made = await this.connection.ask("play_due_bot", { at: performance.now(), flight_ms: coverMs() });
      await (made ? this.#showTap(made) : this.goOn());
    });
  }

  /** @type {(seat: number, pile: number) => void} */
  tap(seat, pile) {
    if (this.phase !== "racing") return;
    const tap = { seat, pile, seen: this.state.view.tops[pile], at: performance.now(), flight_ms: coverMs() };
    this.run(async () => this.#showTap(await this.connection.ask("tap", tap)));
  }

  /** @param {Tapped} tapped */
  async #showTap({ ruling, seat, pile, said, update }) {
    const { board } = this;
    const { extra, round_over } = update.snapshot;
    if (ruling === "ignored") {
      // An engine that has restarted has lost its clock.
      if (!extra.is_face_up && !round_over && this.phase === "racing") this.#pause();
      return;
    }
    await this.#take(update);
    if (this.phase === "racing") {
      if (ruling === "covered") flyCover(board.host, pile, seat);
      if (ruling === "wrong") shakePile(board.host, pile);
      board.announce(said);
      if (ruling !== "covered") return this.#drawWhenOver(extra.holds[seat]?.until ?? 0);
    }
    await (round_over ? this.#finish(FINISH_MS) : this.goOn());
  }

  /** @param {number} until When a hold ends. */
  #drawWhenOver(until) {
    const left = until - performance.now();
    if (left > 0) setTimeout(() => this.#drawWhenOver(until), Math.ceil(left));
    else this.board.draw();
  }

  /** @param {number} lingerMs How long the last card stays on show. */
  async #finish(lingerMs) {
    this.#enter("finishing");
    const { outcome } = this.facts.tally;
    if (outcome && !outcome.records) await this.#keepProgress();
    this.bests = await this.connection.ask("personal_bests", {
      stored: stored([`bests.${this.state.info.name}`]),
    });
    await this.connection.keeper?.resultRecorded;
    this.#after(lingerMs, () => {
      this.#enter("over");
      this.isBusy = false;
      this.openResult();
    });
  }

  async #keepProgress() {
    const keys = ["bests", "setup"].map((kind) => `${kind}.${this.state.info.name}`);
    const { update } = await changeStored(keys, (stored) => this.connection.ask("keep_progress", { stored }));
    await this.#take(update);
  }

  /** @param {Partial<Terms>} changes */
  changeTerms(changes) {
    this.run(async () => {
      await this.#take(await this.connection.ask("change_terms", { changes }));
      if (this.phase === "over") await this.#keepProgress();
    });
  }

  openResult() {
    const deal = async () => {
      const update = await this.connection.change("deal", {});
      this.phase = "dealt";
      return update;
    };
    this.venue.openRoundEnd?.(this, () => this.isBusy || this.submit(deal));
  }
}
