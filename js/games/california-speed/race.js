/** @import { Driver } from "../index.js" */
/** @import { Table } from "../../table/table.js" */
/** @import { Hold } from "./referee.js" */
import { EngineError } from "../../engine/client.js";
import { openRoundEnd } from "../../screens/result.js";
import { offerFocus } from "../../table/focus.js";
import { toolButton } from "../../table/frame.js";
import { sound, wakeSound } from "../../table/sound.js";
import { clearAnnouncements } from "../../ui/announce.js";
import { flyCover, gatherPiles, layPiles, shakePile, turnUpPiles } from "./flights.js";
import { Notes } from "./notes.js";
import { settleOutcome } from "./outcome.js";
import { Referee } from "./referee.js";
import { readCover, readPiles } from "./speech.js";
import { PACING } from "./terms.js";

const COUNT_FROM = 3;
const COUNT_MS = 700;
const FACE_DOWN_MS = 350;
/** Long enough that a last frantic tap does not land on the result. */
const FINISH_MS = 1100;

/** @typedef {"paused" | "countdown" | "racing" | "stuck" | "laying" | "finishing" | "over"} Phase */

/**
 * Runs a race. Taps and the bot's moves go to the engine one at a time, in the order they came.
 * Each phase has at most one timer, so entering another phase cancels whatever was to come.
 * @implements {Driver}
 */
export class RaceDriver {
  /** @type {Phase} */
  phase = "paused";
  count = COUNT_FROM;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.session = table.session;
    this.notes = new Notes(table.session);
    this.referee = new Referee(this.notes);
    this.session.clock.hold(true);
    const { signal } = table;
    document.addEventListener("visibilitychange", () => this.#pauseIfAway(), { signal });
    // A dialog takes the focus as it opens.
    document.addEventListener("focusin", () => this.#pauseIfAway(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  async start() {
    const isNew = !this.session.meta.summary && !this.session.save.moves.length;
    const { snapshot } = await this.session.open();
    this.table.showAtOnce(snapshot);
    if (snapshot.round_over) await this.#finish(0);
    else if (isNew) this.resume();
    else this.#focusPanel();
  }

  get isFaceDown() {
    return ["paused", "countdown", "laying"].includes(this.phase);
  }

  get #isRunning() {
    return ["countdown", "racing", "stuck", "laying"].includes(this.phase);
  }

  pause() {
    if (!this.#isRunning) return;
    this.referee.stopClock();
    this.notes.keep();
    clearAnnouncements();
    this.#enter("paused");
    this.table.announce("Paused.");
    this.#focusPanel();
  }

  resume() {
    if (this.phase !== "paused" || !this.session.isOpen) return;
    const { aid, practice } = this.notes.terms;
    if (aid || practice) this.session.changeMeta({ assisted: true });
    this.table.announce("Get ready.");
    // A link starts a game without a click, and sound must not start up in the middle of the race.
    wakeSound();
    this.#countDown(COUNT_FROM);
    offerFocus(this.table.host);
    this.#pauseIfAway();
  }

  /**
   * @param {number} seat
   * @param {number} pile
   */
  tap(seat, pile) {
    const { table, referee } = this;
    if (this.phase !== "racing" || referee.isJustCovered(pile)) return;
    const [time, seen, openedBy] = [performance.now(), table.view.tops[pile], table.facts.opened_by[pile]];
    this.#inTurn("racing", async () => {
      if (referee.holdOn(seat, time)?.why === "wrong") return;
      const hold = openedBy === null ? undefined : referee.holdIfEarly(seat, openedBy, time);
      if (hold) this.#showHold(hold, `Not yet, {p${seat}}.`);
      else await this.#cover(seat, `cover ${pile} ${seen}`, time);
    });
  }

  openResult() {
    openRoundEnd(this.table, () =>
      this.#inTurn("over", async () => {
        const { snapshot } = await this.session.play(this.table.view.to_move[0], "deal");
        this.phase = "paused";
        this.table.showAtOnce(snapshot);
        this.resume();
      }),
    );
  }

  /** Face-down cards count as a cover, so that they cannot be read aloud either. */
  cover() {
    return this.table.shown && this.isFaceDown ? this.table.layout.render() : undefined;
  }

  tools() {
    return toolButton("pause", "Pause", this.#isRunning, () => this.pause());
  }

  shortcuts() {
    const run = () => (this.#isRunning ? this.pause() : this.resume());
    return [{ key: "Escape", does: "Pause, or carry on", run }];
  }

  #pauseIfAway() {
    if (document.hidden || document.querySelector("dialog[open]")) this.pause();
  }

  #focusPanel() {
    /** @type {HTMLElement | null} */
    const button = this.table.host.querySelector(".s-panel .primary");
    button?.focus();
  }

  /** @param {Phase} phase */
  #enter(phase) {
    clearTimeout(this.#timer);
    this.phase = phase;
    this.session.clock.hold(!this.#isRunning || phase === "countdown");
    this.table.canAct = phase === "racing";
    this.table.draw();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} next
   */
  #after(milliseconds, next) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.table.run(async () => next()), milliseconds);
  }

  /**
   * Does some work after all that came before it, if the game is still in this phase by then.
   * @param {Phase} phase
   * @param {() => Promise<void>} work
   */
  #inTurn(phase, work) {
    this.#queue = this.#queue.then(() => (this.phase === phase ? this.table.run(work) : undefined));
  }

  /** @param {number} count */
  #countDown(count) {
    this.count = count;
    this.#enter("countdown");
    sound("turn");
    this.#after(COUNT_MS, () => (count > 1 ? this.#countDown(count - 1) : this.#turnUp()));
  }

  #turnUp() {
    this.#enter("racing");
    turnUpPiles(this.table.host);
    this.referee.turnUp();
    readPiles(this.table);
    this.#carryOn();
  }

  #carryOn() {
    if (this.table.view.open.length) return void this.table.run(() => this.#setBotGoing());
    this.#enter("stuck");
    this.table.announce("No matches. Each picks up their piles.");
    this.#after(PACING.no_matches_ms, () => this.#after(gatherPiles(this.table.host), () => this.#redeal()));
  }

  #redeal() {
    this.#inTurn("stuck", async () => {
      const { snapshot } = await this.session.play(this.table.bottom, "redeal");
      if (this.phase === "stuck") this.phase = "laying";
      this.table.showAtOnce(snapshot);
      if (this.phase === "laying")
        this.#after(layPiles(this.table.host) + FACE_DOWN_MS, () => this.#turnUp());
    });
  }

  async #setBotGoing() {
    const { botSeat, bot, terms } = this.notes;
    if (botSeat === undefined || !bot || terms.practice) return;
    const asked = this.table.shown;
    const { move, delay_ms, after } = await this.session.query("plan", bot, botSeat);
    if (this.table.shown !== asked || this.phase !== "racing") return;
    this.#after(this.referee.seenAt(after) + delay_ms - performance.now(), () =>
      this.#inTurn("racing", async () => {
        // If a tap got in first, a new plan is on its way.
        if (this.table.shown === asked) await this.#cover(botSeat, move, performance.now());
      }),
    );
  }

  /**
   * @param {number} seat
   * @param {string} move
   * @param {number} time When the player went for it.
   */
  async #cover(seat, move, time) {
    const { table, referee, notes } = this;
    const pile = Number(move.split(" ")[1]);
    const openSince = referee.seenAt(table.facts.opened_by[pile]);
    const update = await this.session.play(seat, move).catch((error) => this.#refused(seat, pile, error));
    if (!update) return;
    const { snapshot } = update;
    this.table.showAtOnce(snapshot);
    notes.tally.reactions[seat].push(Math.max(0, Math.round(time - openSince)));
    if (this.phase === "racing") {
      referee.covered(snapshot.view.moves.length - 1, pile, flyCover(table.host, pile, seat));
      readCover(table, seat, pile);
    }
    if (snapshot.round_over) return this.#finish(FINISH_MS);
    if (this.phase === "racing") this.#carryOn();
    referee.countTime();
    notes.keep();
  }

  /**
   * @param {number} seat
   * @param {number} pile
   * @param {unknown} error
   * @returns {undefined}
   */
  #refused(seat, pile, error) {
    if (!(error instanceof EngineError) || error.kind !== "illegal") throw error;
    if (error.code !== "no_match" || this.phase !== "racing") return;
    const hold = this.referee.punish(seat, this.table.view.rules.lockout_ms);
    shakePile(this.table.host, pile);
    this.#showHold(hold, `Nothing matches the {${this.table.view.tops[pile]}}.`);
  }

  /**
   * @param {Hold | undefined} hold
   * @param {string} saying
   */
  #showHold(hold, saying) {
    this.table.announce(saying);
    if (!hold) return;
    const drawUntilOver = () => {
      const left = hold.until - performance.now();
      this.table.draw();
      if (left > 0) setTimeout(drawUntilOver, Math.ceil(left));
    };
    drawUntilOver();
  }

  /** @param {number} lingerMs How long the last card stays on show. */
  async #finish(lingerMs) {
    this.referee.stopClock();
    this.#enter("finishing");
    await settleOutcome(this.table, this.notes);
    this.#after(lingerMs, () => {
      this.#enter("over");
      this.openResult();
    });
  }
}
