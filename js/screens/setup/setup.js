/** @import { Screen } from "../../ui/types.js" */
import { goToNewGame } from "../../connection/new-game.js";
import { ask } from "../../engine/asking.js";
import { findGame } from "../../engine/games.js";
import { lastSetup, remember, remembered } from "../../store/setups.js";
import { ownName, rememberName } from "../../store/tables.js";
import { notFoundScreen, renderPending } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { showOption } from "./options-form.js";
import { firstPage } from "./rules.js";
import { seatsForm } from "./seats-form.js";
import { setupForm, showSection } from "./setup-form.js";

/**
 * `#/setup/GAME`. With `?show=OPTION` it opens at that house rule; with rules and perhaps `name=…`, it is a
 * family's link to its house rules. `#/setup/GAME/friends` opens with every other seat invited.
 * @type {Screen}
 */
export async function setupScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const { show, ...query } = Object.fromEntries(route.query);
  const [isLink, isForFriends] = [Object.keys(query).length > 0, route.parts[2] === "friends"];
  renderPending(host, info.title, isLink ? msg("Opening the link…") : undefined);
  const { changes, draw, open } = setupForm(host, info, leaving, atThisDevice(info));
  const opened = open(query, isForFriends ? ownName() : null);
  const { setup, kept } = remembered(info.name);
  if (isLink || isForFriends || setup || kept) await opened;
  else {
    const first = await Promise.race([opened, firstPage(info)]);
    changes.form ??= first?.form;
    if (first) draw();
  }
  if (leaving.aborted) return;
  if (show) showOption(show);
  // A newcomer has the rules to choose first.
  else if (isForFriends && lastSetup(info)) showSection("who-plays");
}

/** @type {(info: import("../../engine/games.js").GameInfo) => import("./setup-form.js").Purpose} */
function atThisDevice(info) {
  const game = info.name;
  return {
    offersLesson: !lastSetup(info),
    async change(draft, change) {
      const answer = await ask("change_setup", { game, remembered: remembered(game), draft, change });
      remember(game, answer.store);
      return answer;
    },
    seats: (form, bind) => seatsForm(info, form, bind),
    start({ draft: { setup }, invites }) {
      if (invites) rememberName(setup.seats.find(({ level }) => level === null)?.name ?? "");
      return goToNewGame(ask("start", { game, setup }), replace);
    },
  };
}
