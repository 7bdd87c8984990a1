import { html, nothing } from "lit-html";
import { ask } from "../../engine/asking.js";
import { gameInfo } from "../../engine/games.js";
import { openDialog } from "../../ui/dialog.js";
import { offerToShare } from "../../ui/share.js";
import { figure, msg, spoken } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { longDate } from "../../words/times.js";
import { offerSpreadsheet } from "../common/spreadsheet.js";
import { attempt, button } from "../table/asking.js";

/**
 * Every round, itemised, with the ways to take it away. An open dialog is printed alone.
 * @param {import("./open-pad.js").OpenPad} pad
 */
export async function openSheet(pad) {
  const { sections, text, cells } = await ask("write_sheet", { pad: pad.text });
  const { listing, sides, standing } = pad.view;
  /** @param {import("../../words/messages.js").Message} message */
  const said = (message) => spoken(pad.words(message));
  const date = new Date(listing.updated).toLocaleDateString("sv");
  const rows = cells.map((row) => row.map((cell) => (typeof cell === "number" ? cell : said(cell))));
  const share = {
    title: msg("Share as text"),
    about: msg("The scores, round by round."),
    text: text.map(said).join("\n"),
  };
  openDialog({
    title: gameInfo(listing.game).title,
    kind: "wide pad-whole",
    body: () => html`<p>${longDate(date)}${standing ? html`<br /><b>${pad.words(standing)}</b>` : nothing}</p>
      ${sections.map(
        ({
          title,
          rows,
        }) => html`<div class="pad-scroll" tabindex="0" role="group" aria-label=${plain(title)}><table class="sheet pad-sheet" style="--sides: ${sides.length}">
          <thead><tr><th scope="col">${plain(title)}</th>${sides.map((_, side) => html`<th scope="col" class="side-${side}">${pad.sideTag(side)}</th>`)}</tr></thead>
          <tbody>${rows.map(({ label, points, is_total }) => html`<tr class=${is_total ? "is-total" : nothing}><th scope="row">${plain(label)}</th>${points.map((each) => html`<td>${each || is_total ? figure(each) : "–"}</td>`)}</tr>`)}</tbody>
        </table></div>`,
      )}
      ${sections.length ? nothing : html`<p>${msg("Nothing is scored yet.")}</p>`}`,
    actions: () => [
      button(share.title, () => offerToShare(share), "small"),
      button(
        msg("Save for a spreadsheet"),
        () => attempt(() => offerSpreadsheet(`cardtable-${listing.game}-${date}`, rows)),
        "small",
      ),
      button(msg("Print"), () => print(), "small"),
    ],
  });
}
