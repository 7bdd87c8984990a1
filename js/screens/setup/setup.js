/** @import { Setup } from "../../engine/bridge.js" */
/** @import { Screen } from "../../ui/types.js" */
import { html } from "lit-html";
import { engine } from "../../engine/client.js";
import { findGame, nearestPreset } from "../../engine/games.js";
import { firstSetup, lastSetup } from "../../store/setups.js";
import { ownName } from "../../store/tables.js";
import { notFoundScreen, renderPage } from "../../ui/page.js";
import { INVITED } from "../../ui/seats.js";
import { renderFailure } from "../common/failure.js";
import { BAD_LINK } from "../play/dealing.js";
import { tidyName } from "./named-rules.js";
import { showOption } from "./options-form.js";
import { UNNAMED } from "./rules-summary.js";
import { SetupDraft } from "./setup-draft.js";
import { SetupForm, showSection } from "./setup-form.js";

/**
 * `#/setup/GAME`. With `?show=OPTION` it opens at that house rule; with rules and perhaps `name=…`, it is a
 * family's link to its house rules. `#/setup/GAME/friends` opens with every other seat invited.
 * @type {Screen}
 */
export async function setupScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const { show, name = "", ...query } = Object.fromEntries(route.query);
  const draft = new SetupDraft(info, lastSetup(info) ?? firstSetup(info));
  if (name || Object.keys(query).length) {
    renderPage(host, info.title, html`<p class="panel">Opening the link…</p>`);
    try {
      await openLink(draft, tidyName(name), query);
    } catch (error) {
      return renderFailure(host, BAD_LINK, error);
    }
  }
  const isForFriends = route.parts[2] === "friends" && info.has.turns;
  if (isForFriends) inviteOthers(draft.setup);
  new SetupForm(host, draft, leaving).changed();
  // After the router has put the focus on the title.
  if (show) queueMicrotask(() => showOption(show));
  // A newcomer has the rules to choose first.
  else if (isForFriends && lastSetup(info)) queueMicrotask(() => showSection("who-plays"));
}

/**
 * Takes a link's rules. A table of named players keeps its size, unless the rules cannot be played at it.
 * @param {SetupDraft} draft
 * @param {string} name
 * @param {Record<string, string>} query
 */
async function openLink(draft, name, query) {
  const { info, setup } = draft;
  const { rules, players } = await engine.call("read_link", { game: info.name, query });
  const fitsAsItIs = () =>
    engine.call("check_setup", { setup: { ...setup, rules } }).then(
      () => true,
      () => false,
    );
  const wantsToStay = !query.players || setup.seats.some((seat) => seat.name.trim());
  if (!(wantsToStay && (await fitsAsItIs()))) draft.resize(players);
  // The first release called any rules without a name by this one.
  if (name && name !== UNNAMED) return draft.receive({ name, rules });
  const { preset, changes } = nearestPreset(info, rules, players);
  const listed =
    !changes.length && draft.sets.find((set) => set.kind === "preset" && set.name === preset.label);
  if (listed) draft.choose(listed);
  else draft.receive({ name: "", rules });
}

/** @param {Setup} setup Changed in place. */
function inviteOthers(setup) {
  const own = setup.seats.findIndex(({ level }) => level === null);
  setup.seats = setup.seats.map(({ name }, seat) =>
    seat === own ? { name: ownName() || name, level: null } : { name: "", level: INVITED },
  );
}
