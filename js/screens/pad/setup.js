/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Screen } from "../../ui/types.js" */
/** @import { Purpose } from "../setup/setup-form.js" */
import { html, nothing } from "lit-html";
import { padAddress } from "../../connection/new-game.js";
import { ask } from "../../engine/asking.js";
import { findGame, games } from "../../engine/games.js";
import { padIds, padListings, readPadListing, writePad } from "../../store/pads.js";
import { latestFirst } from "../../store/saves.js";
import { remember, remembered } from "../../store/setups.js";
import { readJson, storeEvents, watchOtherTabs, writeJson } from "../../store/storage.js";
import { address } from "../../ui/links.js";
import { notFoundScreen, renderPage, renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { renderFailure } from "../common/failure.js";
import { saveList } from "../common/save-list.js";
import { nameInput, playersField, teamsLine } from "../setup/seats-form.js";
import { SetupForm } from "../setup/setup-form.js";

/**
 * `#/pad` lists the pads, and `#/pad/GAME` sets one up. Rules may follow, as in a deal link.
 * @type {Screen}
 */
export function padSetupScreen(host, route, leaving) {
  if (!route.parts[1]) return listScreen(host, route, leaving);
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const game = info.title;
  if (!info.has_pad) return renderProblem(host, game, msg("{game} has no score pad.", { game }));
  const title = msg("Score pad for {game}", { game });
  renderPage(host, title, html`<p class="panel" role="status">${msg("One moment…")}</p>`);
  new SetupForm(host, info, leaving, { ...forAPad(info, leaving), title }).changes
    .send({ kind: "open", value: { query: Object.fromEntries(route.query), inviter: null } })
    .catch((error) => renderFailure(host, msg("This link does not work"), error));
}

/** @type {(pad: import("../../engine/bridge.js").PadRecord) => void} */
export function goToNewPad(pad) {
  writePad(pad.id, pad);
  replace(padAddress(pad.id));
}

/** @type {(info: GameInfo, leaving: AbortSignal) => Purpose} */
function forAPad(info, leaving) {
  const [game, lastKey] = [info.name, `pad-setup.${info.name}`];
  return {
    areSeatsFirst: true,
    isForPad: true,
    async change(draft, change) {
      const stored = { remembered: remembered(game), last: readJson(lastKey) ?? null };
      const answer = await ask("change_pad_setup", { game, ...stored, draft, change });
      remember(game, answer.store);
      if (answer.last) writeJson(lastKey, answer.last);
      return answer;
    },
    seats: (form, bind) => html`${playersField(info, form, bind)}
      <p class="quiet">${msg("Name them as they sit, clockwise.")}</p>
      <ol class="seats">${form.seats.map((seat, key) => html`<li>${nameInput(seat, key, bind)}</li>`)}</ol>
      ${teamsLine(form)}`,
    async start({ draft: { setup } }) {
      const pad = await ask("start_pad", { setup });
      if (!leaving.aborted) goToNewPad(pad);
    },
  };
}

/** @type {Screen} */
function listScreen(host, _, leaving) {
  /** @type {(title: string, isFinished: boolean) => unknown} */
  function section(title, isFinished) {
    const pads = padListings().filter(({ is_finished }) => is_finished === isFinished);
    return pads.length ? html`<h2>${title}</h2>${saveList(pads.sort(latestFirst), draw)}` : nothing;
  }
  function draw() {
    const unreadable = padIds().filter((id) => "why" in (readPadListing(id) ?? {}));
    renderPage(
      host,
      msg("Score pad"),
      html`<section class="panel">
          <p>${msg("Playing with real cards? The pad adds up each round by your own rules.")}</p>
          <div class="menu">${games.filter(({ has_pad }) => has_pad).map(({ name, title }) => html`<a class="button primary" href=${address(`pad/${name}`)}>${msg("New pad for {game}", { game: title })}</a>`)}</div>
        </section>
        ${section(msg("Carry on"), false)}${section(msg("Finished pads"), true)}
        ${unreadable.map((id) => html`<a class="button ghost" href=${padAddress(id)}>${msg("A pad that cannot be opened")}</a>`)}`,
    );
  }
  watchOtherTabs(draw, leaving);
  storeEvents.addEventListener("listed", draw, { signal: leaving });
  draw();
}
