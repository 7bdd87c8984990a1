import { html, nothing } from "lit-html";
import { Cover } from "../board/cover.js";
import { offerFocus } from "../board/focus.js";
import { toolButton } from "../board/frame.js";
import { sound } from "../board/sound.js";
import { button } from "../ui/buttons.js";
import { settings } from "../ui/settings.js";
import { msg, sense } from "../words/catalogue.js";
import { Driver } from "./driver.js";

/** Runs a game of turns: people move when they are ready, and a shared device is covered between them. */
export class TurnDriver extends Driver {
  /** @type {Cover | undefined} */
  #cover;
  #awaitsHint = false;

  /** A move that was made before Python was up. */
  get #queued() {
    return this.connection.keeper?.save.meta.queued?.[1];
  }

  /** @protected */
  async begin() {
    const { board, connection } = this;
    const cached = connection.snapshot;
    if (cached?.hides_hands && cached.awaits === "handover") this.#putCoverOn();
    board.allowMoves(cached?.awaits === "move" && !this.#queued);
    board.draw();

    const opened = await connection.open();
    const { seat, moves } = opened.snapshot.view;
    if (!cached) await this.show(opened);
    else if (seat !== cached.view.seat || moves.length !== cached.view.moves.length) {
      board.allowMoves(false);
      board.showAtOnce(opened.snapshot);
    }
    const queued = this.#queued;
    if (queued && (await super.play(queued))) return;
    if (queued) connection.keeper?.note({ queued: undefined });
    await this.goOn();
    if (this.#awaitsHint && !queued) this.#hint();
  }

  /** @param {string} move */
  async play(move) {
    if (this.isOpen) return super.play(move);
    this.connection.keeper?.note({ queued: [this.state.bottom, move] });
    this.board.allowMoves(false);
    this.board.showHint(undefined);
    return true;
  }

  cover() {
    return this.#isCovered ? this.#cover?.render() : undefined;
  }

  /** @returns {import("../board/types.js").Status | undefined} */
  status() {
    const { board, state } = this;
    if (state.canAct) return undefined;
    if (this.#queued) return { text: msg("Your move will be played as soon as the game has loaded.") };
    if (!this.isBusy && state.snapshot.round_over) {
      const isOver = state.snapshot.awaits === "nothing";
      const texts = {
        hand: msg("The hand is over."),
        round: msg("The round is over."),
        game: msg("The game is over."),
      };
      return {
        text: texts[isOver ? "game" : state.info.round_word],
        buttons: button(isOver ? msg("Result") : msg("Scores"), () => this.#openRoundEnd(), "small primary"),
      };
    }
    const waiting =
      state.snapshot.awaits === "bot"
        ? msg("Waiting for {player}…", { player: state.nameTag(state.view.to_move[0]) })
        : msg("One moment…");
    return {
      text: board.narration || waiting,
      buttons: this.isOpen
        ? button(sense("the others' moves", "Skip"), () => board.pace.hurry(), "small ghost")
        : nothing,
    };
  }

  tools() {
    const { state } = this;
    if (!state.isSet) return nothing;
    if (state.snapshot.hides_hands)
      return this.#isCovered
        ? nothing
        : toolButton("cards", sense("hide one's hand", "Cover"), state.canAct, () => this.#coverHand());
    if (!state.snapshot.coached) return nothing;
    return html`${toolButton("undo", msg("Undo"), this.#canUndo, () => this.#undo())}
      ${toolButton("hint", msg("Hint"), state.canAct, () => this.#hint())}`;
  }

  shortcuts() {
    const { coached, hides_hands } = this.state.snapshot;
    return [
      { key: "K", does: msg("Skip to your turn"), run: () => this.isBusy && this.board.pace.hurry() },
      hides_hands && { key: "C", does: msg("Cover your cards"), run: () => this.#coverHand() },
      coached && { key: "U", does: msg("Undo your last move"), run: () => this.#undo() },
      coached && { key: "I", does: msg("Ask for a hint"), run: () => this.#hint() },
    ].filter((key) => key !== false);
  }

  /** @protected */
  async waitForPerson() {
    const { board } = this;
    const { awaits, hides_hands, view, round_over } = this.state.snapshot;
    if (awaits === "move") return this.#offerTurn();
    // Time to take in the last move, if there was one.
    if (round_over || (board.narration && awaits === "handover")) await board.pace.pause(this.botPauseMs);
    await this.connection.keeper?.resultRecorded;
    if (awaits === "handover" && !hides_hands) return this.#handOver();
    board.pace.slowDown();
    this.isBusy = false;
    if (awaits === "handover") this.#putCoverOn();
    board.draw();
    if (this.signal.aborted) return;
    if (round_over) return this.#openRoundEnd();
    if (!this.#isCovered) return;
    const [seat] = view.to_move;
    board.announce(
      this.state.isYou(seat)
        ? msg("Your turn")
        : msg("Pass the device to {player}.", { player: this.state.name(seat) }),
    );
    if (!document.activeElement?.closest(".cover")) this.#cover?.firstButton?.focus();
  }

  async #offerTurn() {
    const { board } = this;
    const { view, can_take_back } = this.state.snapshot;
    board.pace.slowDown();
    board.allowMoves(true);
    this.isBusy = false;
    // Someone who may still take a move back has a choice, and so has someone who has just undone one.
    const hasNoChoice = view.legal_moves.length === 1 && !can_take_back && board.narration !== "";
    if (settings.auto_play && hasNoChoice) return void (await this.play(view.legal_moves[0]));
    if (view.moves.at(-1)?.[0] !== view.seat) sound("turn");
    board.draw();
    board.announce(board.layout.prompt());
    offerFocus(board.host);
  }

  #coverHand() {
    if (this.state.canAct) this.submit(() => this.connection.change("cover", {}));
  }

  get #isCovered() {
    return Boolean(this.#cover?.isCurrent) && this.state.snapshot.awaits === "handover";
  }

  #putCoverOn() {
    if (!this.#isCovered) this.#cover = new Cover(this.board, () => this.#uncover());
  }

  #uncover() {
    if (this.isBusy) return;
    this.isBusy = true;
    this.run(() => this.#handOver());
  }

  async #handOver() {
    const update = await this.connection.change("hand_over", {});
    this.#cover = undefined;
    await this.board.show(update);
    await this.#offerTurn();
  }

  get #canUndo() {
    return this.staged ? this.state.canAct : !this.isBusy && this.state.snapshot.can_undo;
  }

  #undo() {
    if (!this.#canUndo) return;
    if (this.board.layout.clearChoice?.()) this.board.showHint(undefined);
    else this.submit(() => this.connection.change("undo", {}), msg("Your last move is undone."));
  }

  #hint() {
    const { board, state, connection } = this;
    if (!state.canAct) return;
    this.#awaitsHint = !this.isOpen;
    if (this.#awaitsHint) return board.say(msg("Your hint is coming as soon as the game has loaded."));
    const asked = state.snapshot;
    this.run(async () => {
      const hinted = await connection.askNow("hint", {});
      connection.accept(hinted);
      if (state.snapshot !== asked || !state.canAct) return;
      board.showHint(hinted.advice);
      board.announce(state.status?.text ?? "");
    });
  }

  /** @param {() => void} deal */
  openRoundEnd(deal) {
    this.venue.openRoundEnd?.(this, deal);
  }

  #openRoundEnd() {
    this.openRoundEnd(() => this.isBusy || this.submit(() => this.connection.change("deal", {})));
  }
}
