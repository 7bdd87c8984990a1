/** @import { Save, Seat } from "../types.js" */
/** @import { Result } from "../storage/results.js" */
import { people } from "../session/seats.js";
import { mergeResults } from "../storage/results.js";

/**
 * The level that all these bots share, or "mixed".
 * @param {Seat[]} bots
 */
function commonLevel(bots) {
  const [level, ...others] = new Set(bots.map(({ bot }) => bot?.level));
  return level && !others.length ? level : "mixed";
}

/**
 * Adds a finished game to the statistics, once.
 * @param {Save} save
 */
export function recordResult({ game, meta }) {
  if (!meta.summary) return;
  const { sides, scores, winners } = meta.summary;
  const persons = people(meta.seats);
  const ownSides = sides.flatMap((seats, side) =>
    seats.some((seat) => persons.includes(seat)) ? [side] : [],
  );
  const isAgainstBots = ownSides.length === 1;
  const side = isAgainstBots ? ownSides[0] : winners[0];
  const opponents = meta.seats.filter((_, seat) => !sides[side].includes(seat));
  const win = winners.length > 1 ? "shared" : "won";
  /** @type {Result} */
  const result = {
    id: meta.id,
    game,
    finished: meta.updated,
    level: isAgainstBots ? commonLevel(opponents) : "people",
    outcome: isAgainstBots ? (winners.includes(side) ? win : "lost") : "played",
    score: scores[side],
    against: Math.max(...scores.filter((_, other) => other !== side)),
    seconds: meta.played_ms === undefined ? null : Math.round(meta.played_ms / 100) / 10,
    assisted: Boolean(meta.assisted),
    daily: meta.daily,
  };
  mergeResults([result]);
}
