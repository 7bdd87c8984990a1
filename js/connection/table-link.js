/** @import { PlaceFacts, Save, SharedFacts, Snapshot, TableMeta } from "../engine/bridge.js" */
/** @import { Mailbox } from "../post/mailbox.js" */
/** @import { Connection } from "./connection.js" */
import { isFinished } from "../store/saves.js";
import { isUnsent, markUnsent } from "../store/tables.js";
import { people } from "../ui/seats.js";
import { Disconnected } from "./connection.js";
import { openMailbox, relays } from "./relays.js";

/** How long a bot is left to the device whose move it follows. */
const BOT_GRACE_MS = 3000;
/** A trouble that passes sooner than this is not worth a word. */
const TROUBLE_MS = 2000;

/**
 * @typedef {"off" | "offline" | "offline-unsent" | "unsent" | ""} Trouble
 * @typedef {PlaceFacts["allows"][number]} NoteKind
 * @typedef {{trouble: Trouble, hasListened: boolean}} LinkStatus
 */

/** @param {Snapshot} snapshot */
export const sharedFacts = (snapshot) => /** @type {SharedFacts} */ (snapshot.extra);

/** @param {Save} save */
export const tableOf = (save) => /** @type {TableMeta} */ (save.meta.table);

/**
 * Whether a save gives this device any reason to call a relay.
 * @param {Save} save
 */
export const isGoing = (save) => Boolean(save.meta.table) && (!isFinished(save) || isUnsent(save));

/**
 * Carries letters between a shared table's session and its relays, and plays the bots that fall to this device.
 * It hears of a change only once that is stored. Fires `change` when its status does.
 */
export class TableLink extends EventTarget {
  /** @type {LinkStatus} */
  status = { trouble: "", hasListened: false };
  #connection;
  #onFault;
  /** @type {Mailbox | undefined} */
  #mailbox;
  #isUnreachable = false;
  #isReading = false;
  #isAdvancing = false;
  /** @type {string | undefined} The session's latest, once it is open. */
  #digest;
  /** @type {Promise<unknown>} */
  #opened;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #botTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #troubleTimer;

  /**
   * @param {Connection} connection Not open yet.
   * @param {Save} save
   * @param {(error: unknown) => void} onFault
   */
  constructor(connection, save, onFault) {
    super();
    this.#connection = connection;
    this.#onFault = onFault;
    this.#opened = new Promise((resolve) => connection.addEventListener("update", resolve));
    if (!isGoing(save)) return;
    connection.addEventListener("update", () => this.#onUpdate());
    this.#call(tableOf(save));
  }

  /** @param {TableMeta} table */
  async #call(table) {
    const correspondent = { read: this.#read.bind(this), onChange: () => this.#review() };
    const onUnreachable = () => {
      this.#isUnreachable = true;
      this.#review();
    };
    this.#mailbox = await openMailbox(table, correspondent, onUnreachable, this.#connection.signal);
    this.#send(true);
  }

  /**
   * @param {string} letter
   * @param {number} sent_at
   */
  async #read(letter, sent_at) {
    await this.#opened;
    const digest = await this.#guarded(async () => {
      const { digest, update } = await this.#connection.ask("receive", { letter, sent_at });
      this.#isReading = true;
      this.#connection.accept(update);
      return digest;
    });
    return digest ?? null;
  }

  #onUpdate() {
    const { save, snapshot, keeper, signal } = this.#connection;
    const { digest, bots_due, phase } = sharedFacts(/** @type {Snapshot} */ (snapshot));
    const isOwnNews = !this.#isReading;
    if (keeper && isOwnNews && this.#digest && digest !== this.#digest) markUnsent(save, true);
    if (signal.aborted) return;
    [this.#digest, this.#isReading] = [digest, false];
    this.#send(isOwnNews || isUnsent(save));

    clearTimeout(this.#botTimer);
    if (phase !== "playing") return;
    if (bots_due === "now") this.#advance();
    if (bots_due === "soon") this.#botTimer = setTimeout(() => this.#advance(), BOT_GRACE_MS);
  }

  /** @param {boolean} isUrgent */
  #send(isUrgent) {
    const connection = this.#connection;
    // Someone who is only looking at a table sends nothing.
    if (this.#digest && (connection.keeper || people(connection.save.meta.seats).length))
      this.#mailbox?.send(tableOf(connection.save).state, this.#digest, isUrgent);
    this.#review();
  }

  async #advance() {
    if (this.#isAdvancing) return;
    this.#isAdvancing = true;
    await this.#guarded(async () => {
      const update = await this.#connection.ask("advance", {});
      this.#isAdvancing = false;
      this.#connection.accept(update);
    });
  }

  #review() {
    if (this.#connection.signal.aborted) return;
    if (this.#mailbox?.isDelivered) markUnsent(this.#connection.save, false);
    if (this.#mailbox?.isReached) this.#change({ hasListened: true });
    if (this.#trouble && !this.status.trouble) {
      this.#troubleTimer ??= setTimeout(() => this.#change({ trouble: this.#trouble }), TROUBLE_MS);
      return;
    }
    clearTimeout(this.#troubleTimer);
    this.#troubleTimer = undefined;
    this.#change({ trouble: this.#trouble });
  }

  /** @param {Partial<LinkStatus>} changes */
  #change(changes) {
    const before = JSON.stringify(this.status);
    this.status = { ...this.status, ...changes };
    if (JSON.stringify(this.status) !== before) this.dispatchEvent(new Event("change"));
  }

  /** @returns {Trouble} */
  get #trouble() {
    const mailbox = this.#mailbox;
    const isOwed = Boolean(this.#digest) && isUnsent(this.#connection.save);
    if (!mailbox && relays.status.isOff) return "off";
    if (mailbox ? !mailbox.isReached && !mailbox.isCalling : this.#isUnreachable)
      return isOwed ? "offline-unsent" : "offline";
    return isOwed ? "unsent" : "";
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #guarded(work) {
    return work().catch((error) => void (error instanceof Disconnected || this.#onFault(error)));
  }
}
