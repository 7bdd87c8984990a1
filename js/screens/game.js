/** @import { Screen } from "../types.js" */
import { html } from "lit-html";
import { EngineError } from "../engine/client.js";
import { gameUi } from "../games/index.js";
import { refresh } from "../router.js";
import { Session } from "../session/session.js";
import { recordResult } from "../stats/recording.js";
import { refusalInWords } from "../storage/backup-games.js";
import { readSave, saveText } from "../storage/saves.js";
import { Table } from "../table/table.js";
import { TurnDriver } from "../table/turns.js";
import { closeDialogs } from "../ui/dialog.js";
import { renderProblem, setTitle } from "../ui/page.js";
import { download } from "../ui/share.js";
import { askToPersist, renderUnopenable } from "./keeping.js";

/**
 * `#/game/ID`: a saved game's table.
 * @type {Screen}
 */
export function gameScreen(host, { parts: [, id = ""] }, leaving) {
  const save = readSave(id);
  if (!save) {
    if (saveText(id) === null)
      renderProblem(host, "Game not found", "This game is not saved in this browser.");
    else renderUnopenable(host, id);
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

  const leave = () => {
    playing.abort();
    closeDialogs();
  };
  /** @type {(title: string, text: string, actions: unknown) => void} */
  const stop = (title, text, actions) => {
    leave();
    renderProblem(host, title, text, html`${actions}`);
  };
  session.addEventListener("outdated", refresh, { signal: playing.signal });
  session.addEventListener("finished", () => recordResult(session.save));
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
      leave();
      return renderUnopenable(host, id, refusalInWords(error));
    }
    const report = JSON.stringify({
      ...session.save,
      meta: { ...session.meta, error: String(error?.stack ?? error), build: BUILD },
    });
    // If a waiting move caused the fault, it would cause it again at every visit.
    const { queued, staged } = session.meta;
    if (queued || staged) session.changeMeta({ queued: undefined, staged: undefined });
    stop(
      "Something went wrong",
      "Card Table hit a fault of its own. Your game is saved as it was after the last good move.",
      html`<button class="button primary" @click=${refresh}>Try again</button>
        <button class="button" @click=${() => download(`cardtable-bug-${id}.json`, report)}>Save a bug report</button>`,
    );
  });

  setTitle(session.info.title);
  askToPersist();
  keepAwake(playing.signal);
  table.start();
}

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
