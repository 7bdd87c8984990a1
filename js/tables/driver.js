/** @import { Venue } from "../drivers/driver.js" */
/** @import { GameCard, Update } from "../engine/bridge.js" */
/** @import { TableLink } from "./link.js" */
import { sound } from "../board/sound.js";
import { TurnDriver } from "../drivers/turns.js";
import { nudgeButton } from "./nudge.js";

/** While a move is on its way or on show, it has the page to itself for this long. */
const REDRAW_MS = 200;

/** Runs a table's game. The engine hands over others' moves as if they were bots', whenever they arrive. */
export class TableDriver extends TurnDriver {
  #card;
  /** Whether what has come was played while nobody here was looking. */
  #wasAway;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #redraw;

  /**
   * @param {Venue} venue
   * @param {TableLink} link
   * @param {GameCard} card
   */
  constructor(venue, link, card) {
    super(venue);
    this.link = link;
    this.#card = card;
    this.#wasAway = !card.is_new;
  }

  /** The game as its table has it, which may be ahead of what is on show. */
  get card() {
    return this.link.game(this.#card.id) ?? this.#card;
  }

  /** Whether what is on show waits for someone at this device. It holds between the moves of one turn. */
  get isOurTurn() {
    const { state, card } = this;
    return card.waits_for_us && state.isSet && ["move", "handover"].includes(state.snapshot.awaits);
  }

  /** Of several people at this device, the one whose cards are on show, or were last. */
  get speaker() {
    return this.card.seats[this.state.bottom]?.person;
  }

  start() {
    const { signal } = this;
    const onChange = () => {
      this.#wasAway ||= this.card.has_moves_to_show && (document.hidden || this.link.isCatchingUp);
      this.#follow();
    };
    this.link.addEventListener("change", onChange, { signal });
    document.addEventListener("visibilitychange", () => this.#hurryIfUnseen(), { signal });
    super.start();
  }

  /** @param {number} seat */
  hasStandIn(seat) {
    return Boolean(this.card.seats[seat]?.has_stand_in);
  }

  /** @param {number} seat */
  isHere(seat) {
    return this.link.isReached && Boolean(this.card.seats[seat]?.is_here);
  }

  status() {
    const isWaiting = !this.isBusy && this.state.snapshot.awaits === "elsewhere";
    const { link, card, speaker } = this;
    return isWaiting ? { text: card.status, buttons: nudgeButton(link, card, speaker) } : super.status();
  }

  /** @protected */
  async goOn() {
    if (this.#wasAway && this.state.snapshot.awaits === "bot")
      await this.show(await this.connection.change("catch_up", {}));
    this.#wasAway = false;
    return super.goOn();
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
    if (awaits === "move") this.connection.askNow("think", {}).catch(() => {});
    if (awaits === "handover") sound("turn");
    if (awaits === "elsewhere") this.board.announce(this.card.status);
    this.#follow();
  }

  /** Shows what has come, unless something is being shown: then it is met on the way. */
  #follow() {
    if (this.signal.aborted) return;
    clearTimeout(this.#redraw);
    if (!this.isOpen || this.isBusy) {
      this.#redraw = setTimeout(() => this.board.draw(), REDRAW_MS);
      return;
    }
    const { card, connection } = this;
    // The turn may have come back here with no move, as when a game that seemed over goes on.
    const isOurs = card.waits_for_us && this.state.snapshot.awaits === "elsewhere";
    if (!card.has_moves_to_show && !isOurs) return this.board.draw();
    this.submit(() => connection.change(this.#wasAway ? "catch_up" : "play_bot", {}));
  }

  /** A hidden tab draws no frames, and must still get to its turn in order to signal it. */
  #hurryIfUnseen() {
    if (document.hidden && this.isBusy) this.board.pace.hurry();
  }
}
