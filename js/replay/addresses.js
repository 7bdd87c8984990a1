/** @import { Save } from "../types.js" */
import { gameInfo, rulesQuery } from "../catalogue.js";
import { address } from "../router.js";
import { people } from "../session/seats.js";

/** @param {Save} save */
export const replayAddress = (save) => address(`replay/${save.meta.id}`);

/** @param {Save} save */
export const reviewAddress = (save) => address(`replay/${save.meta.id}/review`);

/**
 * The deal link that gives a visitor this game's cards, seat, rules and opponent.
 * @param {Save} save
 */
export function dealAddress({ game, players, seed, rules, meta: { seats } }) {
  const seat = people(seats)[0] ?? 0;
  const level = [...seats.slice(seat), ...seats].find(({ bot }) => bot)?.bot?.level ?? "normal";
  return address(game, {
    players: String(players),
    seed: seed ?? "",
    ...(seat ? { seat: String(seat) } : {}),
    ...(level === "normal" ? {} : { level }),
    ...rulesQuery(gameInfo(game), rules),
  });
}
