/** @import { LazyScreen, Route, Screen } from "./ui/types.js" */
import { surveySaves } from "./connection/device.js";
import { relays } from "./connection/relays.js";
import { engine } from "./engine/client.js";
import { loadFirstPages } from "./engine/files.js";
import { findGame } from "./engine/games.js";
import { lazily } from "./engine/lazy.js";
import { offline } from "./engine/offline.js";
import { showBanners } from "./screens/common/banners.js";
import { lazyScreen } from "./screens/common/lazy.js";
import { lobbyScreen } from "./screens/lobby/lobby.js";
import { dailyScreen } from "./screens/play/daily.js";
import { dealLinkScreen, newGameScreen } from "./screens/play/dealing.js";
import { gameScreen } from "./screens/play/game.js";
import { rulesScreen } from "./screens/setup/rules.js";
import { keepLanguage } from "./store/language.js";
import { saves } from "./store/saves.js";
import { keepSettings } from "./store/settings.js";
import { storeEvents } from "./store/storage.js";
import { findTableGame, tableCodes } from "./store/tables.js";
import { next } from "./tables/waiting.js";
import { firstPaint } from "./ui/first-paint.js";
import { readAddress } from "./ui/links.js";
import { notFoundScreen } from "./ui/page.js";
import { startRouter } from "./ui/router.js";
import { dropStrayTaps } from "./ui/stray-taps.js";
import { refuseHalfSigns } from "./ui/typing.js";

/** No address has these names: `screenName` says what leads to each. */
const [TABLE_GAME, NEW_TABLE, NEXT_GAME] = ["/table-game", "/new-table", "/next-game"];

/** Only what the lobby and a saved game's table need is imported statically. */
const SCREENS = new Map(
  /** @type {[string | undefined, Screen | LazyScreen][]} */ ([
    [undefined, lobbyScreen],
    ["backup", lazyScreen(() => import("./screens/keeping/backup.js"), "backupScreen")],
    ["game", gameScreen],
    [TABLE_GAME, lazyScreen(() => import("./screens/table/game.js"), "tableGameScreen")],
    ["new", newGameScreen],
    ["learn", lazyScreen(() => import("./screens/play/lesson.js"), "lessonScreen")],
    ["rules", rulesScreen],
    ["setup", lazyScreen(() => import("./screens/setup/setup.js"), "setupScreen")],
    ["replay", lazyScreen(() => import("./screens/play/replay.js"), "replayScreen")],
    ["watch", lazyScreen(() => import("./screens/play/replay.js"), "watchScreen")],
    ["daily", dailyScreen],
    ["stats", lazyScreen(() => import("./screens/stats/stats.js"), "statsScreen")],
    ["fair", lazyScreen(() => import("./screens/stats/fairness.js"), "fairnessScreen")],
    ["pad", lazyScreen(() => import("./screens/pad/setup.js"), "padSetupScreen")],
    ["score", lazyScreen(() => import("./screens/pad/pad.js"), "padScreen")],
    ["table", lazyScreen(() => import("./screens/table/home.js"), "tableScreen")],
    [NEW_TABLE, lazyScreen(() => import("./screens/table/found.js"), "foundingScreen")],
    [NEXT_GAME, lazyScreen(() => import("./screens/table/next-game.js"), "nextGameScreen")],
    ["join", lazyScreen(() => import("./screens/table/join.js"), "joinScreen")],
    ["connection", lazyScreen(() => import("./screens/table/connection.js"), "connectionScreen")],
  ]),
);

/**
 * A table's game that is over and forgotten there may still be one of this device's own.
 * @param {string} id
 */
const isTablesGame = (id) => findTableGame("games", id) || (id.startsWith("t-") && saves.text(id) === null);

/** @param {Route} route */
function screenName({ parts: [name, detail = ""], query }) {
  if (name === "game" && isTablesGame(detail)) return TABLE_GAME;
  if (name === "table" && detail === "new") return NEW_TABLE;
  return name === "setup" && query.has("table") ? NEXT_GAME : name;
}

/** Most devices are at no table, and never run what one needs. */
async function followAnyTables() {
  if (!tableCodes().length) return;
  const tables = await lazily(() => import("./tables/tables.js")).catch(console.error);
  tables?.followTables();
}

/** So that each opens at once, and still does if the site is updated under this tab. */
async function loadLazyScreens() {
  // Where the service worker has them they are quick to come, and Python's start can have the cores.
  while (navigator.serviceWorker?.controller && engine.status.state === "loading")
    await next(engine, "change");
  await Promise.all([...SCREENS.values()].map((screen) => "load" in screen && screen.load()));
}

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
  showBanners(banners);
  startRouter(
    screens,
    (route) => SCREENS.get(screenName(route)) ?? (findGame(route.parts[0]) ? dealLinkScreen : notFoundScreen),
  );
  firstPaint(app).then(() => {
    if (isAtTable) engine.start();
    surveySaves().catch(console.error);
    relays.fetch();
    followAnyTables();
    storeEvents.addEventListener("listed", followAnyTables);
    // So that they are at hand. Without them, those pages wait for Python.
    loadFirstPages().catch(() => {});
    // In Chrome, a request just as one service worker hands over to the next can hold that up for long.
    loadLazyScreens().finally(() => offline.start());
  });
});
