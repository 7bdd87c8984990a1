/** The dialogs in which card points are typed or counted. */
/** @import { PadLine, PadWorth } from "../../engine/bridge.js" */
/** @import { OpenPad } from "./open-pad.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ask } from "../../engine/asking.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { inputOf, numberField } from "../../ui/fields.js";
import { msg, plural } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

const [ERASE, CLEAR] = ["⌫", "C"];
/** A phone's own number pad would hide the sheet, and an iPhone's has no signs. */
const KEYS = [..."123", ERASE, ..."456−789+", CLEAR, "0", "00", "×"];

/** @type {(worths: PadWorth[], bind: (at: number) => [number, (count: number) => void]) => unknown} */
const worthFields = (worths, bind) =>
  html`<div>${worths.map(({ points, label, most }, at) => {
    const help = plural("{count} point each", "{count} points each", points);
    return numberField(
      { id: `worth-${points}`, label: plain(label), help, lowest: 0, highest: most },
      ...bind(at),
    );
  })}</div>`;

/** @type {(input: HTMLInputElement, key: string) => string} A digit takes the place of what is selected. */
function pressed(input, key) {
  let [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  if (key === CLEAR) [start, end] = [0, input.value.length];
  else if (key === ERASE) start -= Number(start === end && start > 0);
  else if (!/\d/.test(key)) start = end;
  input.setRangeText(key === CLEAR || key === ERASE ? "" : key, start, end, "end");
  return input.value;
}

/** @type {(pad: OpenPad, round: number, side: number, line: PadLine, label: string) => void} */
export function openKeypad(pad, round, side, { key, worths, is_whole }, label) {
  const cellNow = () => pad.view.rounds[round - 1]?.cells[side][key];
  const field = () => /** @type {HTMLInputElement} */ (document.getElementById("pad-typed"));
  const names = new Map([
    [ERASE, msg("Erase")],
    [CLEAR, msg("Clear")],
  ]);
  let isCounting = Boolean(cellNow()?.counts.some(Boolean));
  function body() {
    const cell = cellNow();
    const [text, type] = pad.bind(["set", round, side, key], String(cell?.given ?? ""));
    const help = is_whole
      ? msg("Your own sum takes the place of the lines above.")
      : msg("A number, or a sum such as 120+85.");
    const outcome = cell?.problem
      ? pad.words(cell.problem)
      : cell
        ? msg("That makes {points}.", { points: cell.value })
        : help;
    const status = html`<p class="pad-outcome" role="status">${outcome}</p>`;
    if (isCounting)
      return [
        worthFields(worths, (at) =>
          pad.bind(["count", round, side, key, worths[at].points], cell?.counts[at] ?? 0),
        ),
        status,
      ];
    return html`<input id="pad-typed" type="text" inputmode="none" translate="no" autocomplete="off" autofocus aria-label=${label} .value=${live(text)}
        @input=${(/** @type {Event} */ event) => type(inputOf(event).value)} @keydown=${finishOnEnter} />
      ${status}
      <div class="pad-keys" @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}>
        ${KEYS.map((each) => button(each, () => type(pressed(field(), each)), "", { name: names.get(each) }))}
      </div>`;
  }
  /** @param {KeyboardEvent} event */
  function finishOnEnter(event) {
    if (event.key !== "Enter") return;
    // Or it would press the button that gets the focus back.
    event.preventDefault();
    dialog.close();
  }
  function changeWay() {
    isCounting = !isCounting;
    dialog.redraw();
  }
  const dialog = openDialog({
    follows: pad,
    title: html`<span translate="no">${label}</span>`,
    kind: "pad-dialog",
    body,
    actions: ({ close }) => [
      worths.length
        ? button(isCounting ? msg("Type it") : msg("Count cards"), changeWay, "", { isOnce: true })
        : nothing,
      button(msg("Done"), close, "primary"),
    ],
  });
  field()?.select();
}

/** @type {(pad: OpenPad, worths: PadWorth[]) => void} */
export function openCalculator(pad, worths) {
  const counts = worths.map(({ points }) => /** @type {[number, number]} */ ([points, 0]));
  /** @type {import("../../words/messages.js").Message[]} */
  let answers = [];
  /** @type {(at: number, count: number) => Promise<void>} */
  async function change(at, count) {
    counts[at][1] = count;
    dialog.redraw();
    answers = await ask("check_opening", { pad: pad.text, counts }).catch(() => []);
    dialog.redraw();
  }
  const dialog = openDialog({
    follows: pad,
    title: msg("Have I enough to open?"),
    kind: "pad-dialog",
    body: () => html`${worthFields(worths, (at) => [counts[at][1], (count) => change(at, count)])}
      <div class="pad-outcome" role="status">${answers.map((answer) => html`<p>${pad.words(answer)}</p>`)}</div>`,
  });
  change(0, 0);
}
