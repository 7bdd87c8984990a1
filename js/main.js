/** @import { Screen } from "./ui/types.js" */

import { recordMissingResults } from "./connection/device.js";
import { relays } from "./connection/relays.js";
import { findGame } from "./engine/catalogue.js";
import { engine } from "./engine/client.js";
import { offline } from "./engine/offline.js";
import { backupScreen } from "./screens/backup.js";
import { showBanners } from "./screens/banners.js";
import { dailyScreen } from "./screens/daily.js";
import { dealLinkScreen, newGameScreen } from "./screens/dealing.js";
import { fairnessScreen } from "./screens/fairness.js";
import { gameScreen } from "./screens/game.js";
import { joinScreen } from "./screens/join.js";
import { lessonScreen } from "./screens/lesson.js";
import { lobbyScreen } from "./screens/lobby.js";
import { replayScreen, watchScreen } from "./screens/replay.js";
import { rulesScreen } from "./screens/rules.js";
import { setupScreen } from "./screens/setup.js";
import { statsScreen } from "./screens/stats.js";
import { keepSettings } from "./store/settings.js";
import { firstPaint } from "./ui/first-paint.js";
import { readAddress } from "./ui/links.js";
import { notFoundScreen } from "./ui/page.js";
import { startRouter } from "./ui/router.js";
import { dropStrayTaps } from "./ui/stray-taps.js";

/** @type {Map<string | undefined, Screen>} */
const SCREENS = new Map([
  [undefined, lobbyScreen],
  ["backup", backupScreen],
  ["game", gameScreen],
  ["join", joinScreen],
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

// Python's start takes every core, so a saved table is painted before it. Other screens are light.
const isAtTable = readAddress(location.hash).parts[0] === "game";
if (!isAtTable) engine.start();
keepSettings();
dropStrayTaps();
offline.start();
showBanners(banners);
startRouter(
  screens,
  ({ parts: [name] }) => SCREENS.get(name) ?? (findGame(name) ? dealLinkScreen : notFoundScreen),
);
firstPaint(app).then(() => {
  if (isAtTable) engine.start();
  recordMissingResults();
  relays.fetch();
});
