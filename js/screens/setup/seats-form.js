/** @import { Form, SeatField } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Bind } from "./setup-form.js" */
import { html, nothing } from "lit-html";
import { relays } from "../../connection/relays.js";
import { gameUi } from "../../games/index.js";
import { inputOf, segments, select, switchField } from "../../ui/fields.js";
import { nameTag } from "../../ui/seats.js";
import { figure, msg } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { shownName } from "../../words/names.js";
import { aboutRelays } from "../common/relay-words.js";

/** The level of a seat that someone will take from another device. */
const INVITED = "invited";

/**
 * How many play, and for each seat a name and a choice of person, bot or someone invited.
 * @param {GameInfo} info
 * @param {Form} form
 * @param {Bind} bind
 */
export function seatsForm(info, form, bind) {
  const { seats, invites, draft } = form;
  /** @type {[string | null, string][]} */
  const kinds = info.levels.map(([level, words]) => [level, plain(words)]);
  if (invites || (info.has.turns && !relays.status.isOff))
    kinds.unshift([null, msg("Person here")], [INVITED, msg("Someone invited")]);
  else kinds.unshift([null, msg("Person")]);
  const openHands = {
    id: "open-hands",
    label: msg("Play with open hands"),
    help: msg("Otherwise a cover hides each hand until its owner has the device."),
  };

  /** @type {(seat: SeatField, key: number) => unknown} */
  function row(seat, key) {
    const number = key + 1;
    return html`<li>
      ${nameInput(seat, key, bind)}
      ${select({ id: `seat-${key}`, name: msg("Who plays seat {number}", { number }) }, kinds, ...bind({ kind: "level", key }, seat.level))}
    </li>`;
  }

  return html`
    ${playersField(info, form, bind)}
    <ol class="seats">${seats.map(row)}</ol>
    ${teamsLine(form)}
    ${invites ? aboutRelays() : nothing}
    ${form.offers_open_hands ? switchField(openHands, ...bind({ kind: "open_hands" }, draft.setup.open_hands)) : nothing}
    ${gameUi(info.name).setupFields?.(info, seats, ...bind({ kind: "extra" }, draft.setup.extra))}`;
}

/** @type {(seat: SeatField, key: number, bind: Bind) => unknown} */
export function nameInput({ name, default_name }, key, bind) {
  const [typed, rename] = bind({ kind: "name", key }, name ?? "");
  return html`<input type="text" translate="no" aria-label=${msg("Name for seat {number}", { number: key + 1 })} maxlength=${PAGE_DATA.longest_name}
    autocomplete="off" placeholder=${default_name ? shownName(default_name) : msg("Your name")} .value=${typed}
    ?disabled=${name === null} @input=${(/** @type {Event} */ event) => rename(inputOf(event).value)} />`;
}

/** @type {(info: GameInfo, form: Form, bind: Bind) => unknown} */
export function playersField({ players }, { seats }, bind) {
  const counts = players.map((count) => /** @type {const} */ ([count, figure(count)]));
  const field = { id: "players", label: msg("Players") };
  return counts.length > 1 ? segments(field, counts, ...bind({ kind: "players" }, seats.length)) : nothing;
}

/** @param {Form} form */
export const teamsLine = (form) => (form.teams.length ? html`<p class="quiet">${teams(form)}</p>` : nothing);

/** @param {Form} form */
function teams({ teams, seats }) {
  const [first, second, third, fourth] = teams.map((team) =>
    listed(team.map((seat) => nameTag(seats[seat].called))),
  );
  const places = { first, second, third, fourth };
  if (fourth) return msg("Teams: {first} against {second} against {third} against {fourth}.", places);
  if (third) return msg("Teams: {first} against {second} against {third}.", places);
  return msg("Teams: {first} against {second}.", places);
}
