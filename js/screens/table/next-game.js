/** @import { TableForm } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Screen } from "../../ui/types.js" */
/** @import { Bind, Purpose } from "../setup/setup-form.js" */
import { html, nothing } from "lit-html";
import { gameAddress } from "../../connection/new-game.js";
import { findGame } from "../../engine/games.js";
import { remembered } from "../../store/setups.js";
import { joinAddress } from "../../tables/addresses.js";
import { attend } from "../../tables/presence.js";
import { ownTables } from "../../tables/tables.js";
import { segments, select } from "../../ui/fields.js";
import { notFoundScreen, renderPage } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { renderFailure } from "../common/failure.js";
import { playersField, teamsLine } from "../setup/seats-form.js";
import { setupForm } from "../setup/setup-form.js";
import { shown } from "./asking.js";
import { backToTable } from "./back.js";

/**
 * `#/setup/GAME?table=CODE`
 * @type {Screen}
 */
export function nextGameScreen(host, route, leaving) {
  const [info, code] = [findGame(route.parts[1]), route.query.get("table") ?? ""];
  if (!info) return notFoundScreen(host, route, leaving);
  const link = ownTables().find((each) => each.code === code);
  if (!link) return replace(joinAddress(encodeURIComponent(code)));
  const waiting = html`<p class="panel" role="status">${msg("One moment…")}</p>`;
  renderPage(host, info.title, waiting, nothing, backToTable(link));
  const { changes } = setupForm(host, info, leaving, atTable(link, info, leaving));

  let known = "";
  function follow() {
    const now = JSON.stringify([link?.view?.people, link?.view?.house_rules]);
    if (now === known) return;
    known = now;
    changes
      .send({ kind: "open" })
      .catch((error) => renderFailure(host, msg("This game cannot be dealt"), error));
  }
  link.addEventListener("change", follow, { signal: leaving });
  attend(link, leaving);
  follow();
}

/** @type {(link: TableLink, info: GameInfo, leaving: AbortSignal) => Purpose} */
function atTable(link, info, leaving) {
  const game = info.name;
  // Until something is chosen, the form begins afresh for each person who comes, so that they have a seat.
  let isChosen = false;
  return {
    areSeatsFirst: true,
    wayBack: () => backToTable(link),
    change(draft, change) {
      const request = { game, remembered: remembered(game), change };
      const isAfresh = change.kind === "open" && !isChosen;
      isChosen ||= change.kind !== "open";
      return link.call("change_table_setup", { ...request, draft: isAfresh ? null : draft });
    },
    seats: (form, bind) => seatsAtTable(info, /** @type {TableForm} */ (form), bind),
    async start({ draft: { setup } }) {
      const { made } = await link.call("begin_table_game", { setup });
      if (!leaving.aborted) replace(gameAddress(made));
    },
  };
}

/** @type {(info: GameInfo, form: TableForm, bind: Bind) => unknown} */
function seatsAtTable(info, form, bind) {
  const sitters = form.sitters.map(([sitter, words]) => /** @type {const} */ ([sitter, plain(words)]));
  const rows = form.seated.map((sitter, key) => {
    const field = { id: `seat-${key}`, name: msg("Who plays seat {number}", { number: key + 1 }) };
    return html`<li>${select(field, sitters, ...bind({ kind: "sitter", key }, sitter))}</li>`;
  });
  /** @type {[string, string][]} */
  const ways = [
    ["chosen", sense("partners", "As seated")],
    ["drawn", sense("partners", "Drawn")],
    ["rotated", sense("partners", "Rotated")],
  ];
  const about = {
    drawn: msg("Partners are drawn by lot."),
    rotated: msg("Those who have been partners least lately are partners now."),
  };
  return html`
    ${playersField(info, form, bind)}
    <ol class="seats" translate="no">${rows}</ol>
    ${form.left_out ? html`<p class="quiet">${shown(form.left_out)}</p>` : nothing}
    ${form.partners ? segments({ id: "partners", label: msg("Partners") }, ways, ...bind({ kind: "partners" }, String(form.partners))) : nothing}
    ${form.partners && form.partners !== "chosen" ? html`<p class="quiet">${about[form.partners]}</p>` : teamsLine(form)}`;
}
