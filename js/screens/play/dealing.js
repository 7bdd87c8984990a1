/** The addresses that have the engine deal a game, and then give way to its table. */
/** @import { NewTable, Save } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Screen } from "../../ui/types.js" */
import { storedDeals } from "../../connection/device.js";
import { gameAddress, goToNewGame } from "../../connection/new-game.js";
import { ask } from "../../engine/asking.js";
import { findGame, gameInfo } from "../../engine/games.js";
import { allListings } from "../../store/saves.js";
import { remembered } from "../../store/setups.js";
import { findTableGame, ownName } from "../../store/tables.js";
import { notFoundScreen, renderWaiting } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { renderFailure } from "../common/failure.js";

/**
 * @param {HTMLElement} host
 * @param {GameInfo} info
 * @param {Promise<Save | NewTable>} dealing
 * @param {string} [refusalTitle]
 */
export async function waitForDeal(host, info, dealing, refusalTitle = msg("This game cannot be dealt")) {
  renderWaiting(host, info.title);
  await goToNewGame(dealing, replace).catch((error) => renderFailure(host, refusalTitle, error));
}

/**
 * `#/new/GAME`: a fresh deal with the last set-up.
 * @type {Screen}
 */
export function newGameScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const dealing = ask("start_as_last", { game: info.name, remembered: remembered(info.name) });
  return waitForDeal(host, info, dealing);
}

/**
 * `#/zandari?seed=picnic`: resumes the latest unfinished game started from this link, or starts one.
 * @type {Screen}
 */
export function dealLinkScreen(host, { parts: [game], query }) {
  query.sort();
  const link = `${game}?${query}`;
  const begun = allListings().find((listing) => listing.link === link && !listing.is_finished);
  const id = begun?.id ?? findTableGame("links", link)?.game;
  if (id) return replace(gameAddress(id));
  const request = { game, query: Object.fromEntries(query), link, name: ownName() };
  const dealing = storedDeals().then((stored) => ask("start_link", { ...request, stored }));
  return waitForDeal(host, gameInfo(game), dealing, msg("This link does not work"));
}
