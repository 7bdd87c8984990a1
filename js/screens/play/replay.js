/** @import { Save } from "../../engine/bridge.js" */
/** @import { Screen } from "../../ui/types.js" */
import { Connection } from "../../connection/connection.js";
import { gameAddress } from "../../connection/new-game.js";
import { engine } from "../../engine/client.js";
import { gameInfo } from "../../engine/games.js";
import { gameUi } from "../../games/index.js";
import { ReplayDriver } from "../../replay/driver.js";
import { readSave } from "../../store/saves.js";
import { renderPending, setTitle } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg, sense } from "../../words/catalogue.js";
import { renderFailure } from "../common/failure.js";
import { renderUnread } from "../keeping/unopenable.js";
import { openMenu } from "./menu.js";

/**
 * `#/replay/ID`, or `#/replay/ID/review`: a finished game with every card face up. A game that goes on has
 * only the review, of its last finished round.
 * @type {Screen}
 */
export function replayScreen(host, { parts: [, id = "", mode] }, leaving) {
  const save = readSave(id);
  if (!save) return renderUnread(host, id);
  if (!save.meta.summary?.winners.length && mode !== "review") return replace(gameAddress(id));
  showReplay(host, save, leaving, { opensReview: mode === "review" });
}

/**
 * `#/watch/DATA`: the replay of a game that came in a link. Nothing is stored.
 * @type {Screen}
 */
export async function watchScreen(host, { parts: [, packed = ""] }, leaving) {
  renderPending(host, sense("noun", "Replay"), msg("Opening the link…"));
  try {
    const save = await engine.call("unpack_link", { packed });
    if (!leaving.aborted) showReplay(host, save, leaving, { isVisitor: true });
  } catch (error) {
    renderFailure(host, msg("This link does not work"), error);
  }
}

/**
 * @param {HTMLElement} host
 * @param {Save} save
 * @param {AbortSignal} leaving
 * @param {{opensReview?: boolean, isVisitor?: boolean}} how
 */
function showReplay(host, save, leaving, how) {
  const watching = new AbortController();
  leaving.addEventListener("abort", () => watching.abort());
  const info = gameInfo(save.game);
  setTitle(msg("Replay of {game}", { game: info.title }));
  const { seats, rules_name, daily } = save.meta;
  const venue = {
    host,
    occasion: { info, seats, rulesName: rules_name, isDaily: Boolean(daily), isReplay: true },
    connection: new Connection(watching.signal, ({ id }) => engine.call("open_replay", { id, save })),
    createLayout: gameUi(save.game).createLayout,
    openMenu,
    onFault(/** @type {unknown} */ error) {
      watching.abort();
      renderFailure(host, msg("This game cannot be replayed"), error);
    },
  };
  new ReplayDriver(venue, how).start();
}
