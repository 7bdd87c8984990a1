/** What follows from a finished game: personal bests, and the next level or wait. */
/** @import { Table } from "../../table/table.js" */
/** @import { Notes } from "./notes.js" */
import { soloSetup } from "../../session/new-game.js";
import { lastSetup, rememberSetup } from "../../storage/setups.js";
import { recordBests } from "./bests.js";
import { median } from "./notes.js";
import { levelName, withBotAt } from "./terms.js";

/** A median of fewer covers than this is luck. */
const FEWEST_COVERS = 8;

/**
 * Does nothing if it has been done before, as when a finished game is opened again, or for an
 * imported record, which has no tally.
 * @param {Table} table
 * @param {Notes} notes
 */
export async function settleOutcome(table, notes) {
  const { session } = table;
  const { tally, terms, level } = notes;
  const wasPlayedHere = tally.reactions.flat().length > 0;
  if (tally.outcome || !wasPlayedHere) return;
  const isFollowed = terms.follow && !terms.practice;
  /** @type {{level?: number, wait_ms?: number}} */
  const next = {};
  if (isFollowed) next.level = await session.query("next_level", { level: String(level) }, table.bottom);
  if (terms.family) next.wait_ms = await session.query("next_wait", { wait_ms: terms.wait_ms }, terms.parent);

  const reactions = tally.reactions[table.bottom];
  const hasWon = table.view.hand_sizes[table.bottom] === 0;
  const marks = {
    time: hasWon && !session.save.position ? tally.elapsed_ms : undefined,
    reaction: reactions.length >= FEWEST_COVERS ? median(reactions) : undefined,
    level: hasWon ? level : undefined,
  };
  tally.outcome = {
    level,
    wait_ms: terms.wait_ms,
    records: level && !session.meta.assisted ? recordBests(marks) : [],
  };
  carryForward(table, notes, next);
}

/**
 * Keeps a level or a wait for the rest of the match, a rematch and the next set-up.
 * @param {Table} table
 * @param {Notes} notes
 * @param {{level?: number, wait_ms?: number}} next
 */
export function carryForward({ info, session }, notes, next) {
  notes.keep(next);
  // Someone else chose the level of a link or a daily deal.
  if (session.meta.link || session.meta.daily) return;
  const setup = lastSetup(info) ?? soloSetup(info);
  if (next.level !== undefined)
    rememberSetup({ ...setup, seats: withBotAt(setup.seats, levelName(next.level)) });
  if (next.wait_ms !== undefined)
    rememberSetup({ ...setup, extra: { ...setup.extra, wait_ms: next.wait_ms } });
}
