/** @import { Connection } from "../connection/connection.js" */
/** @import { Update } from "../engine/bridge.js" */
/** @import { Occasion } from "../board/state.js" */
/** @import { Controller, CreateLayout } from "../board/types.js" */
/** @import { Content } from "../ui/types.js" */

import { Board } from "../board/board.js";
import { Disconnected } from "../connection/connection.js";
import { EngineError } from "../engine/client.js";
import { readHandOrder, writeHandOrder } from "../store/hand-orders.js";
import { clearAnnouncements } from "../ui/announce.js";
import { msg } from "../words/catalogue.js";

/** A routine move, flight and all, has this share of the pause that follows any other. */
const ROUTINE_SHARE = { midTurn: 0.5, lastOfTurn: 0.8 };

/**
 * @typedef {object} Venue What a screen hands to a driver.
 * @property {HTMLElement} host
 * @property {Occasion} occasion
 * @property {Connection} connection
 * @property {CreateLayout} createLayout
 * @property {(driver: Driver) => void} openMenu
 * @property {(driver: Driver, deal: () => void) => void} [openRoundEnd]
 * @property {(error: unknown) => void} onFault Called if play cannot go on.
 */

/**
 * Stands between a table and its connection. Every kind of game submits a change, shows it and goes on in
 * the same way; a subclass says what happens when the engine waits for a person.
 * @implements {Controller}
 */
export class Driver {
  /** True from a change's being submitted until a person has something to decide. */
  isBusy = true;
  botPauseMs = 650;
  /** @type {Board | undefined} */
  #board;
  /** @type {Promise<unknown> | undefined} A bot's choice of move, made while the last one is being shown. */
  #thinking;
  /** @type {Promise<void> | undefined} The time allowed for the last move, if it was routine. */
  #routinePause;
  #stagedPicture;

  /** @param {Venue} venue */
  constructor(venue) {
    this.venue = venue;
    this.connection = venue.connection;
    this.signal = venue.connection.signal;
    this.#stagedPicture = venue.connection.keeper?.cachedView?.staged_picture;
  }

  get board() {
    this.#board ??= new Board(this.venue.host, this.venue.occasion, this, this.signal);
    return this.#board;
  }

  get state() {
    return this.board.state;
  }

  get isOpen() {
    return this.connection.isOpen;
  }

  get staged() {
    const [seat, move = ""] = this.connection.staged ?? [];
    return seat === this.state.view.seat ? move : "";
  }

  get stagedPicture() {
    return this.staged ? this.#stagedPicture : undefined;
  }

  /** Names the viewer's hand of this round. A lesson or a replay has no save, and starts sorted each time. */
  get #hand() {
    const { connection, state } = this;
    return [connection.keeper?.save.meta.id ?? connection.id, state.view.round, state.bottom].join("/");
  }

  get handOrder() {
    return readHandOrder(this.#hand);
  }

  /** @param {string[]} order */
  keepHandOrder(order) {
    writeHandOrder(this.#hand, order);
  }

  /** Paints what is known and sets play going. */
  start() {
    const { snapshot } = this.connection;
    if (snapshot) this.board.showAtOnce(snapshot);
    else this.board.draw();
    this.run(() => this.begin());
  }

  /** @type {CreateLayout} */
  createLayout(state, actions) {
    return this.venue.createLayout(state, actions);
  }

  /** @param {string} move */
  play(move) {
    return this.submit(() => this.connection.change("play", { move }));
  }

  takeBack() {
    this.submit(() => this.connection.change("take_back", {}), msg("Taken back."));
  }

  /** @type {Controller["query"]} */
  query(name, args) {
    return this.run(() => this.connection.askNow("query", { name, arguments: args }));
  }

  /** @type {Controller["stage"]} */
  stage(move, picture) {
    const { keeper } = this.connection;
    this.#stagedPicture = picture;
    if (keeper?.cachedView && !keeper.cachedView.hides_hands)
      keeper.cachedView = { ...keeper.cachedView, staged_picture: picture };
    this.connection.stage(move ? [this.state.bottom, move] : undefined);
  }

  describe() {
    return this.run(() => this.connection.ask("describe", {}));
  }

  openMenu() {
    this.venue.openMenu(this);
  }

  /** @returns {Content | undefined} Shown at a round's end in place of the score sheet. */
  roundDetails() {
    return undefined;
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
      const failure = error instanceof EngineError ? error : undefined;
      if (failure?.kind === "illegal") this.board.say(failure.words, { isRefusal: true });
      else if (failure?.kind !== "stale" && !(error instanceof Disconnected)) this.venue.onFault(error);
      return undefined;
    }
  }

  /**
   * Makes a person's change, shows it and goes on. If it is refused, all stays as it was.
   * @protected
   * @param {() => Promise<Update>} request
   * @param {string} [saying] For a screen reader, if the change has no steps to speak for it.
   * @returns {Promise<boolean>} Whether it was accepted; settles as it starts to be shown.
   */
  async submit(request, saying = "") {
    const [couldAct, wasBusy] = [this.state.canAct, this.isBusy];
    this.board.allowMoves(false);
    this.isBusy = true;
    const update = await this.run(() =>
      request().catch((error) => {
        this.board.allowMoves(couldAct);
        this.isBusy = wasBusy;
        throw error;
      }),
    );
    if (!update) return false;
    this.board.announce(saying);
    this.run(() => this.showAndGoOn(update));
    return true;
  }

  /**
   * @protected
   * @returns {Promise<void>}
   */
  async begin() {
    return this.goOn();
  }

  /**
   * @protected
   * @param {Update} update
   */
  async showAndGoOn(update) {
    await this.show(update);
    await this.goOn();
  }

  /**
   * @protected
   * @param {Update} update
   */
  async show(update) {
    const { awaits, view } = update.snapshot;
    this.#thinking = awaits === "bot" ? this.#think() : undefined;
    // What was said may name cards that the next person must not know.
    if (view.seat === null && this.state.isSet && this.state.view.seat !== null) clearAnnouncements();
    const isRoutine = update.steps.length > 0 && update.steps.every(({ pace }) => pace === "quick");
    const share =
      view.moves.at(-1)?.[0] === view.to_move[0] ? ROUTINE_SHARE.midTurn : ROUTINE_SHARE.lastOfTurn;
    this.#routinePause = isRoutine ? this.board.pace.pause(this.botPauseMs * share) : undefined;
    this.board.narration = "";
    await this.board.show(update);
  }

  /**
   * Plays the bots' moves until a person is needed.
   * @protected
   */
  async goOn() {
    while (this.state.snapshot.awaits === "bot") {
      const pause = this.#routinePause ?? this.board.pace.pause(this.botPauseMs);
      await Promise.all([this.#thinking ?? this.#think(), pause]);
      await this.show(await this.connection.change("play_bot", {}));
    }
    if (!this.signal.aborted) await this.waitForPerson();
  }

  /** @protected */
  async waitForPerson() {}

  #think() {
    const thinking = this.connection.askNow("think", {});
    // A failure is met when the move is awaited; if it never is, it no longer matters.
    thinking.catch(() => {});
    return thinking;
  }
}
