/** @import { ReplayDriver } from "./driver.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { inputOf, select } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { msg, sense } from "../words/catalogue.js";
import { plain } from "../words/messages.js";

/**
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} label
 * @param {boolean} isEnabled
 * @param {() => void} onClick
 */
const stepButton = (name, label, isEnabled, onClick) =>
  html`<button class="button small ghost" aria-label=${label} title=${label} aria-disabled=${!isEnabled}
    @click=${onClick}>${icon(name)}</button>`;

/** @param {ReplayDriver} replay */
function roundChooser(replay) {
  const { rounds, round_words } = replay.extent;
  if (rounds.length === 1) return nothing;
  return select(
    { id: "replay-round", name: plain(round_words[0]) },
    rounds.map(([start, title]) => [start, plain(title)]),
    rounds.findLast(([start]) => start <= replay.wanted)?.[0] ?? 0,
    (start) => replay.goTo(start),
  );
}

/**
 * The buttons and slider that move through a replay.
 * @param {ReplayDriver} replay
 */
export function replayControls(replay) {
  const { wanted, isPlaying } = replay;
  const { length } = replay.extent;
  const playLabel = isPlaying ? msg("Pause") : sense("a replay", "Play");
  return html`<section class="replay-panel replay-controls" aria-label=${sense("noun", "Replay")}>
    <div class="replay-place">
      <input type="range" min="0" max=${length} aria-label=${sense("noun", "Move")} aria-valuetext=${msg("Move {number} of {length}", { number: wanted, length })}
        .value=${live(String(wanted))} @input=${(/** @type {Event} */ event) => replay.goTo(inputOf(event).valueAsNumber)} />
      <span aria-hidden="true">${wanted} / ${length}</span>
    </div>
    <div class="replay-buttons">
      ${stepButton("back", msg("Previous move"), wanted > 0, () => replay.step(-1))}
      <button class="button small primary" aria-label=${playLabel} title=${playLabel}
        @click=${() => replay.togglePlaying()}>${icon(isPlaying ? "pause" : "play")}</button>
      ${stepButton("next", msg("Next move"), wanted < length, () => replay.step(1))}
      ${roundChooser(replay)}
    </div>
  </section>`;
}
