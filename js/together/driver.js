/** @import { TableLink } from "../connection/table-link.js" */
/** @import { Venue } from "../drivers/driver.js" */
/** @import { Update } from "../engine/bridge.js" */
import { html } from "lit-html";
import { sound } from "../board/sound.js";
import { sharedFacts, tableOf } from "../connection/table-link.js";
import { TurnDriver } from "../drivers/turns.js";
import { setTitle } from "../ui/page.js";
import { notices } from "./notices.js";
import { openPlayers } from "./players.js";
import { lastHeard } from "./words.js";

/** Runs a shared table. The engine hands over others' moves as if they were bots', whenever they arrive. */
export class SharedDriver extends TurnDriver {
  #link;

  /**
   * @param {Venue} venue
   * @param {TableLink} link
   */
  constructor(venue, link) {
    super(venue);
    this.#link = link;
  }

  start() {
    const draw = () => this.board.draw();
    // After whoever asked for the update has had it.
    this.connection.addEventListener("update", () => queueMicrotask(() => this.#follow()));
    this.#link.addEventListener("change", draw);
    const clock = setInterval(draw, 30_000);
    this.signal.addEventListener("abort", () => clearInterval(clock));
    document.addEventListener("visibilitychange", () => this.#hurryIfUnseen(), { signal: this.signal });
    if (tableOf(this.connection.save).shown) this.board.pace.hurry();
    super.start();
  }

  panel() {
    return notices(this.connection, this.#link, (work) => this.run(work));
  }

  /** @param {number} seat */
  hasStandIn(seat) {
    return Boolean(this.connection.save.meta.seats[seat].stand_in);
  }

  status() {
    const { state, connection } = this;
    if (this.isBusy || state.snapshot.awaits !== "elsewhere" || !connection.snapshot) return super.status();
    const [seat] = state.view.to_move;
    const place = sharedFacts(connection.snapshot).places[seat];
    if (place.kind === "bot" || place.has_stand_in)
      return { text: ["Waiting for ", this.state.nameTag(seat), "…"] };
    return {
      text: [this.state.nameTag(seat), `’s turn. ${lastHeard(place)}.`],
      buttons: html`<button class="button small ghost" @click=${() => openPlayers(this)}>Players</button>`,
    };
  }

  /**
   * @protected
   * @param {Update} update
   */
  show(update) {
    this.#hurryIfUnseen();
    return super.show(update);
  }

  /** @protected */
  async waitForPerson() {
    await super.waitForPerson();
    const { awaits } = this.state.snapshot;
    if (awaits === "handover") sound("turn");
    if (awaits === "elsewhere") this.board.announce(this.state.status?.text ?? "");
    this.#follow();
  }

  /** Shows what has come, unless something is being shown: then it is met on the way. */
  #follow() {
    const { connection, state } = this;
    const snapshot = connection.snapshot;
    if (this.signal.aborted || !snapshot) return;
    const { save } = connection;
    const isDealtMeanwhile = Number(save.meta.summary?.round) > snapshot.view.round;
    const isOurTurn =
      ["move", "handover"].includes(snapshot.awaits) || (isDealtMeanwhile && tableOf(save).waits_for_us);
    setTitle(`${isOurTurn ? "Your turn · " : ""}${state.info.title}`);
    if (this.isBusy) return;
    if (snapshot.awaits === state.snapshot.awaits) return this.board.draw();
    // What happened while this device was away is in the log.
    if (!this.#link.status.hasListened) this.board.pace.hurry();
    this.submit(() => connection.change("play_bot", {}));
  }

  /** A hidden tab draws no frames, and must still get to its turn in order to signal it. */
  #hurryIfUnseen() {
    if (document.hidden && this.isBusy) this.board.pace.hurry();
  }
}
