/** @import { Screen } from "./types.js" */
import { findGame } from "./catalogue.js";
import { engine } from "./engine/client.js";
import { offline } from "./offline.js";
import { startRouter } from "./router.js";
import { showBanners } from "./screens/banners.js";
import { dealLinkScreen } from "./screens/deal-link.js";
import { gameScreen } from "./screens/game.js";
import { lobbyScreen } from "./screens/lobby.js";
import { rulesScreen } from "./screens/rules.js";
import { setupScreen } from "./screens/setup.js";
import { applySettings } from "./storage/settings.js";
import { notFoundScreen } from "./ui/page.js";

/** @type {Map<string | undefined, Screen>} */
const SCREENS = new Map([
  [undefined, lobbyScreen],
  ["game", gameScreen],
  ["rules", rulesScreen],
  ["setup", setupScreen],
]);

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const banners = document.createElement("div");
const screens = Object.assign(document.createElement("div"), { className: "screens" });
app.replaceChildren(banners, screens);

applySettings();
engine.start();
offline.start();
showBanners(banners);
startRouter(
  screens,
  ({ parts: [name] }) => SCREENS.get(name) ?? (findGame(name) ? dealLinkScreen : notFoundScreen),
);
