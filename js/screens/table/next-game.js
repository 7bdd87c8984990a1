/** @import { TableForm } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Screen } from "../../ui/types.js" */
/** @import { Bind, Purpose } from "../setup/setup-form.js" */
import { html, nothing } from "lit-html";
import { gameAddress } from "../../connection/new-game.js";
import { findGame } from "../../engine/games.js";
import { remembered } from "../../store/setups.js";
import { backToTable, joinAddress } from "../../tables/addresses.js";
import { attend } from "../../tables/presence.js";
import { ownTables } from "../../tables/tables.js";
import { segments, select } from "../../ui/fields.js";
import { notFoundScreen, renderPending } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { renderFailure } from "../common/failure.js";
import { playersField, teamsLine } from "../setup/seats-form.js";
import { setupForm } from "../setup/setup-form.js";
import { shown } from "./asking.js";

/**
 * `#/setup/GAME?table=CODE`
 * @type {Screen}
 */
export function nextGameScreen(host, route, leaving) {
  const [info, code] = [findGame(route.parts[1]), route.query.get("table") ?? ""];
  if (!info) return notFoundScreen(host, route, leaving);
  const link = ownTables().find((each) => each.code === code);
  if (!link) return replace(joinAddress(encodeURIComponent(code)));
  renderPending(host, info.title, undefined, backToTable(code));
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
    wayBack: () => backToTable(link.code),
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
  const [sitters, ways] = [form.sitters, form.ways_to_partner].map((choices) =>
    choices.map(([value, words]) => /** @type {const} */ ([value, plain(words)])),
  );
  const rows = form.seated.map((sitter, key) => {
    const field = { id: `seat-${key}`, name: msg("Who plays seat {number}", { number: key + 1 }) };
    return html`<li>${select(field, sitters, ...bind({ kind: "sitter", key }, sitter))}</li>`;
  });
  return html`
    ${playersField(info, form, bind)}
    <ol class="seats" translate="no">${rows}</ol>
    ${form.left_out ? html`<p class="quiet">${shown(form.left_out)}</p>` : nothing}
    ${form.partners ? segments({ id: "partners", label: msg("Partners") }, ways, ...bind({ kind: "partners" }, String(form.partners))) : nothing}
    ${form.about_partners ? html`<p class="quiet">${shown(form.about_partners)}</p>` : teamsLine(form)}`;
}
