/** @import { Save } from "../../engine/bridge.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html } from "lit-html";
import { connectToSave } from "../../connection/connection.js";
import { SaveKeeper } from "../../connection/keeper.js";
import { TableLink } from "../../connection/table-link.js";
import { TurnDriver } from "../../drivers/turns.js";
import { isRefusal } from "../../engine/client.js";
import { gameInfo } from "../../engine/games.js";
import { gameUi } from "../../games/index.js";
import { readSave, saveText } from "../../store/saves.js";
import { SharedDriver } from "../../together/driver.js";
import { closeDialogs } from "../../ui/dialog.js";
import { renderProblem, setTitle } from "../../ui/page.js";
import { refresh } from "../../ui/router.js";
import { people } from "../../ui/seats.js";
import { offerFile } from "../../ui/share.js";
import { msg } from "../../words/catalogue.js";
import { YOU } from "../../words/names.js";
import { renderFault } from "../common/failure.js";
import { askToPersist } from "../keeping/advice.js";
import { renderUnopenable, renderUnread } from "../keeping/unopenable.js";
import { Room } from "../sharing/room.js";
import { openMenu } from "./menu.js";
import { openRoundEnd } from "./result.js";

/**
 * `#/game/ID`: a saved game's table, or a shared table's room.
 * @type {Screen}
 */
export function gameScreen(host, { parts: [, id = ""] }, leaving) {
  const save = readSave(id);
  if (!save) {
    if (saveText(id) === null)
      renderProblem(host, msg("Game not found"), msg("This game is not saved in this browser."));
    else renderUnread(host, id);
    return;
  }

  const playing = new AbortController();
  leaving.addEventListener("abort", () => playing.abort());
  const leave = () => {
    playing.abort();
    closeDialogs();
  };

  const keeper = new SaveKeeper(save, playing.signal, (loss) => {
    if (loss === "outdated") return refresh();
    leave();
    renderProblem(
      host,
      msg("Open in another tab"),
      msg("This game is now being played in another tab or window. Only one can play it at a time."),
      html`<button class="button primary" @click=${refresh}>${msg("Play here instead")}</button>`,
    );
  });

  /** @param {any} error */
  function onFault(error) {
    if (isRefusal(error)) {
      leave();
      return renderUnopenable(host, id, error.message);
    }
    const { meta } = keeper.save;
    const report = JSON.stringify({
      ...keeper.save,
      meta: { ...meta, error: String(error?.stack ?? error), build: BUILD },
    });
    // If a waiting move caused the fault, it would cause it again at every visit.
    if (meta.queued || meta.staged) keeper.note({ queued: undefined, staged: undefined });
    leave();
    renderFault(
      host,
      msg("Card Table hit a fault of its own. Your game is saved as it was after the last good move."),
      html`<button class="button" @click=${() => offerFile(`cardtable-bug-${id}.json`, report)}>${msg("Save a bug report")}</button>`,
    );
  }

  const info = gameInfo(save.game);
  const { createLayout, Driver = TurnDriver } = gameUi(save.game);
  const occasion = {
    info,
    seats: seatsAsSeen(save),
    rulesName: save.meta.rules_name,
    isDaily: Boolean(save.meta.daily),
  };
  const connection = connectToSave(keeper, playing.signal);
  setTitle(info.title);
  askToPersist();
  keepAwake(playing.signal);
  const venue = { host, occasion, connection, createLayout, openMenu, openRoundEnd, onFault };
  if (!save.meta.table) return new Driver(venue).start();

  // Before the link hears of it, so that the next screen is the one to send it.
  connection.addEventListener("update", () => ownPart(keeper.save) === ownPart(save) || refresh());
  const link = new TableLink(connection, save, onFault);
  if (save.meta.table.phase === "playing") new SharedDriver(venue, link).start();
  else new Room(host, save, connection, link, onFault).start();
}

/**
 * What a shared table's screen is built for, and cannot follow if it changes.
 * @param {Save} save
 */
const ownPart = ({ meta: { table, seats } }) =>
  table?.phase === "playing" ? JSON.stringify([people(seats), seats.map(({ name }) => name)]) : "room";

/**
 * Someone who has a device to themselves is "You" on it, whatever the others call them.
 * @param {Save} save
 */
function seatsAsSeen({ meta: { table, seats } }) {
  const [own, ...others] = people(seats);
  return table && own !== undefined && !others.length ? seats.with(own, { ...seats[own], name: YOU }) : seats;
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
