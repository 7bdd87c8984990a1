/** A finished game in a link: its record, with the seats as its only `meta`. */
/** @import { GameRecord, Save, Setup } from "../types.js" */
import { EngineError, engine } from "../engine/client.js";
import { address } from "../router.js";
import { newSave } from "../session/new-game.js";
import { LONGEST_NAME } from "../session/seats.js";
import { BadLink, DAMAGED, pack, unpack } from "./packing.js";

/** @param {Save} save */
export async function watchAddress({ meta, ...record }) {
  // Whoever opens the link is not the "You" who played.
  const seats = meta.seats.map(({ name, bot }) => ({
    name: name === "You" ? "Friend" : name,
    level: bot?.level ?? null,
  }));
  return address(`watch/${await pack(JSON.stringify({ ...record, meta: { seats } }))}`);
}

/**
 * The game in a link, checked by the engine, as a save that is not stored.
 * @param {string} packed
 * @returns {Promise<Save>} Rejects with a BadLink if it is refused.
 */
export async function readGameLink(packed) {
  const { recordText, seats: givenSeats } = split(await unpack(packed));
  try {
    const { record, snapshot } = await engine.call("verify", { record: recordText });
    if (!snapshot.view.winners.length) throw new BadLink("The game in it is not finished.");
    const seats = await checkedSeats(record, givenSeats);
    return newSave({ game: record.game, rules: record.rules, seats, open_hands: false, extra: {} }, record);
  } catch (error) {
    if (!(error instanceof EngineError && error.kind === "bad")) throw error;
    throw new BadLink(`Something in it is wrong. ${error.message}`);
  }
}

/**
 * The record stays text, so that the engine applies its limits before building anything from it.
 * @param {string} text
 */
function split(text) {
  try {
    const { meta, ...record } = JSON.parse(text);
    return { recordText: JSON.stringify(record), seats: meta?.seats };
  } catch {
    throw new BadLink(DAMAGED);
  }
}

/**
 * @param {GameRecord} record
 * @param {any} given
 * @returns {Promise<Setup["seats"]>}
 */
async function checkedSeats({ game, players }, given) {
  const seats = Array.from({ length: players }, (_, index) => {
    const { name, level } = given?.[index] ?? {};
    return {
      name: typeof name === "string" ? name.slice(0, LONGEST_NAME) : "",
      level: typeof level === "string" ? level : null,
    };
  });
  for (const seat of seats)
    if (seat.level !== null)
      seat.level = (await engine.call("read_link", { game, query: { level: seat.level } })).level;
  return seats;
}
