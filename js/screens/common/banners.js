/** News that matters on every screen: Python loading or failing, a needed update, and storage that will not save. */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { engine } from "../../engine/client.js";
import { offline } from "../../engine/offline.js";
import { exportEverything } from "../../store/backup.js";
import { allListings, deleteSave, hasUnsavedGames } from "../../store/saves.js";
import { storageTrouble, storeEvents } from "../../store/storage.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { render } from "../../ui/render.js";
import { msg, plural } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";

/** @param {HTMLElement} host */
export function showBanners(host) {
  let hasBeenReady = false;
  function draw() {
    hasBeenReady ||= engine.status.state === "ready";
    render(
      html`<section aria-label=${msg("Notices")}>${engineBanner(hasBeenReady)}${updateBanner()}${storageBanner()}</section>`,
      host,
    );
  }
  engine.addEventListener("change", draw);
  offline.addEventListener("change", draw);
  storeEvents.addEventListener("trouble", draw);
  addEventListener("languagechange", draw);
  // iOS never asks, so there the banner is the only warning.
  addEventListener("beforeunload", (event) => hasUnsavedGames() && event.preventDefault());
  draw();
}

/** @param {boolean} hasBeenReady */
function engineBanner(hasBeenReady) {
  const { state, progress, cause } = engine.status;
  if (state === "ready") return nothing;
  if (state === "loading") {
    return html`<div class="loading">
      <progress aria-label=${msg("Loading the games")} max="1" .value=${progress}></progress>
      ${hasBeenReady ? html`<p class="banner slim" role="status">${msg("The game stopped and is starting again. No move is lost.")}</p>` : nothing}
    </div>`;
  }
  const text = html`<b>${msg("The games could not load.")}</b> ${cause} ${msg("Your saved games are safe.")}`;
  return banner(
    "alert",
    text,
    button(msg("Retry"), () => engine.start(), "small"),
  );
}

/** @type {(role: string, text: Content, buttons?: Content, kind?: string) => Content} */
export const banner = (role, text, buttons, kind = "") =>
  html`<div class="banner ${kind}" role=${role}><p>${text}</p>${buttons}</div>`;

export const updateButton = (kind = "small") => button(msg("Update"), () => offline.applyUpdate(), kind);

const updateBanner = () =>
  offline.status.updateNeeded
    ? banner("alert", msg("A new version is needed."), updateButton(), "slim")
    : nothing;

/** One line only, because the table below it needs the height. */
function storageBanner() {
  const trouble = storageTrouble();
  if (!trouble) return nothing;
  const [text, help] =
    trouble === "full"
      ? [msg("Not saving: storage is full."), msg("Make room")]
      : [msg("Not saving: storage is blocked."), msg("Why?")];
  const buttons = [button(msg("Export"), exportEverything, "small"), button(help, openStorageHelp, "small")];
  return banner("alert", text, buttons, "slim");
}

/** Says what is wrong with storage, or soon will be, and offers to make room. */
export function openStorageHelp() {
  const trouble = storageTrouble();
  const isFull = trouble !== "blocked";
  const finished = isFull ? allListings().filter(({ is_finished }) => is_finished) : [];
  // Half of them, so that the question does not come again a few moves later.
  const oldest = finished.slice(Math.floor(finished.length / 2));
  const playOn = msg(
    "You can play on, but new moves last only while this tab is open, unless you export them to a file.",
  );
  const [title, cause] = {
    "nearly full": [
      msg("Storage is nearly full"),
      msg("This browser has room for only a few more games. Once it is full, new moves cannot be saved."),
    ],
    full: [msg("Storage is full"), msg("This browser has no more room for Card Table.")],
    blocked: [
      msg("Storage is blocked"),
      msg(
        "This browser does not let Card Table store anything. Allowing cookies and site data for this page should help.",
      ),
    ],
  }[trouble ?? "nearly full"];
  const offer = oldest.length
    ? plural(
        "You can make room by deleting {count} old replay. Games in progress and your statistics stay.",
        "You can make room by deleting {count} old replays. Games in progress and your statistics stay.",
        oldest.length,
      )
    : msg("There are no old replays to delete. In the lobby you can delete games that you will not finish.");
  function makeRoom() {
    for (const { id } of oldest) deleteSave(id);
  }
  const deleteThem = plural("Delete {count} replay", "Delete {count} replays", oldest.length);
  return openDialog({
    title,
    body: html`<p>${inARow([cause, trouble && playOn])}</p>${isFull ? html`<p>${offer}</p>` : nothing}`,
    actions: ({ closeThen }) => [
      button(msg("Export everything"), exportEverything, "", { autofocus: true }),
      oldest.length ? button(deleteThem, closeThen(makeRoom), "primary") : nothing,
    ],
  });
}
