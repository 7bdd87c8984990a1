/** @import { Notes } from "./notes.js" */
import { PACING } from "./terms.js";

/** @typedef {{why: "wrong" | "early", from: number, until: number}} Hold Why a player is being kept waiting. */

/** The clock's share of the rules: when each card came into view, and who must wait. */
export class Referee {
  /** @type {(Hold | undefined)[]} */
  #holds = [];
  /** @type {Map<number | null, number>} When each move since the cards were turned up came into view. */
  #seenAt = new Map();
  /** @type {Map<number, number>} When each pile's latest card landed. */
  #landedAt = new Map();
  #turnedUpAt = 0;
  /** @type {number | undefined} How far the game's time has been counted; undefined while it is stopped. */
  #countedTo;

  /** @param {Notes} notes */
  constructor(notes) {
    this.notes = notes;
  }

  /** All eight cards have just come into view, so every delay runs from now. */
  turnUp() {
    this.countTime();
    this.#turnedUpAt = this.#countedTo = performance.now();
    this.#seenAt.clear();
    this.#landedAt.clear();
    this.#holds = [];
  }

  countTime() {
    if (this.#countedTo === undefined) return;
    const now = performance.now();
    this.notes.tally.elapsed_ms += Math.round(now - this.#countedTo);
    this.#countedTo = now;
  }

  stopClock() {
    this.countTime();
    this.#countedTo = undefined;
    this.#holds = [];
  }

  /** @param {number | null} index Among this game's moves. */
  seenAt(index) {
    return this.#seenAt.get(index) ?? this.#turnedUpAt;
  }

  /**
   * @param {number} index The cover's index among this game's moves.
   * @param {number} pile
   * @param {number} flightMs How long its card takes to land.
   */
  covered(index, pile, flightMs) {
    const landing = performance.now() + flightMs;
    this.#seenAt.set(index, landing);
    this.#landedAt.set(pile, landing);
  }

  /**
   * Whether a tap on this pile now was meant for the card that has just been covered.
   * @param {number} pile
   */
  isJustCovered(pile) {
    return performance.now() < (this.#landedAt.get(pile) ?? -Infinity) + PACING.grace_ms;
  }

  /**
   * How long a new match takes to count for this seat.
   * @param {number} seat
   */
  waitMs(seat) {
    const { family, parent, wait_ms } = this.notes.terms;
    return family && seat === parent ? wait_ms : 0;
  }

  /**
   * @param {number} seat
   * @param {number} [time]
   */
  holdOn(seat, time = performance.now()) {
    const hold = this.#holds[seat];
    return hold && time < hold.until ? hold : undefined;
  }

  /**
   * Holds back a tap on an open pile if its match does not count for this seat yet.
   * @param {number} seat
   * @param {number} openedBy
   * @param {number} time
   */
  holdIfEarly(seat, openedBy, time) {
    const until = this.seenAt(openedBy) + this.waitMs(seat);
    if (!this.waitMs(seat) || time >= until) return undefined;
    this.#holds[seat] = { why: "early", from: time, until };
    return this.#holds[seat];
  }

  /**
   * Counts a wrong tap and locks its player out, unless they are a child or only practising.
   * @param {number} seat
   * @param {number} lockoutMs
   */
  punish(seat, lockoutMs) {
    const { family, parent, practice } = this.notes.terms;
    this.notes.tally.wrong[seat]++;
    if (practice || (family && seat !== parent) || !lockoutMs) return undefined;
    const from = performance.now();
    this.#holds[seat] = { why: "wrong", from, until: from + lockoutMs };
    return this.#holds[seat];
  }
}
