/** @import { Control, Form, SeatField } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Bind } from "./setup-form.js" */
import { html, nothing } from "lit-html";
import { relays } from "../../connection/relays.js";
import { describedField, inputOf, segments, select, switchField } from "../../ui/fields.js";
import { withNames } from "../../ui/seats.js";
import { figure, msg } from "../../words/catalogue.js";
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
  const { seats, invites, draft, extra } = form;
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

  const called = seats.map((seat) => ({ name: seat.called }));
  /** @param {Control} control */
  const extraField = (control) =>
    describedField(control, called, ...bind({ kind: "extra", key: control.key }, control.value));

  return html`
    ${playersField(info, form, bind)}
    <ol class="seats">${seats.map(row)}</ol>
    ${teamsLine(form)}
    ${invites ? aboutRelays() : nothing}
    ${form.offers_open_hands ? switchField(openHands, ...bind({ kind: "open_hands" }, draft.setup.open_hands)) : nothing}
    ${extra && html`<p class="quiet">${plain(extra.note)}</p>${extra.controls.map(extraField)}`}`;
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
export const teamsLine = ({ teams }) => teams && html`<p class="quiet">${withNames(teams)}</p>`;
