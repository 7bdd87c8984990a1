import { html, nothing } from "lit-html";
import { coverScreen } from "../table/cover.js";
import { offerFocus } from "../table/focus.js";
import { toolButton } from "../table/frame.js";
import { sound } from "../table/sound.js";
import { settings } from "../ui/settings.js";
import { Driver } from "./driver.js";

/** Runs a game of turns: people move when they are ready, and a shared device is covered between them. */
export class TurnDriver extends Driver {
  #isCovered = false;

  /** A move that was made before Python was up. */
  get #queued() {
    return this.connection.keeper?.save.meta.queued?.[1];
  }

  /** @protected */
  async begin() {
    const { table, connection } = this;
    const cached = connection.snapshot;
    this.#isCovered = Boolean(cached?.hides_hands) && cached?.awaits === "handover";
    table.allowMoves(cached?.awaits === "move" && !this.#queued);
    table.draw();

    const opened = await connection.open();
    if (!cached) await this.show(opened);
    else if (opened.snapshot.view.seat !== cached.view.seat) table.showAtOnce(opened.snapshot);
    const queued = this.#queued;
    if (queued && (await super.play(queued))) return;
    if (queued) connection.keeper?.note({ queued: undefined });
    await this.goOn();
  }

  /** @param {string} move */
  async play(move) {
    if (this.isOpen) return super.play(move);
    this.connection.keeper?.note({ queued: [this.state.bottom, move] });
    this.table.allowMoves(false);
    this.table.showHint(undefined);
    return true;
  }

  cover() {
    if (!this.#isCovered || this.state.snapshot.awaits !== "handover") return undefined;
    return coverScreen(this.state, this.state.view.to_move[0], () => this.#uncover());
  }

  status() {
    const { table, state } = this;
    if (state.canAct) return undefined;
    if (this.#queued) return { text: "Your move will be played as soon as the game has loaded." };
    if (!this.isBusy && state.snapshot.round_over) {
      const isOver = state.snapshot.awaits === "nothing";
      return {
        text: `The ${isOver ? "game" : state.info.round_word} is over.`,
        buttons: html`<button class="button small primary" @click=${() => this.#openRoundEnd()}>${isOver ? "Result" : "Scores"}</button>`,
      };
    }
    const waiting =
      state.snapshot.awaits === "bot" ? `Waiting for {p${state.view.to_move[0]}}…` : "One moment…";
    return {
      text: table.narration || waiting,
      buttons: this.isOpen
        ? html`<button class="button small ghost" @click=${() => table.pace.hurry()}>Skip</button>`
        : nothing,
    };
  }

  tools() {
    const { state } = this;
    if (!state.isSet) return nothing;
    if (state.snapshot.hides_hands)
      return this.#isCovered ? nothing : toolButton("cards", "Cover", state.canAct, () => this.#coverHand());
    if (!state.snapshot.coached) return nothing;
    return html`${toolButton("undo", "Undo", this.#canUndo, () => this.#undo())}
      ${toolButton("hint", "Hint", state.canAct, () => this.#hint())}`;
  }

  shortcuts() {
    const { coached, hides_hands } = this.state.snapshot;
    const keys = [
      { key: "K", does: "Skip to your turn", run: () => void (this.isBusy && this.table.pace.hurry()) },
    ];
    if (hides_hands) keys.push({ key: "C", does: "Cover your cards", run: () => void this.#coverHand() });
    if (coached) {
      keys.push(
        { key: "U", does: "Undo your last move", run: () => void this.#undo() },
        { key: "I", does: "Ask for a hint", run: () => void this.#hint() },
      );
    }
    return keys;
  }

  /** @protected */
  async waitForPerson() {
    const { table } = this;
    const { awaits, hides_hands, view, round_over } = this.state.snapshot;
    if (awaits === "move") return this.#offerTurn();
    // Time to take in the last move, if there was one.
    if (round_over || (table.narration && awaits === "handover")) await table.pace.pause(this.botPauseMs);
    await this.connection.keeper?.resultRecorded;
    if (awaits === "handover" && !hides_hands) return this.#handOver();
    table.pace.slowDown();
    this.isBusy = false;
    this.#isCovered = awaits === "handover";
    table.draw();
    if (this.signal.aborted) return;
    if (round_over) return this.#openRoundEnd();
    if (!this.#isCovered) return;
    table.announce(`Pass the device to {p${view.to_move[0]}}.`);
    table.host.querySelector(".cover")?.querySelector("button")?.focus();
  }

  async #offerTurn() {
    const { table } = this;
    const { view, can_take_back } = this.state.snapshot;
    table.pace.slowDown();
    table.allowMoves(true);
    this.isBusy = this.#isCovered = false;
    // Someone who may still take a move back has a choice, and so has someone who has just undone one.
    const hasNoChoice = view.legal_moves.length === 1 && !can_take_back && table.narration !== "";
    if (settings.auto_play && hasNoChoice) return void (await this.play(view.legal_moves[0]));
    if (view.moves.at(-1)?.[0] !== view.seat) sound("turn");
    table.draw();
    table.announce(table.layout.prompt());
    offerFocus(table.host);
  }

  #coverHand() {
    if (this.state.canAct) this.submit(() => this.connection.change("cover", {}));
  }

  #uncover() {
    if (this.isBusy) return;
    this.isBusy = true;
    this.run(() => this.#handOver());
  }

  async #handOver() {
    const update = await this.connection.change("hand_over", {});
    this.#isCovered = false;
    await this.table.show(update);
    await this.#offerTurn();
  }

  get #canUndo() {
    return this.staged ? this.state.canAct : !this.isBusy && this.state.snapshot.can_undo;
  }

  #undo() {
    if (!this.#canUndo) return;
    if (this.table.layout.clearChoice?.()) this.table.showHint(undefined);
    else this.submit(() => this.connection.change("undo", {}), "Your last move is undone.");
  }

  #hint() {
    const { table, state, connection } = this;
    if (!state.canAct) return;
    const asked = state.snapshot;
    this.run(async () => {
      const hinted = await connection.askNow("hint", {});
      connection.accept(hinted);
      if (state.snapshot !== asked || !state.canAct) return;
      table.showHint(hinted.advice);
      table.announce(`Hint: ${hinted.advice.action}. ${hinted.advice.reason}`);
    });
  }

  #openRoundEnd() {
    this.venue.openRoundEnd?.(
      this,
      () => this.isBusy || this.submit(() => this.connection.change("deal", {})),
    );
  }
}
