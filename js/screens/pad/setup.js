/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Screen } from "../../ui/types.js" */
/** @import { Purpose } from "../setup/setup-form.js" */
import { html, nothing } from "lit-html";
import { padAddress } from "../../connection/new-game.js";
import { ask } from "../../engine/asking.js";
import { findGame, games } from "../../engine/games.js";
import { padListings, pads } from "../../store/saves.js";
import { remember, remembered } from "../../store/setups.js";
import { readJson, watchListings, writeJson } from "../../store/storage.js";
import { linkButton } from "../../ui/buttons.js";
import { address } from "../../ui/links.js";
import { notFoundScreen, renderPage, renderPending, renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { saveList } from "../common/save-list.js";
import { nameInput, playersField, teamsLine } from "../setup/seats-form.js";
import { setupForm } from "../setup/setup-form.js";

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
  renderPending(host, title);
  setupForm(host, info, leaving, { ...forAPad(info, leaving), title }).open(
    Object.fromEntries(route.query),
    null,
  );
}

/** @type {(pad: import("../../engine/bridge.js").PadRecord) => void} */
export function goToNewPad(pad) {
  pads.write(pad.id, pad);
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
  function list(title, isFinished) {
    const listed = padListings().filter(({ is_finished }) => is_finished === isFinished);
    return listed.length ? html`<h2>${title}</h2>${saveList(listed, draw)}` : nothing;
  }
  function draw() {
    const unreadable = pads.ids().filter((id) => "why" in (pads.listing(id) ?? {}));
    renderPage(
      host,
      msg("Score pad"),
      html`<section class="panel">
          <p>${msg("Playing with real cards? The pad adds up each round by your own rules.")}</p>
          <div class="menu">${games.filter(({ has_pad }) => has_pad).map(({ name, title }) => linkButton(msg("New pad for {game}", { game: title }), address(`pad/${name}`), "primary"))}</div>
        </section>
        ${list(msg("Carry on"), false)}${list(msg("Finished pads"), true)}
        ${unreadable.map((id) => linkButton(msg("A pad that cannot be opened"), padAddress(id), "ghost"))}`,
    );
  }
  watchListings(draw, leaving);
  draw();
}
