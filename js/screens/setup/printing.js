/** Rules on paper. They are shown in a dialog, which prints alone, so that a form or a game stays as it is. */
/** @import { Sheets, PrintedTable } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/asking.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { segments } from "../../ui/fields.js";
import { address, fullLink } from "../../ui/links.js";
import { qrPicture } from "../../ui/qr.js";
import { msg, plural } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { whyFailed } from "../common/failure.js";
import { rulesTitle } from "../common/rules-title.js";

/** 240 mm, which fits A4 and Letter with a browser's own margins and headers. */
const PAGE_HEIGHT_PX = 907;

/** @type {(info: GameInfo, query: Record<string, string>) => Promise<void>} */
export async function openSheets(info, query) {
  /** @type {Sheets | undefined} */
  let sheets;
  let [shown, status] = ["rules", msg("Fetching the rules…")];
  const choices = /** @type {const} */ ([
    ["rules", msg("The rules")],
    ["blank-scores", msg("Score sheet")],
  ]);
  /** @param {string} which */
  function show(which) {
    shown = which;
    dialog.redraw();
    fitToPage();
  }
  const dialog = openDialog({
    title: msg("Print"),
    kind: "printing",
    body: () =>
      sheets
        ? html`${segments({ id: "sheet", label: msg("Each is one page.") }, choices, shown, show)}
            <article class="handout ${shown}">${(shown === "rules" ? rulesSheet : scoreSheet)(info, sheets)}</article>`
        : html`<p role="status">${status}</p>`,
    actions: () => button(msg("Print"), () => print(), "primary", { isOff: !sheets }),
  });
  try {
    [sheets] = await Promise.all([ask("write_sheets", { game: info.name, query }), document.fonts.ready]);
  } catch (error) {
    status = whyFailed(error);
  }
  show(shown);
}

/** Finds the largest type that fits the paper, which depends on the rules, the language and the fonts. */
function fitToPage() {
  const sheet = document.querySelector(".handout");
  if (!(sheet instanceof HTMLElement)) return;
  sheet.classList.add("measured");
  /** @param {number} smallest */
  const fits = (smallest) => {
    for (let points = 14; points >= smallest; points -= 0.25) {
      sheet.style.setProperty("--type", `${points}pt`);
      if (sheet.offsetHeight <= PAGE_HEIGHT_PX && sheet.scrollWidth <= sheet.clientWidth) return true;
    }
  };
  sheet.classList.remove("tight");
  if (sheet.classList.toggle("tight", !fits(10))) fits(5);
  sheet.classList.remove("measured");
}

/** @type {(info: GameInfo, sheets: Sheets) => unknown} */
const rulesSheet = (info, { in_force, link, rounds, sections, points }) => html`
  <header>
    <div>
      <h3>${rulesTitle(info, in_force)}</h3>
      <p>${plural("{game}, for {count} player", "{game}, for {count} players", in_force.players, { game: info.title })}</p>
      <p>${msg("Scan the code to practise or to keep score by these rules.")}</p>
      ${rounds.map(table)}
    </div>
    ${qrPicture(fullLink(address(`setup/${info.name}`, link)))}
  </header>
  <div class="columns">
    ${sections.map(({ title, paragraphs }) => html`<h4>${plain(title)}</h4>${paragraphs.map((text) => html`<p>${plain(text)} </p>`)}`)}
    ${points.map(table)}
  </div>`;

/** @type {(info: GameInfo, sheets: Sheets) => unknown} */
const scoreSheet = (info, { in_force, scores, score_notes }) => html`
  <header>
    <h3>${msg("{game}: {rules}", { game: info.title, rules: rulesTitle(info, in_force) })}</h3>
    <p>${msg("Date: ______________")}</p>
  </header>
  ${scores.map(table)}
  <p>${score_notes.map(plain).join(" ")}</p>`;

/** @param {PrintedTable} table */
function table({ head: [corner, ...head], rows }) {
  const span = (rows[0].length - 1) / head.length;
  /** @type {(cell: PrintedTable["rows"][number][number], at: number) => unknown} */
  const cell = (words, at) =>
    at
      ? html`<td class=${(at - 1) % span ? "" : "first"}>${words ? plain(words) : nothing}</td>`
      : html`<th scope="row">${words && plain(words)}</th>`;
  return html`<table>
    <thead><tr><th scope="col">${plain(corner)}</th>${head.map((words) => html`<th class="first" scope="col" colspan=${span}>${plain(words)}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>`)}</tbody>
  </table>`;
}
