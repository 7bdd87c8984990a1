/** @import { Session } from "../../session/session.js" */
import { levelNumber, PACING, termsOf } from "./terms.js";

/**
 * @typedef {object} Tally What the engine, having no clock, cannot know about one game.
 * @property {number} round
 * @property {number} elapsed_ms
 * @property {number[][]} reactions For each seat, how long each pile that it covered had been open.
 * @property {number[]} wrong
 * @property {Outcome} [outcome] Set once, when the game has ended.
 *
 * @typedef {object} Outcome
 * @property {number} [level] The level that was played.
 * @property {number} [wait_ms] The parent's wait that was played.
 * @property {string[]} records The personal bests that it set.
 */

/** @param {unknown} list */
const isNumbers = (list) => Array.isArray(list) && list.every(Number.isFinite);

/** What a match keeps in its save's `extra`: its terms, the level it has reached and this game's tally. */
export class Notes {
  /** @type {Tally | undefined} */
  #tally;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const botSeat = session.meta.seats.findIndex(({ bot }) => bot);
    this.botSeat = botSeat < 0 ? undefined : botSeat;
    const kept = session.meta.extra?.tally;
    const isSound =
      Number.isFinite(kept?.elapsed_ms) &&
      [0, 1].every((seat) => isNumbers(kept.reactions?.[seat]) && Number.isFinite(kept.wrong?.[seat])) &&
      (!kept.outcome || Array.isArray(kept.outcome.records));
    if (isSound) this.#tally = structuredClone(kept);
  }

  get terms() {
    return termsOf(this.session.meta.extra, this.botSeat !== undefined);
  }

  /** The bot at the level it has reached, if there is one. */
  get bot() {
    const { seats, extra } = this.session.meta;
    const { bot } = seats[this.botSeat ?? 0];
    const reached = extra?.level;
    const hasMoved = Number.isInteger(reached) && reached - 1 in PACING.spotting_ms;
    return bot && { seed: bot.seed, level: hasMoved ? String(reached) : bot.level };
  }

  get level() {
    return this.bot && levelNumber(this.bot.level);
  }

  /** Changed in place, and stored by `keep`. */
  get tally() {
    const round = this.session.snapshot?.view.round ?? 1;
    if (this.#tally?.round !== round)
      this.#tally = { round, elapsed_ms: 0, reactions: [[], []], wrong: [0, 0] };
    return this.#tally;
  }

  /** @param {Record<string, unknown>} [changes] */
  keep(changes) {
    this.session.changeMeta({ extra: { ...this.session.meta.extra, ...changes, tally: this.tally } });
  }
}

/** @param {number[]} numbers */
export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return sorted.length ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : undefined;
}
