/** @import { GameInfo, GameRecord, Meta, Save, Setup } from "../types.js" */
import { completeRules } from "../catalogue.js";
import { gameUi } from "../games/index.js";
import { address, go } from "../router.js";
import { allSaves, FORMAT, randomId, writeSave } from "../storage/saves.js";
import { defaultName } from "./seats.js";

/**
 * One person against bots, under the default rules.
 * @param {GameInfo} info
 * @param {{players?: number, seat?: number, level?: string}} [seating]
 * @returns {Setup}
 */
export function soloSetup(info, { players = info.default_players, seat = 0, level = "normal" } = {}) {
  return {
    game: info.name,
    rules: completeRules(info),
    seats: Array.from({ length: players }, (_, index) => ({
      name: "",
      level: index === seat ? null : level,
    })),
    open_hands: false,
    extra: {},
  };
}

/**
 * The set-up with which a save was started.
 * @param {Save} save
 * @returns {Setup}
 */
export const setupOf = ({ game, rules, meta }) => ({
  game,
  rules,
  seats: meta.seats.map(({ name, bot }) => ({ name, level: bot?.level ?? null })),
  open_hands: Boolean(meta.open_hands),
  extra: meta.extra ?? {},
});

/**
 * A save for a new game, not yet stored. The engine deals when it is first opened.
 * @param {Setup} setup
 * @param {Partial<GameRecord>} [record] Such as a seed or a position.
 * @param {Partial<Meta>} [meta]
 * @returns {Save}
 */
export function newSave(setup, record = {}, meta = {}) {
  const now = new Date().toISOString();
  const seats = setup.seats.map(({ name, level }, index) => ({
    name: name.trim() || defaultName(setup.seats, index),
    ...(level === null ? {} : { bot: { level, seed: randomId() } }),
  }));
  return {
    format: FORMAT,
    game: setup.game,
    players: seats.length,
    seed: null,
    rules: setup.rules,
    moves: [],
    ...record,
    meta: {
      id: randomId(),
      version: 1,
      seats,
      created: now,
      updated: now,
      assisted: false,
      open_hands: setup.open_hands,
      extra: structuredClone(setup.extra),
      ...meta,
    },
  };
}

/** @param {Save} save */
export const gameAddress = (save) => address(`game/${save.meta.id}`);

/**
 * Stores a new save and goes to its table. A deal that has been played here before counts as assisted.
 * @param {Save} save
 * @param {(hash: string) => void} [navigate]
 */
export function sitDown(save, navigate = go) {
  const isSeen = allSaves().some(
    ({ game, seed, moves }) => game === save.game && seed === save.seed && moves.length,
  );
  writeSave(isSeen ? { ...save, meta: { ...save.meta, assisted: true } } : save);
  navigate(gameAddress(save));
}

/**
 * Starts a game from a set-up that the player chose, with a fresh deal.
 * @param {Setup} setup
 * @param {(hash: string) => void} [navigate]
 */
export function startGame(setup, navigate) {
  sitDown(newSave(gameUi(setup.game).prepare?.(setup) ?? setup), navigate);
}
