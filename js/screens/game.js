/** @import { Screen } from "../types.js" */
import { html } from "lit-html";
import { EngineError } from "../engine/client.js";
import { gameUi } from "../games/index.js";
import { refresh } from "../router.js";
import { Session } from "../session/session.js";
import { readSave, saveText } from "../storage/saves.js";
import { Table } from "../table/table.js";
import { TurnDriver } from "../table/turns.js";
import { closeDialogs } from "../ui/dialog.js";
import { renderProblem, setTitle } from "../ui/page.js";
import { download } from "../ui/share.js";

/**
 * `#/game/ID`: a saved game's table.
 * @type {Screen}
 */
export function gameScreen(host, { parts: [, id = ""] }, leaving) {
  const exportButton = html`<button class="button" @click=${() => download(`cardtable-${id}.json`, saveText(id) ?? "")}>Export this game</button>`;
  const save = readSave(id);
  if (!save) {
    if (saveText(id) === null)
      renderProblem(host, "Game not found", "This game is not saved in this browser.");
    else
      renderProblem(
        host,
        CANNOT_OPEN,
        `It is damaged, or comes from a newer version of Card Table. ${KEPT}`,
        exportButton,
      );
    return;
  }

  const playing = new AbortController();
  leaving.addEventListener("abort", () => playing.abort());
  const session = new Session(save, playing.signal);
  const table = new Table(
    host,
    session,
    gameUi(save.game).createDriver ?? ((table) => new TurnDriver(table)),
  );

  /** @type {(title: string, text: string, actions: unknown) => void} */
  const stop = (title, text, actions) => {
    playing.abort();
    closeDialogs();
    renderProblem(host, title, text, html`${actions}`);
  };
  session.addEventListener("displaced", () =>
    stop(
      "Open in another tab",
      "This game is now being played in another tab or window. Only one can play it at a time.",
      html`<button class="button primary" @click=${refresh}>Play here instead</button>`,
    ),
  );
  table.addEventListener("failed", (event) => {
    const error = /** @type {CustomEvent} */ (event).detail;
    if (error instanceof EngineError && error.kind === "bad") {
      return stop(CANNOT_OPEN, `${error.message} ${KEPT}`, exportButton);
    }
    const report = JSON.stringify({
      ...session.save,
      meta: { ...session.meta, error: String(error?.stack ?? error), build: BUILD },
    });
    stop(
      "Something went wrong",
      "Card Table hit a fault of its own. Your game is saved as it was after the last good move.",
      html`<button class="button primary" @click=${refresh}>Try again</button>
        <button class="button" @click=${() => download(`cardtable-bug-${id}.json`, report)}>Save a bug report</button>`,
    );
  });

  setTitle(session.info.title);
  keepAwake(playing.signal);
  table.start();
}

const CANNOT_OPEN = "This game cannot be opened";
const KEPT = "It has been kept exactly as it is.";

/**
 * Keeps the screen on, where the browser allows it. The lock lapses whenever the tab is hidden.
 * @param {AbortSignal} signal
 */
function keepAwake(signal) {
  async function request() {
    if (document.hidden) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  document.addEventListener("visibilitychange", request, { signal });
  request();
}
