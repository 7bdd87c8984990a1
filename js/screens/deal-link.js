/** @import { Rules, Screen } from "../types.js" */
import { html } from "lit-html";
import { gameInfo } from "../catalogue.js";
import { EngineError, engine } from "../engine/client.js";
import { replace } from "../router.js";
import { gameAddress, newSave, sitDown, soloSetup } from "../session/new-game.js";
import { allSaves, isFinished } from "../storage/saves.js";
import { renderPage, renderProblem } from "../ui/page.js";

/** @typedef {{players: number, seat: number, level: string, seed: string | null, rules: Rules}} LinkedSetup */

/**
 * Has the engine read a link's query. If it refuses, the host says why.
 * @param {HTMLElement} host
 * @param {string} game
 * @param {URLSearchParams} query
 * @returns {Promise<LinkedSetup | undefined>}
 */
export async function readLink(host, game, query) {
  renderPage(host, gameInfo(game).title, html`<p class="panel">Opening the link…</p>`);
  try {
    return await engine.call("read_link", { game, query: Object.fromEntries(query) });
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    renderProblem(host, "This link does not work", `Something in it is wrong. ${error.message}`);
    return undefined;
  }
}

/**
 * `#/zandari?seed=picnic`: resumes the latest unfinished game started from this link, or starts one.
 * @type {Screen}
 */
export async function dealLinkScreen(host, { parts: [game], query }, leaving) {
  query.sort();
  const link = `${game}?${query}`;
  const begun = allSaves().find((save) => save.meta.link === link && !isFinished(save));
  if (begun) return replace(gameAddress(begun));
  const linked = await readLink(host, game, query);
  if (!linked || leaving.aborted) return;
  const setup = { ...soloSetup(gameInfo(game), linked), rules: linked.rules };
  sitDown(newSave(setup, { seed: linked.seed }, { link }), replace);
}
