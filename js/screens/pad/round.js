/** The screen on which a round is entered or corrected. */
/** @import { PadLine, PadRound } from "../../engine/bridge.js" */
/** @import { OpenPad } from "./open-pad.js" */
import { html, nothing } from "lit-html";
import { padAddress } from "../../connection/new-game.js";
import { engine } from "../../engine/client.js";
import { button } from "../../ui/buttons.js";
import { icon, iconButton } from "../../ui/icons.js";
import { setTitle } from "../../ui/page.js";
import { render } from "../../ui/render.js";
import { replace } from "../../ui/router.js";
import { sidesHead } from "../../ui/table.js";
import { figure, msg, spoken } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { openKeypad } from "./counting.js";

/** In pixels, for a side's column and for the labels'. */
const COLUMN = 140;

/** @param {OpenPad} pad */
const isBehind = (pad) => pad.pending.length > 0 && engine.status.state !== "ready";

/** @param {OpenPad} pad Only the engine knows what an undo leaves, so the controls could not show it sooner. */
export function undoButton(pad) {
  const isOff = !pad.view.can_undo || engine.status.state !== "ready";
  return button([icon("undo"), msg("Undo")], () => pad.tap("undo"), "small ghost", { isOff });
}

/** @type {(pad: OpenPad, round?: PadRound) => unknown} */
export const notices = (pad, round) => html`<div class="pad-notices" role="status">
  ${isBehind(pad) ? html`<p>${msg("Saved. The totals will follow in a moment.")}</p>` : nothing}
  ${pad.view.undone ? html`<p>${pad.words(pad.view.undone)}</p>` : nothing}
  ${round?.problems.map((problem) => html`<p class="problem">${pad.words(problem)}</p>`)}
  ${round?.warnings.map((warning) => html`<p class="pad-warning">${pad.words(warning)}</p>`)}
</div>`;

/**
 * @param {HTMLElement} host
 * @param {OpenPad} pad
 * @param {PadRound} round
 * @param {{side: number}} entry The side on show, where there is no room for all.
 * @param {() => void} redraw
 */
export function renderRound(host, pad, round, entry, redraw) {
  const { totals } = pad.view;
  const all = totals.map((_, side) => side);
  const sides = all.length <= 2 || COLUMN * (all.length + 1) <= innerWidth ? all : [entry.side];
  const back = () => replace(padAddress(pad.id));
  const isLast = sides === all || entry.side === all.length - 1;
  /** @param {number} side */
  function choose(side) {
    entry.side = side;
    redraw();
  }
  async function finish() {
    if (round.is_in_play) await pad.tap("end", round.number);
    back();
  }
  /** @param {number} side */
  const chip = (side) =>
    html`<button class="side-${side}" aria-pressed=${side === entry.side} @click=${() => choose(side)}>${pad.sideTag(side)}</button>`;
  /** @param {number} side */
  const heading = (side) =>
    html`<span translate="no">${pad.sideTag(side)}</span><b class="pad-total">${figure(totals[side])}</b>`;
  /** @param {PadLine} line */
  const row = (
    line,
  ) => html`<tr data-line=${line.key} class=${line.is_whole ? "is-whole" : line.is_among ? "is-among" : nothing}>
    <th scope="row">${plain(line.label)}</th>${sides.map((side) => html`<td>${control(pad, round, line, side)}</td>`)}
  </tr>`;
  const onward = isLast
    ? button(msg("Done"), finish, "primary", { isOnce: true, isOff: round.problems.length > 0 })
    : button(msg("Next side"), () => choose(entry.side + 1), "primary", { isOnce: true });
  setTitle(plain(round.title));
  render(
    html`<header class="bar">${iconButton("back", msg("Back to the scores"), back)}<h1 tabindex="-1">${plain(round.title)}</h1>${undoButton(pad)}</header>
      <main class="page pad-page"><div class="panel pad-round" style="--rows: ${round.lines.length + (sides === all ? 0 : 2)}; --sides: ${sides.length}">
        ${sides === all ? nothing : html`<div class="pad-chips">${all.map(chip)}</div>`}
        <table>
          ${sidesHead(msg("Total so far"), sides, heading)}
          <tbody>${round.lines.map(row)}</tbody>
        </table>
        <footer>${notices(pad, round)}${onward}</footer>
      </div></main>`,
    host,
  );
}

/** @type {(pad: OpenPad, round: PadRound, line: PadLine, side: number) => unknown} */
function control(pad, { number, cells, lines, points }, line, side) {
  const label = msg("{side}, {line}", { side: spoken(pad.sideTag(side)), line: plain(line.label) });
  const cell = cells[side][line.key];
  const [given, set] = pad.bind(["set", number, side, line.key], cell?.given);
  const isOff = !line.is_whole && lines.some(({ is_whole, key }) => is_whole && cells[side][key]);
  if (line.control === "flag")
    return html`<button aria-label=${label} aria-pressed=${Boolean(given)} ?disabled=${isOff} data-once @click=${() => set(!given)}>${given ? icon("check") : nothing}</button>`;
  if (line.control === "stepper") {
    const count = Number(given ?? 0);
    return html`<div class="pad-stepper">
      <button aria-label=${msg("Less: {label}", { label })} aria-disabled=${count <= 0} ?disabled=${isOff} @click=${() => count > 0 && set(count - 1)}>−</button>
      <output aria-label=${label}>${figure(count)}</output>
      <button aria-label=${msg("More: {label}", { label })} aria-disabled=${count >= line.most} ?disabled=${isOff} @click=${() => count < line.most && set(count + 1)}>+</button>
    </div>`;
  }
  const isRaw = given !== cell?.given || cell?.problem;
  const shown = isRaw ? given : line.is_whole ? figure(points[side]) : cell ? figure(cell.value) : "";
  return html`<button class="pad-number ${cell?.problem ? "problem" : ""}" translate="no" aria-haspopup="dialog" aria-label=${shown ? msg("{label}: {points}", { label, points: String(shown) }) : label}
    ?disabled=${isOff} @click=${() => openKeypad(pad, number, side, line, label)}>${shown || "…"}</button>`;
}
