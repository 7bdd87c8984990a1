/** @import { Save, Screen } from "../types.js" */
import { html } from "lit-html";
import { EngineError } from "../engine/client.js";
import { ReplayDriver } from "../replay/driver.js";
import { readGameLink } from "../replay/game-link.js";
import { BadLink } from "../replay/packing.js";
import { refresh, replace } from "../router.js";
import { gameAddress } from "../session/new-game.js";
import { people } from "../session/seats.js";
import { Session } from "../session/session.js";
import { isFinished, readSave } from "../storage/saves.js";
import { Table } from "../table/table.js";
import { closeDialogs } from "../ui/dialog.js";
import { renderPage, renderProblem, setTitle } from "../ui/page.js";
import { gameScreen } from "./game.js";

/**
 * `#/replay/ID`, or `#/replay/ID/review`: a finished game with every card face up.
 * @type {Screen}
 */
export function replayScreen(host, route, leaving) {
  const [, id = "", mode] = route.parts;
  const save = readSave(id);
  // The game's own screen says why a save is missing or unusable.
  if (!save) return gameScreen(host, route, leaving);
  // Its hands are still secret.
  if (!isFinished(save)) return replace(gameAddress(save));
  showReplay(host, save, leaving, mode === "review");
}

/**
 * `#/watch/DATA`: the replay of a game that came in a link. Nothing is stored.
 * @type {Screen}
 */
export async function watchScreen(host, { parts: [, packed = ""] }, leaving) {
  renderPage(host, "Replay", html`<p class="panel">Opening the link…</p>`);
  try {
    const save = await readGameLink(packed);
    if (!leaving.aborted) showReplay(host, save, leaving, false);
  } catch (error) {
    if (leaving.aborted) return;
    if (error instanceof BadLink) renderProblem(host, "This link does not work", error.message);
    else showFault(host, error);
  }
}

/**
 * @param {HTMLElement} host
 * @param {Save} save
 * @param {AbortSignal} leaving
 * @param {boolean} opensReview
 */
function showReplay(host, save, leaving, opensReview) {
  const watching = new AbortController();
  leaving.addEventListener("abort", () => watching.abort());
  const viewer = { seat: people(save.meta.seats)[0] ?? 0, all: true };
  const session = new Session(save, watching.signal, { stored: false, viewer });
  const table = new Table(host, session, (table) => new ReplayDriver(table, { opensReview }));
  table.addEventListener("failed", (event) => {
    watching.abort();
    closeDialogs();
    showFault(host, /** @type {CustomEvent} */ (event).detail);
  });
  setTitle(`Replay of ${session.info.title}`);
  table.start();
}

/**
 * @param {HTMLElement} host
 * @param {unknown} error
 */
function showFault(host, error) {
  const isRefusal = error instanceof EngineError && error.kind === "bad";
  if (!isRefusal) console.error(error);
  renderProblem(
    host,
    "This game cannot be replayed",
    `${isRefusal ? error.message : "Card Table hit a fault of its own."} Nothing has been changed.`,
    isRefusal ? undefined : html`<button class="button primary" @click=${refresh}>Try again</button>`,
  );
}
