/** @import { GameCard, Meta, Save, Update } from "../engine/bridge.js" */
/** @import { Keeper } from "../connection/keeper.js" */
/** @import { Loss } from "../store/claim.js" */
/** @import { TableLink } from "./link.js" */
import { Connection } from "../connection/connection.js";
import { surveySaves } from "../connection/device.js";
import { engine } from "../engine/client.js";
import { Claim } from "../store/claim.js";
import { readSave, saves, writeSave } from "../store/saves.js";
import { pause } from "./waiting.js";

/** The others see a turn only with the bots' moves after it, so those may go ahead of its showing here. */
const BOTS_FIRST_MS = 80;
/** The engine replays the whole game for its result, so the last moves start to show first. */
const LAST_MOVES_FIRST_MS = 300;

/**
 * Keeps a table's game: its moves go into the table's pages, and once it is over it is a save like any other.
 * @implements {Keeper}
 */
export class TableKeeper {
  /** @type {Save} Until the game is over, it has no seed and no moves. */
  save;
  /** @type {Keeper["cachedView"]} */
  cachedView;
  /** @type {Keeper["resultRecorded"]} */
  resultRecorded;
  #link;
  #card;
  #claim;

  /**
   * @param {TableLink} link
   * @param {GameCard} card A view that was cached under another seating is not shown.
   * @param {AbortSignal} signal
   * @param {(loss: Loss) => void} onLost
   */
  constructor(link, card, signal, onLost) {
    this.#link = link;
    this.#card = card;
    const cached = saves.view(`seat.${card.id}`);
    const { save = { meta: {} }, snapshot } = cached?.seating === card.seating ? cached : {};
    [this.save, this.cachedView] = [save, snapshot];
    this.#claim = new Claim(`seat.${card.id}`, signal, onLost);
  }

  /** @param {AbortSignal} signal */
  connect(signal) {
    /** @param {Connection} connection */
    const opening = async ({ id, sequence, isOpen, snapshot }) => {
      const [{ code }, { id: game }] = [this.#link, this.#card];
      await this.#link.call("look_at_table", {});
      const uncovered = isOpen && snapshot?.awaits === "move";
      return this.call("open_table_game", { id, sequence, code, game, uncovered });
    };
    return new Connection(signal, opening, this);
  }

  /** @type {typeof engine.call} The table's part is stored even if the game has been left meanwhile. */
  async call(op, args) {
    /** @type {any} */
    const reply = await engine.call(op, args);
    if (reply?.table) this.#link.accept(reply.table);
    if (op === "play" && reply.table.view.chores === "now")
      await Promise.race([this.#link.once("do_chores", { are_overdue: false }), pause(BOTS_FIRST_MS)]);
    return reply;
  }

  /** @param {Update} update */
  keep({ save, listing, snapshot, covered }) {
    const { queued, staged } = this.save.meta;
    const hasMoved = snapshot.view.moves.length !== this.cachedView?.view.moves.length;
    this.save = hasMoved ? save : { ...save, meta: { ...save.meta, queued, staged } };
    this.cachedView = covered ?? snapshot;
    if (listing && String(readSave(listing.id)?.moves) !== String(save.moves) && !this.resultRecorded) {
      writeSave(save);
      this.resultRecorded = pause(LAST_MOVES_FIRST_MS).then(surveySaves).catch(console.error);
    }
    return this.#cache();
  }

  /** @param {Pick<Meta, "queued" | "staged">} unplayed */
  note(unplayed) {
    this.save = { ...this.save, meta: { ...this.save.meta, ...unplayed } };
    this.#cache();
  }

  #cache() {
    const { save, cachedView: snapshot } = this;
    const { id, seating } = this.#card;
    const isOurs = this.#claim.check();
    if (isOurs) saves.writeView(`seat.${id}`, save.seed ? undefined : { seating, save, snapshot });
    return isOurs;
  }
}
