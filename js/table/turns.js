/** @import { Advice, Update } from "../types.js" */
/** @import { Driver } from "../games/index.js" */
/** @import { Table } from "./table.js" */
import { html, nothing } from "lit-html";
import { openRoundEnd } from "../screens/result.js";
import { people } from "../session/seats.js";
import { settings } from "../storage/settings.js";
import { announce, clearAnnouncements } from "../ui/announce.js";
import { coverScreen } from "./cover.js";
import { offerFocus } from "./focus.js";
import { toolButton } from "./frame.js";
import { sound } from "./sound.js";

const BOT_PAUSE_MS = 650;
/** Skip appears where the button that made a move was, and so catches a double tap. */
const DOUBLE_TAP_MS = 600;

/**
 * Runs a game of turns: bots move by themselves, people when they are ready, and a shared device is
 * covered between them.
 * @implements {Driver}
 */
export class TurnDriver {
  /** @type {number | undefined} The person for whom the cover screen waits. */
  #awaited;
  /** @type {Promise<string> | undefined} A bot's next move, chosen while the last one is being shown. */
  #botMove;
  /** True from a move's being made until a person has something to decide. */
  #isBusy = true;
  #changedAt = -Infinity;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.session = table.session;
  }

  async start() {
    const { table, session } = this;
    const next = session.meta.summary?.to_move[0];
    if (session.hidesHands && next !== undefined && !table.seats[next].bot) this.#awaited = next;
    table.canAct =
      Boolean(table.shown?.view.legal_moves.length) && !table.shown?.round_over && !session.queued;
    table.draw();

    const opened = await session.open();
    if (opened.events.length || opened.snapshot.round_over) this.#awaited = undefined;
    if (session.queued) {
      const [seat, move] = session.queued;
      if (!table.shown) await table.show(opened);
      const update = await table.run(() => session.play(seat, move));
      if (update) return this.#showAndGoOn(update);
    } else if (!table.shown) {
      return this.#showAndGoOn(opened);
    }
    return this.#goOn();
  }

  /** @param {string} move */
  async play(move) {
    const { table, session } = this;
    const seat = table.view.to_move[0];
    if (!session.isOpen) {
      session.queue(seat, move);
      table.canAct = false;
      table.drawChoice();
      return true;
    }
    await this.#change(() => session.play(seat, move));
    return true;
  }

  /** Takes back the last move, where the rules allow it. */
  takeBack() {
    if (this.table.canAct && this.table.snapshot.can_take_back) this.#rewind("take_back", "Taken back.");
  }

  /** Starts the next round. Anyone may press the button for the dealer. */
  deal() {
    const { table, session } = this;
    if (!this.#isBusy) table.run(() => this.#change(() => session.play(table.view.to_move[0], "deal")));
  }

  cover() {
    const seat = this.#awaited;
    return seat === undefined ? undefined : coverScreen(this.table, seat, () => this.#uncover(seat));
  }

  status() {
    const { table, session } = this;
    if (table.canAct) return undefined;
    if (session.queued) return { text: "Your move will be played as soon as the game has loaded." };
    if (!this.#isBusy && table.snapshot.round_over) {
      const isOver = table.view.winners.length > 0;
      const show = () => this.#openRoundEnd();
      return {
        text: `The ${isOver ? "game" : table.info.round_word} is over.`,
        buttons: html`<button class="button small primary" @click=${show}>${isOver ? "Result" : "Scores"}</button>`,
      };
    }
    const seat = table.activeSeat;
    const waiting = seat !== null && table.seats[seat].bot ? `Waiting for {p${seat}}…` : "One moment…";
    const skip = () => performance.now() - this.#changedAt > DOUBLE_TAP_MS && table.hurry();
    return {
      text: table.narration || waiting,
      buttons: session.isOpen
        ? html`<button class="button small ghost" @click=${skip}>Skip</button>`
        : nothing,
    };
  }

  tools() {
    if (!this.#isCoached) return nothing;
    return html`${toolButton("undo", "Undo", this.#canUndo, () => this.#undo())}
      ${toolButton("hint", "Hint", this.table.canAct, () => this.#hint())}`;
  }

  shortcuts() {
    const skip = { key: "K", does: "Skip to your turn", run: () => this.#isBusy && this.table.hurry() };
    if (!this.#isCoached) return [skip];
    return [
      skip,
      { key: "U", does: "Undo your last move", run: () => this.#undo() },
      { key: "I", does: "Ask for a hint", run: () => this.#hint() },
    ];
  }

  get #isCoached() {
    return this.table.info.coached && people(this.table.seats).length === 1;
  }

  get #canUndo() {
    const { shown } = this.table;
    return !this.#isBusy && Boolean(shown?.can_undo) && !shown?.view.winners.length;
  }

  #undo() {
    if (this.#canUndo && !this.table.layout.undoChoice?.()) this.#rewind("undo", "Your last move is undone.");
  }

  /**
   * @param {"undo" | "take_back"} op
   * @param {string} saying
   */
  #rewind(op, saying) {
    this.table.run(async () => {
      await this.#change(() => this.session.change(op, { seat: this.table.view.seat }));
      announce(saying);
    });
  }

  #hint() {
    const { table, session } = this;
    if (!table.canAct) return;
    const asked = table.snapshot;
    table.run(async () => {
      /** @type {Advice} */
      const hint = await session.ask("hint", { seat: table.view.seat });
      if (table.snapshot !== asked || !table.canAct) return;
      if (!session.meta.assisted) session.changeMeta({ assisted: true });
      table.hint = hint;
      table.notice = undefined;
      table.announce(`Hint: ${hint.action}. ${hint.reason}`);
      table.draw();
    });
  }

  /**
   * Makes a person's change and sets play going. If it is refused, all stays as it was.
   * @param {() => Promise<Update>} request
   */
  async #change(request) {
    const { table } = this;
    const couldAct = table.canAct;
    table.canAct = false;
    this.#isBusy = true;
    this.#changedAt = performance.now();
    try {
      const update = await request();
      table.run(() => this.#showAndGoOn(update));
    } catch (error) {
      table.canAct = couldAct;
      this.#isBusy = false;
      throw error;
    }
  }

  /** @param {Update} update */
  async #showAndGoOn(update) {
    await this.#show(update);
    await this.#goOn();
  }

  /** @param {Update} update */
  #show(update) {
    const { view, round_over } = update.snapshot;
    this.#botMove = round_over ? undefined : this.#askBot(view.to_move[0]);
    // A failure is met when the move is awaited; if it never is, it no longer matters.
    this.#botMove?.catch(() => {});
    this.table.narration = "";
    return this.table.show(update);
  }

  /**
   * @param {number} seat
   * @returns {Promise<string> | undefined}
   */
  #askBot(seat) {
    const { bot } = this.table.seats[seat];
    return bot && this.session.ask("choose", { seat, level: bot.level, seed: bot.seed });
  }

  /** Plays the bots' moves until a person is needed. */
  async #goOn() {
    const { table, session } = this;
    while (!table.signal.aborted) {
      if (table.snapshot.round_over) return this.#endRound();
      const seat = table.view.to_move[0];
      const botMove = this.#botMove ?? this.#askBot(seat);
      if (!botMove) return this.#turnTo(seat);
      const [move] = await Promise.all([botMove, table.pause(BOT_PAUSE_MS)]);
      await this.#show(await session.play(seat, move));
    }
  }

  /** @param {number} seat */
  async #turnTo(seat) {
    const { table, session } = this;
    if (session.viewer.seat !== seat) {
      if (session.viewer.seat !== null) await table.pause(BOT_PAUSE_MS);
      if (session.hidesHands) return this.#coverFor(seat);
      await table.show(await session.look(session.viewerFor(seat)));
    }
    const { view, can_take_back } = table.snapshot;
    table.slowDown();
    table.canAct = true;
    this.#isBusy = false;
    // Someone who may still take a move back has a choice, and so has someone who has just undone one.
    const hasNoChoice = view.legal_moves.length === 1 && !can_take_back && table.narration !== "";
    if (settings.auto_play && hasNoChoice) return void (await table.play(view.legal_moves[0]));
    if (view.moves.at(-1)?.[0] !== seat) sound("turn");
    table.draw();
    table.announce(table.layout.prompt());
    offerFocus(table.host);
  }

  async #hideHands() {
    clearAnnouncements();
    if (this.session.viewer.seat !== null)
      await this.table.show(await this.session.look(this.session.viewerFor(null)));
  }

  /** @param {number} seat */
  async #coverFor(seat) {
    await this.#hideHands();
    this.#awaited = seat;
    this.table.draw();
    this.table.announce(`Pass the device to {p${seat}}.`);
    this.table.host.querySelector(".cover")?.querySelector("button")?.focus();
  }

  /** @param {number} seat */
  #uncover(seat) {
    const { table, session } = this;
    if (!session.isOpen || !table.shown) return;
    table.run(async () => {
      const update = await session.look(session.viewerFor(seat));
      if (this.#awaited !== seat) return;
      this.#awaited = undefined;
      await table.show(update);
      await this.#turnTo(seat);
    });
  }

  async #endRound() {
    const { table, session } = this;
    await table.pause(BOT_PAUSE_MS);
    // Everyone gathers round for the scores, and then for the deal.
    if (session.hidesHands) await this.#hideHands();
    table.slowDown();
    this.#isBusy = false;
    table.draw();
    if (!table.signal.aborted) this.#openRoundEnd();
  }

  #openRoundEnd() {
    openRoundEnd(this.table, () => this.deal());
  }
}
