/** Adds a finished pad to a family table's standings, and lets any correction follow it there. */
/** @import { PadAtTable } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { OpenPad } from "./open-pad.js" */
import { html } from "lit-html";
import { ownTables } from "../../tables/tables.js";
import { nameTag } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { askFirst, button, shown } from "../table/asking.js";

/** @type {(pad: OpenPad, leaving: AbortSignal, redraw: () => void) => () => unknown} Gives what draws its buttons. */
export function followAtTables(pad, leaving, redraw) {
  /** @type {Map<TableLink, PadAtTable>} */
  const replies = new Map();
  let followed = "";
  /** @type {(link: TableLink) => (reply: PadAtTable) => void} */
  const note = (link) => (reply) => {
    replies.set(link, reply);
    redraw();
  };
  function follow() {
    if (pad.text === followed || !(pad.latest?.has_result || pad.pending.length)) return;
    followed = pad.text;
    for (const link of followed ? ownTables() : [])
      link.call("follow_pad", { pad: followed }).then(note(link), console.warn);
  }
  /** @type {(link: TableLink, reply: PadAtTable) => void} */
  const askWhoIsWho = (link, { matches }) =>
    askFirst(
      {
        title: msg("Who is who?"),
        body: html`${matches.map(
          ({ choices, chosen }, seat) => html`<label class="typed-field">${nameTag(pad.view.seats[seat].name)}
            <select name="person" translate="no">${choices.map(([id, words]) => html`<option value=${id} ?selected=${id === chosen}>${plain(words)}</option>`)}</select>
          </label>`,
        )}<p class="quiet">${msg("Everyone at the table is told. If you correct the pad, the standings follow.")}</p>`,
        yes: msg("Save"),
      },
      (typed) =>
        link.call("file_pad", { pad: pad.text, people: typed.getAll("person").map(String) }).then(note(link)),
    );
  // A round that is being corrected is sent once it is left, and not at each key.
  leaving.addEventListener("abort", follow);
  return () => {
    follow();
    return [...(pad.view.has_result ? replies : [])].map(([link, reply]) => {
      const table = shown(reply.view.title);
      const label = reply.is_filed
        ? msg("In the standings: {table}", { table })
        : msg("Add to the standings: {table}", { table });
      return button(label, () => askWhoIsWho(link, reply));
    });
  };
}
