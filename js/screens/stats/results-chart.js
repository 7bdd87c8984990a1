/** @import { Result } from "../../engine/bridge.js" */
import { html } from "lit-html";
import { outcomeWords } from "../../ui/results.js";
import { msg, sense } from "../../words/catalogue.js";
import { day } from "../../words/times.js";

/** @param {Result} result */
const margin = ({ score, against }) => Math.abs(score - against);

/**
 * The latest results as bars: wins above the line, losses below. To a screen reader it is a list.
 * @param {Result[]} recent The oldest first.
 */
export function resultsChart(recent) {
  const widest = Math.max(1, ...recent.map(margin));
  return html`<figure class="chart">
    <div>
      <p aria-hidden="true"><span>${sense("games", "Won")}</span><span>${sense("games", "Lost")}</span></p>
      <ol aria-label=${msg("Recent results, the oldest first")}>
        ${recent.map((result) => {
          const words = msg("{outcome}, {day}", { outcome: outcomeWords(result), day: day(result.finished) });
          return html`<li class=${result.outcome === "lost" ? "lost" : "won"} title=${words} style="--share: ${margin(result) / widest}">
            <span class="unseen">${words}</span>
          </li>`;
        })}
      </ol>
    </div>
    <figcaption class="quiet">${msg("The latest game is on the right. A longer bar is a wider margin.")}</figcaption>
  </figure>`;
}
