/** @import { Occasion } from "../../board/state.js" */
/** @import { Driver, Venue } from "../../drivers/driver.js" */
/** @import { Loss } from "../../store/claim.js" */
/** @import { Screen } from "../../ui/types.js" */
import { Connection } from "../../connection/connection.js";
import { SaveKeeper } from "../../connection/keeper.js";
import { TurnDriver } from "../../drivers/turns.js";
import { engine, isRefusal } from "../../engine/client.js";
import { gameInfo } from "../../engine/games.js";
import { gameUi } from "../../games/index.js";
import { readSave } from "../../store/saves.js";
import { keepAwake } from "../../ui/awake.js";
import { button } from "../../ui/buttons.js";
import { closeDialogs } from "../../ui/dialog.js";
import { renderProblem, setTitle } from "../../ui/page.js";
import { refresh } from "../../ui/router.js";
import { offerFile } from "../../ui/share.js";
import { msg } from "../../words/catalogue.js";
import { renderFault } from "../common/failure.js";
import { askToPersist } from "../keeping/advice.js";
import { renderUnopenable, renderUnread } from "../keeping/unopenable.js";
import { openMenu } from "./menu.js";
import { openRoundEnd } from "./result.js";

/** @param {Connection} connection */
const openSave = ({ id, sequence, save, isOpen, snapshot }) =>
  engine.call("open", { id, sequence, save, uncovered: isOpen && snapshot?.awaits === "move" });

/**
 * `#/game/ID`, for a saved game.
 * @type {Screen}
 */
export function gameScreen(host, { parts: [, id = ""] }, leaving) {
  const save = readSave(id);
  if (!save) return renderUnread(host, id);
  const { seats, rules_name, daily } = save.meta;
  showGame(host, leaving, {
    id,
    game: save.game,
    occasion: { seats, rulesName: rules_name, isDaily: Boolean(daily) },
    connect: (signal, onLost) => new Connection(signal, openSave, new SaveKeeper(save, signal, onLost)),
    drive: (venue) => new (gameUi(save.game).Driver ?? TurnDriver)(venue),
  });
}

/**
 * @param {HTMLElement} host
 * @param {AbortSignal} leaving
 * @param {object} source Where the game is kept, and what runs it.
 * @param {string} source.id
 * @param {string} source.game
 * @param {Omit<Occasion, "info">} source.occasion
 * @param {(signal: AbortSignal, onLost: (loss: Loss) => void) => Connection} source.connect
 * @param {(venue: Venue) => Driver} source.drive
 */
export function showGame(host, leaving, { id, game, occasion, connect, drive }) {
  const playing = new AbortController();
  leaving.addEventListener("abort", () => playing.abort());
  const leave = () => {
    playing.abort();
    closeDialogs();
  };

  const connection = connect(playing.signal, (loss) => {
    if (loss === "outdated") return refresh();
    leave();
    renderProblem(
      host,
      msg("Open in another tab"),
      msg("This game is now being played in another tab or window. Only one can play it at a time."),
      button(msg("Play here instead"), refresh, "primary"),
    );
  });

  /** @param {any} error */
  function onFault(error) {
    if (isRefusal(error)) {
      leave();
      return renderUnopenable(host, id, error.message);
    }
    const { meta } = connection.save;
    const report = JSON.stringify({
      ...connection.save,
      meta: { ...meta, error: String(error?.stack ?? error), build: BUILD },
    });
    // If a waiting move caused the fault, it would cause it again at every visit.
    if (meta.queued || meta.staged) connection.keeper?.note({ queued: undefined, staged: undefined });
    leave();
    renderFault(
      host,
      msg("Card Table hit a fault of its own. Your game is saved as it was after the last good move."),
      button(msg("Save a bug report"), () => offerFile(`cardtable-bug-${id}.json`, report)),
    );
  }

  const info = gameInfo(game);
  const { createLayout } = gameUi(game);
  setTitle(info.title);
  askToPersist();
  keepAwake(playing.signal);
  drive({
    host,
    occasion: { ...occasion, info },
    connection,
    createLayout,
    openMenu,
    openRoundEnd,
    onFault,
  }).start();
}
