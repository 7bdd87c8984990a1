/** @import { Change, DraftState, Form } from "../../engine/bridge.js" */
/** @typedef {Omit<import("../../engine/bridge.js").Answer, "store">} Answer */

/** Takes a form's changes to the engine in order. Until one is answered, its control shows what was asked. */
export class ChangeQueue {
  /** @type {Form | undefined} */
  form;
  /** @type {Answer["confirmation"]} Of the latest change. */
  confirmation = null;
  /** @type {Change[]} */
  pending = [];
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();
  #ask;
  #draw;

  /**
   * @param {(draft: DraftState | null, change: Change) => Promise<Answer>} ask
   * @param {() => void} draw
   */
  constructor(ask, draw) {
    this.#ask = ask;
    this.#draw = draw;
  }

  /** @param {Change} change If it is refused, the form stays as it was and later changes go on. */
  send(change) {
    this.pending.push(change);
    const answered = this.#latest.then(async () => {
      try {
        const answer = await this.#ask(this.form?.draft ?? null, change);
        this.form = answer.form;
        // A table's form is opened again whenever the table changes, which is nothing that the player did.
        if (change.kind !== "open") this.confirmation = answer.confirmation;
        return answer;
      } finally {
        this.pending.shift();
        this.#draw();
      }
    });
    this.#latest = answered.catch(() => {});
    this.#draw();
    return answered;
  }

  /** Waits until every change has been answered. */
  async settled() {
    while (this.pending.length) await this.#latest;
  }

  /**
   * The value for a control to show.
   * @template T
   * @param {Omit<Change, "value">} control
   * @param {T} answered The form's.
   * @returns {T}
   */
  shown({ kind, key }, answered) {
    const asked = this.pending.findLast((change) => change.kind === kind && change.key === key);
    return asked ? asked.value : answered;
  }
}
