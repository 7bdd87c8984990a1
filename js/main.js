/** @import { Screen } from "./ui/types.js" */

import { surveySaves } from "./connection/device.js";
import { relays } from "./connection/relays.js";
import { engine } from "./engine/client.js";
import { loadFirstPages } from "./engine/files.js";
import { findGame } from "./engine/games.js";
import { offline } from "./engine/offline.js";
import { showBanners } from "./screens/common/banners.js";
import { backupScreen } from "./screens/keeping/backup.js";
import { lobbyScreen } from "./screens/lobby/lobby.js";
import { dailyScreen } from "./screens/play/daily.js";
import { dealLinkScreen, newGameScreen } from "./screens/play/dealing.js";
import { gameScreen } from "./screens/play/game.js";
import { lessonScreen } from "./screens/play/lesson.js";
import { replayScreen, watchScreen } from "./screens/play/replay.js";
import { rulesScreen } from "./screens/setup/rules.js";
import { setupScreen } from "./screens/setup/setup.js";
import { tableGameScreen } from "./screens/table/game.js";
import { findTableGame, tableCodes } from "./store/tables.js";
import { fairnessScreen } from "./screens/stats/fairness.js";
import { statsScreen } from "./screens/stats/stats.js";
import { keepLanguage } from "./store/language.js";
import { saveText } from "./store/saves.js";
import { storeEvents } from "./store/storage.js";
import { keepSettings } from "./store/settings.js";
import { firstPaint } from "./ui/first-paint.js";
import { readAddress } from "./ui/links.js";
import { notFoundScreen } from "./ui/page.js";
import { startRouter } from "./ui/router.js";
import { dropStrayTaps } from "./ui/stray-taps.js";
import { refuseHalfSigns } from "./ui/typing.js";

/** @type {Screen} A table's game that is over and forgotten there may still be one of this device's own. */
function anyGameScreen(host, route, leaving) {
  const [, id = ""] = route.parts;
  const isAtTable = findTableGame("games", id) || (id.startsWith("t-") && saveText(id) === null);
  return (isAtTable ? tableGameScreen : gameScreen)(host, route, leaving);
}

/** Most devices are at no table, and never load what one needs. */
const followAnyTables = () => tableCodes().length && import("./tables/tables.js").then(({ followTables }) => followTables());

/** @type {Map<string | undefined, Screen>} */
const SCREENS = new Map([
  [undefined, lobbyScreen],
  ["backup", backupScreen],
  ["game", anyGameScreen],
  ["new", newGameScreen],
  ["learn", lessonScreen],
  ["rules", rulesScreen],
  ["setup", setupScreen],
  ["replay", replayScreen],
  ["watch", watchScreen],
  ["daily", dailyScreen],
  ["stats", statsScreen],
  ["fair", fairnessScreen],
]);

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const banners = document.createElement("div");
const screens = Object.assign(document.createElement("div"), { className: "screens" });
app.replaceChildren(banners, screens);

keepLanguage(() => {
  // Python's start takes every core, so a saved table is painted before it. Other screens are light.
  const isAtTable = readAddress(location.hash).parts[0] === "game";
  if (!isAtTable) engine.start();
  keepSettings();
  dropStrayTaps();
  refuseHalfSigns();
  offline.start();
  showBanners(banners);
  startRouter(
    screens,
    ({ parts: [name] }) => SCREENS.get(name) ?? (findGame(name) ? dealLinkScreen : notFoundScreen),
  );
  firstPaint(app).then(() => {
    if (isAtTable) engine.start();
    surveySaves().catch(console.error);
    relays.fetch();
    followAnyTables();
    storeEvents.addEventListener("listed", followAnyTables);
    // So that they are at hand. Without them, those pages wait for Python.
    loadFirstPages().catch(() => {});
  });
});
