/** @import { Advice, Content, Snapshot, Step, Update } from "../types.js" */
/** @import { Driver, Layout } from "../games/index.js" */
/** @import { Session } from "../session/session.js" */
import { render } from "lit-html";
import { EngineError } from "../engine/client.js";
import { gameUi } from "../games/index.js";
import { people, sideName } from "../session/seats.js";
import { SessionEnded } from "../session/session.js";
import { settings, settingsEvents } from "../storage/settings.js";
import { announce } from "../ui/announce.js";
import { allowDragging } from "./drag.js";
import { allowArrowKeys, keepingFocus } from "./focus.js";
import { frame, roomForLog } from "./frame.js";
import { animateRedraw, scaled } from "./motion.js";
import { proseContent, proseText } from "./prose.js";
import { Scene } from "./scene.js";
import { allowShortcuts } from "./shortcuts.js";
import { sound } from "./sound.js";

const FLIGHT_MS = { quick: 240, normal: 420, hold: 460 };
const HOLD_MS = 900;
const PATIENCE = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };

/**
 * A game on screen. The game's layout says where cards lie and what a tap means; a driver says who
 * moves when; the table shows each update step by step.
 *
 * Fires `failed`, with the error as its detail, if play cannot go on.
 */
export class Table extends EventTarget {
  scene = new Scene();
  /** @type {Snapshot | undefined} What is drawn, which trails the session's while steps are shown. */
  shown;
  /** @type {string[]} */
  log = [];
  /** @type {number | null} Whose turn to show. */
  activeSeat = null;
  /** Whether the viewer may move now. The driver sets it. */
  canAct = false;
  /** True while an update's steps are being shown. */
  isShowing = false;
  /** @type {{text: string, isRefusal: boolean} | undefined} Shown in place of the prompt. */
  notice;
  /** @type {Advice | undefined} */
  hint;
  /** The sentence of the step being shown. */
  narration = "";
  #isHurrying = false;
  /** @type {Set<() => void>} */
  #waits = new Set();

  /**
   * @param {HTMLElement} host
   * @param {Session} session
   * @param {(table: Table) => Driver} createDriver
   */
  constructor(host, session, createDriver) {
    super();
    this.host = host;
    this.session = session;
    this.info = session.info;
    this.signal = session.signal;
    this.ui = gameUi(this.info.name);
    /** The seat at the bottom of the screen. It stays put while nobody is looking. */
    this.bottom = session.viewer.seat ?? people(this.seats)[0] ?? 0;
    /** @type {Layout} */
    this.layout = this.ui.createLayout(this);
    /** @type {Driver} */
    this.driver = createDriver(this);

    const { dragStart, drop } = this.layout;
    if (dragStart && drop) allowDragging(host, { start: dragStart, drop }, this.signal);
    allowArrowKeys(host, this.signal);
    allowShortcuts(this);
    for (const source of [settingsEvents, roomForLog])
      source.addEventListener("change", () => this.draw(), { signal: this.signal });
    this.signal.addEventListener("abort", () => this.hurry());
  }

  /** Paints what is known and sets the driver going. */
  start() {
    if (this.session.snapshot) this.#settle(this.session.snapshot);
    this.draw();
    this.run(() => this.driver.start());
  }

  get seats() {
    return this.session.meta.seats;
  }

  /** What is drawn. Layouts are only asked to render once there is something. */
  get snapshot() {
    if (!this.shown) throw new Error("The table has nothing to show yet.");
    return this.shown;
  }

  get view() {
    return this.snapshot.view;
  }

  get facts() {
    return this.snapshot.facts;
  }

  /** @param {number} seat */
  name(seat) {
    return this.seats[seat].name;
  }

  /** @param {number} side */
  sideName(side) {
    return sideName(this.seats, this.view.sides[side]);
  }

  /**
   * A sentence with the engine's tokens, ready to render.
   * @param {string} text
   * @returns {Content}
   */
  prose(text) {
    return proseContent(text, { seats: this.seats, sides: this.view.sides });
  }

  /** @param {string} text A sentence with the engine's tokens, for a screen reader to say. */
  announce(text) {
    announce(proseText(text, { seats: this.seats, sides: this.view.sides }));
  }

  draw() {
    if (!this.signal.aborted) keepingFocus(this.host, () => render(frame(this), this.host));
  }

  /** Redraws after the player chose something: any notice goes, cards slide, and the prompt is read. */
  drawChoice() {
    this.notice = undefined;
    animateRedraw(this.host, () => this.draw(), scaled(140));
    if (this.canAct) this.announce(this.layout.prompt());
  }

  /**
   * Puts a sentence in the status line until the next choice or move.
   * @param {string} text
   * @param {{isRefusal?: boolean}} [tone]
   */
  say(text, { isRefusal = false } = {}) {
    this.notice = { text, isRefusal };
    if (isRefusal) sound("refused");
    this.announce(text);
    this.draw();
  }

  /**
   * Makes the viewer's move. If it is refused, the status line says why.
   * @param {string} move
   * @returns {Promise<boolean>} Whether it was accepted; settles as it starts to be shown.
   */
  async play(move) {
    if (!this.canAct) return false;
    return (await this.run(async () => this.driver.play?.(move))) ?? false;
  }

  /**
   * Runs work that talks to the engine. Refusals reach the status line and faults reach the screen.
   * @template T
   * @param {() => Promise<T>} work
   * @returns {Promise<T | undefined>} Undefined if it did not finish.
   */
  async run(work) {
    try {
      return await work();
    } catch (error) {
      const kind = error instanceof EngineError ? error.kind : undefined;
      if (error instanceof EngineError && kind === "illegal") this.say(error.message, { isRefusal: true });
      else if (kind !== "stale" && !(error instanceof SessionEnded)) {
        this.dispatchEvent(new CustomEvent("failed", { detail: error }));
      }
      return undefined;
    }
  }

  /**
   * Shows an update's steps one after another, then its snapshot.
   * @param {Pick<Update, "events" | "snapshot">} update
   */
  async show({ events, snapshot }) {
    this.isShowing = true;
    this.notice = this.hint = undefined;
    if (!this.shown || events.some(({ from, to }) => to && !from)) this.#beginRound(snapshot);
    for (const step of events) if (!this.signal.aborted) await this.#showStep(step);
    this.isShowing = false;
    await this.#animate(scaled(200), () => this.#settle(snapshot));
  }

  /**
   * Draws a snapshot with no steps and no wait, for a driver that moves the cards itself.
   * @param {Snapshot} snapshot
   */
  showAtOnce(snapshot) {
    this.#settle(snapshot);
    this.draw();
  }

  /**
   * Waits so that the player can take something in, for as long as the bot pace setting says.
   * @param {number} milliseconds
   */
  pause(milliseconds) {
    const duration = milliseconds * PATIENCE[settings.pace];
    if (!duration || this.#isHurrying) return Promise.resolve();
    return this.#skippable(new Promise((resolve) => setTimeout(resolve, duration)));
  }

  /** Skips pauses and flights until `slowDown`. */
  hurry() {
    this.#isHurrying = true;
    for (const skip of this.#waits) skip();
  }

  slowDown() {
    this.#isHurrying = this.signal.aborted;
  }

  /**
   * A new deal is shown under its own round and dealer, with last round's facts gone.
   * @param {Snapshot} snapshot
   */
  #beginRound(snapshot) {
    this.shown = snapshot;
    this.log = [];
    this.activeSeat = null;
  }

  /** @param {Step} step */
  async #showStep(step) {
    const { from, to, say, pace } = step;
    if (say) {
      this.narration = say;
      this.log = [...this.log, say];
      this.announce(say);
    }
    if (pace === "hold") {
      for (const piece of this.scene.sources(step)) piece.held = true;
      this.draw();
      await this.pause(HOLD_MS);
    }
    const pieces = this.scene.apply(step);
    if (!from || !to) {
      this.draw();
      return this.pause(250);
    }
    if (pieces.length && !this.#isHurrying) sound("card");
    return this.#animate(scaled(FLIGHT_MS[pace]), () => {}, { pieces, from, to });
  }

  /** @param {Snapshot} snapshot */
  #settle(snapshot) {
    const { view, zones, log, round_over } = snapshot;
    this.shown = snapshot;
    this.scene.reconcile(zones);
    this.log = log;
    this.bottom = view.seat ?? this.bottom;
    this.activeSeat = !round_over && view.to_move.length === 1 ? view.to_move[0] : null;
    this.layout.settle?.();
  }

  /**
   * @param {number} duration
   * @param {() => void} change
   * @param {import("./motion.js").Flight} [flight]
   */
  async #animate(duration, change, flight) {
    const redraw = () => {
      change();
      this.draw();
    };
    const animations = animateRedraw(this.host, redraw, this.#isHurrying ? 0 : duration, flight);
    if (!animations.length) return;
    await this.#skippable(Promise.allSettled(animations.map(({ finished }) => finished)));
    for (const animation of animations) animation.finish();
  }

  /**
   * @param {Promise<unknown>} promise
   * @returns {Promise<void>}
   */
  #skippable(promise) {
    return new Promise((resolve) => {
      const done = () => {
        this.#waits.delete(done);
        resolve();
      };
      this.#waits.add(done);
      promise.then(done);
    });
  }
}
