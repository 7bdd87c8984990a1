/** @import { OpenPad } from "./open-pad.js" */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/asking.js";
import { gameInfo } from "../../engine/games.js";
import { openDialog } from "../../ui/dialog.js";
import { offerToShare } from "../../ui/share.js";
import { sidesHead, tableRow } from "../../ui/table.js";
import { figure, msg, spoken } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { localDate, longDate } from "../../words/times.js";
import { offerSpreadsheet } from "../common/spreadsheet.js";
import { attempt, button } from "../table/asking.js";

/** @type {(pad: OpenPad, name: string, corner: string, bodies: unknown, kind?: string) => unknown} */
export const padTable = ({ view: { sides }, sideTag }, name, corner, bodies, kind = "") =>
  html`<div class="pad-scroll" tabindex="0" role="group" aria-label=${name}>
    <table class="sheet ${kind}" style="--sides: ${sides.length}">${sidesHead(corner, [...sides.keys()], sideTag)}${bodies}</table>
  </div>`;

/**
 * Every round, itemised, with the ways to take it away. An open dialog is printed alone.
 * @param {OpenPad} pad
 */
export async function openSheet(pad) {
  const { sections, text, cells } = await ask("write_sheet", { pad: pad.text });
  const { listing, standing } = pad.view;
  /** @param {import("../../words/messages.js").Message} message */
  const said = (message) => spoken(pad.words(message));
  const date = localDate(new Date(listing.updated));
  const rows = cells.map((row) => row.map((cell) => (typeof cell === "number" ? cell : said(cell))));
  const share = {
    title: msg("Share as text"),
    about: msg("The scores, round by round."),
    text: text.map(said).join("\n"),
  };
  /** @param {(typeof sections)[number]["rows"][number]} line */
  function row({ label, points, is_total }) {
    const figures = points.map((each) => (each || is_total ? figure(each) : "–"));
    return tableRow(plain(label), figures, is_total ? "is-total" : undefined);
  }
  openDialog({
    title: gameInfo(listing.game).title,
    kind: "wide pad-whole",
    body: html`<p>${longDate(date)}${standing ? html`<br /><b>${pad.words(standing)}</b>` : nothing}</p>
      ${sections.map(({ title, rows }) => padTable(pad, plain(title), plain(title), html`<tbody>${rows.map(row)}</tbody>`, "pad-sheet"))}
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
