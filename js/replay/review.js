/** @import { Advice, Save } from "../types.js" */
import { people } from "../session/seats.js";
import { Session } from "../session/session.js";

const MOST_PER_PERSON = 5;

/**
 * @typedef {object} Moment A decision that the coach would have made differently.
 * @property {number} moveCount How many moves came before it.
 * @property {number} seat
 * @property {number} round
 * @property {number} cost In the game's own points.
 * @property {string} played
 * @property {Advice} better
 */

/** The coach's look at each decision that people made in a game. It can be stopped and taken up again. */
export class Review {
  /** How many of the decisions have been looked at. */
  done = 0;
  /** @type {Moment[]} */
  #found = [];

  /** @param {Save} save */
  constructor(save) {
    this.save = save;
    const persons = people(save.meta.seats);
    this.decisions = save.moves.flatMap(([seat, move], moveCount) =>
      persons.includes(seat) && move !== "deal" ? [{ seat, moveCount }] : [],
    );
  }

  get isComplete() {
    return this.done === this.decisions.length;
  }

  /** Each person's costliest decisions so far, the worst first. */
  get moments() {
    const worstFirst = this.#found.toSorted((a, b) => b.cost - a.cost);
    return people(this.save.meta.seats).flatMap((person) =>
      worstFirst.filter(({ seat }) => seat === person).slice(0, MOST_PER_PERSON),
    );
  }

  /**
   * Asks about one decision at a time, so that the player's own requests never wait for more than one.
   * @param {AbortSignal} signal Stops it, with a SessionEnded.
   * @param {() => void} onProgress
   */
  async run(signal, onProgress) {
    if (this.isComplete) return;
    // A copy of its own in the engine, so that the replay stays where it is.
    const copy = { ...this.save, meta: { ...this.save.meta, id: `review.${this.save.meta.id}` } };
    const session = new Session(copy, signal, { stored: false });
    await session.open();
    for (const { seat, moveCount } of this.decisions.slice(this.done)) {
      const verdict = await session.ask("review", { move_count: moveCount });
      if (verdict) this.#found.push({ ...verdict, seat, moveCount });
      this.done++;
      onProgress();
    }
  }
}

/** @type {Review | undefined} */
let latest;

/**
 * The review of a game. The latest is kept, for someone who tries a move again and comes back.
 * @param {Save} save
 */
export function reviewOf(save) {
  if (latest?.save.meta.id !== save.meta.id) latest = new Review(save);
  return latest;
}
