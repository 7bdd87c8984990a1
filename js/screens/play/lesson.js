/** @import { Screen } from "../../ui/types.js" */
import { Connection, Disconnected } from "../../connection/connection.js";
import { EngineError, engine } from "../../engine/client.js";
import { findGame } from "../../engine/games.js";
import { gameUi } from "../../games/index.js";
import { LessonDriver } from "../../lesson/driver.js";
import { stopOffering } from "../../lesson/offer.js";
import { noteAddress } from "../../ui/links.js";
import { notFoundScreen, renderWaiting } from "../../ui/page.js";
import { msg } from "../../words/catalogue.js";
import { renderFailure } from "../common/failure.js";
import { openMenu } from "./menu.js";

/**
 * `#/learn/GAME`, or `#/learn/GAME/3` for the third step. Each try at a step has a table of its own, so that
 * nothing carries over.
 * @type {Screen}
 */
export async function lessonScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info?.has.lesson) return notFoundScreen(host, route, leaving);
  let trying = new AbortController();
  leaving.addEventListener("abort", () => trying.abort());

  /** @param {unknown} error */
  const onFault = (error) => {
    if (error instanceof Disconnected) return;
    trying.abort();
    renderFailure(host, msg("This lesson cannot be opened"), error);
  };

  /** @param {number} step */
  const setOut = async (step, isOpening = false) => {
    if (leaving.aborted) return;
    trying.abort();
    trying = new AbortController();
    const connection = new Connection(trying.signal, (again) => {
      const moves = /** @type {[number, string][]} */ (again.isOpen ? again.save.moves : []);
      return engine.call("open_lesson", {
        id: again.id,
        sequence: again.sequence,
        game: info.name,
        step,
        moves,
      });
    });
    try {
      await connection.open();
    } catch (error) {
      const isNoStep = error instanceof EngineError && error.code === "step" && step !== 0;
      return isNoStep ? void setOut(0, true) : onFault(error);
    }
    // A reload keeps the step, and Back leaves the lesson at once.
    noteAddress(`learn/${info.name}/${step + 1}`);
    const occasion = { info, seats: connection.save.meta.seats };
    const { createLayout } = gameUi(info.name);
    const venue = { host, occasion, connection, createLayout, openMenu, onFault };
    new LessonDriver(venue, setOut, isOpening).start();
  };

  stopOffering(info);
  renderWaiting(host, msg("Learn {game}", { game: info.title }));
  const first = Number(route.parts[2] ?? 1) - 1;
  await setOut(first, first === 0);
}
