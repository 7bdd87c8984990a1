/** @import { SeenStep, ShownAdvice, Snapshot, Update } from "../engine/bridge.js" */
/** @import { Occasion } from "./state.js" */
/** @import { Words } from "../words/catalogue.js" */
/** @import { Actions, Controller } from "./types.js" */

import { announce } from "../ui/announce.js";
import { render } from "../ui/render.js";
import { settingsEvents } from "../ui/settings.js";
import { msg, spoken } from "../words/catalogue.js";
import { allowArrangingKeys } from "./arranging.js";
import { allowDragging } from "./drag.js";
import { allowArrowKeys, keepingFocus } from "./focus.js";
import { frame, roomForLog } from "./frame.js";
import { animateRedraw, scaled } from "./motion.js";
import { Pace } from "./pace.js";
import { Scene } from "./scene.js";
import { allowShortcuts } from "./shortcuts.js";
import { sound } from "./sound.js";
import { boardModel, frozen, readOnly } from "./state.js";

const FLIGHT_MS = { quick: 240, normal: 420, hold: 460 };
const HOLD_MS = 900;

/** A game on screen. It shows each update step by step, in the game's layout. It never talks to the engine. */
export class Board {
  /** @type {Words} The sentence of the step being shown. */
  narration = "";
  #scene = new Scene();
  #model;
  /** @type {{text: Words, isRefusal: boolean} | undefined} Shown in place of the prompt. */
  #notice;

  /**
   * @param {HTMLElement} host
   * @param {Occasion} occasion
   * @param {Controller} controller
   * @param {AbortSignal} signal
   */
  constructor(host, occasion, controller, signal) {
    this.host = host;
    this.controller = controller;
    this.signal = signal;
    this.pace = new Pace(signal);
    this.#model = boardModel(occasion, this.#scene, controller);
    this.state = readOnly(this.#model);
    this.layout = controller.createLayout(this.state, this.#actions());

    allowDragging(this);
    if (this.layout.sortedHand) allowArrangingKeys(this);
    allowArrowKeys(host, signal);
    allowShortcuts(this);
    for (const source of [settingsEvents, roomForLog])
      source.addEventListener("change", () => this.draw(), { signal });
  }

  /** @param {boolean} canAct Whether the viewer may move. It shows at the next draw. */
  allowMoves(canAct) {
    this.#model.canAct = canAct;
    if (canAct && this.controller.isOpen) this.layout.onTurn?.();
  }

  /** @param {Words} text For a screen reader to say. */
  announce(text) {
    announce(spoken(this.state.prose(text)));
  }

  draw() {
    if (this.signal.aborted) return;
    if (this.state.isSet) this.#model.status = Object.freeze(this.#status());
    keepingFocus(this.host, () => render(frame(this), this.host));
  }

  /** @type {Actions["say"]} */
  say(text, { isRefusal = false } = {}) {
    this.#notice = { text, isRefusal };
    if (isRefusal) sound("refused");
    this.announce(text);
    this.draw();
  }

  /** @type {Actions["arrange"]} */
  arrange(order, saying) {
    this.controller.keepHandOrder(order);
    this.#slide();
    this.announce(saying);
  }

  /**
   * Points at the cards of a move, in place of whatever was chosen.
   * @param {ShownAdvice | undefined} hint
   * @param {Words} [words] Shown in place of the hint's own.
   */
  showHint(hint, words) {
    if (hint) this.layout.clearChoice?.();
    this.#model.hint = frozen(hint);
    this.#notice = words ? { text: words, isRefusal: false } : undefined;
    this.draw();
  }

  /**
   * Shows an update's steps one after another, then its snapshot.
   * @param {Pick<Update, "steps" | "snapshot">} update
   */
  async show({ steps, snapshot }) {
    const model = this.#model;
    model.coming = frozen(snapshot);
    this.#notice = model.hint = undefined;
    if (!model.shown || steps.some(({ source, target }) => target && !source)) {
      // A new deal is shown under its own round and dealer, with last round's facts gone.
      Object.assign(model, { shown: snapshot, log: [], activeSeat: null });
      model.bottom = snapshot.view.seat ?? model.bottom;
    }
    for (const step of steps) if (!this.signal.aborted) await this.#showStep(step);
    model.coming = undefined;
    await this.#animate(200, () => this.showAtOnce(snapshot));
  }

  /**
   * Draws a snapshot with no steps and no wait.
   * @param {Snapshot} snapshot
   */
  showAtOnce(snapshot) {
    const { view, zones, log, round_over } = frozen(snapshot);
    const activeSeat = !round_over && view.to_move.length === 1 ? view.to_move[0] : null;
    Object.assign(this.#model, { shown: snapshot, log, activeSeat, bottom: view.seat ?? this.#model.bottom });
    this.#scene.reconcile(zones);
    this.layout.settle?.();
    this.draw();
  }

  /** @returns {Actions} */
  #actions() {
    const { controller } = this;
    return Object.freeze({
      play: async (move) => this.#model.canAct && controller.play(move),
      takeBack: () => this.#model.canAct && this.state.snapshot.can_take_back && controller.takeBack(),
      query: controller.query.bind(controller),
      stage: controller.stage.bind(controller),
      redraw: () => this.draw(),
      catchUp: () => {
        const { coming, activeSeat } = this.#model;
        if (coming?.awaits === "move" && coming.view.seat === activeSeat) this.pace.hurry();
      },
      dropHint: () => {
        this.#notice = this.#model.hint = undefined;
      },
      showChoice: () => {
        this.#notice = undefined;
        this.#slide();
        if (this.#model.canAct) this.announce(this.layout.prompt());
      },
      arrange: this.arrange.bind(this),
      say: this.say.bind(this),
      announce: this.announce.bind(this),
    });
  }

  #slide() {
    animateRedraw(this.host, () => this.draw(), scaled(140));
  }

  #status() {
    const { state } = this;
    const { hint, canAct } = state;
    const [notice, driven] = [this.#notice, this.controller.status?.()];
    const advice =
      hint &&
      msg("Hint: {move}. {reason}", { move: state.prose(hint.action), reason: state.prose(hint.reason) });
    return {
      text: notice?.text ?? advice ?? driven?.text ?? (canAct ? this.layout.prompt() : this.narration),
      buttons: driven?.buttons,
      tone: notice?.isRefusal ? "refusal wordy" : `${canAct ? "yours" : ""} ${hint ? "wordy" : ""}`,
    };
  }

  /** @param {SeenStep} step */
  async #showStep(step) {
    const { source, target, say, pace } = step;
    if (say) {
      this.narration = say;
      this.#model.log = Object.freeze([...this.#model.log, say]);
      this.announce(say);
    }
    if (pace === "hold") {
      this.#scene.hold(step);
      if (target?.startsWith("hand:") && !this.pace.isHurrying) sound("pickUp");
      this.draw();
      await this.pace.pause(HOLD_MS);
    }
    const pieces = this.#scene.apply(step);
    if (!source || !target) {
      this.draw();
      return this.pace.pause(250);
    }
    if (pieces.length && !this.pace.isHurrying) sound("card");
    return this.#animate(FLIGHT_MS[pace], () => this.draw(), { pieces, from: source, to: target });
  }

  /**
   * @param {number} duration
   * @param {() => void} redraw
   * @param {import("./motion.js").Flight} [flight]
   */
  async #animate(duration, redraw, flight) {
    const animations = animateRedraw(this.host, redraw, this.pace.isHurrying ? 0 : scaled(duration), flight);
    if (!animations.length) return;
    await this.pace.unlessHurried(Promise.allSettled(animations.map(({ finished }) => finished)));
    for (const animation of animations) animation.finish();
  }
}
