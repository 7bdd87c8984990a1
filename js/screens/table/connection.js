/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { relays } from "../../connection/relays.js";
import { checkRelay } from "../../relays/check.js";
import { button } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { renderPage } from "../../ui/page.js";
import { ownWords } from "../../ui/seats.js";
import { msg, plural } from "../../words/catalogue.js";
import { Attempts } from "./forms.js";

/** @typedef {Awaited<ReturnType<typeof checkRelay>>} Check */

/**
 * `#/connection`: tries each of the site's relays, when it is asked to.
 * @type {Screen}
 */
export function connectionScreen(host, _, leaving) {
  /** @type {{url: string, check?: Check}[]} */
  let rows = [];
  let summary = "";
  const attempts = new Attempts(draw);

  async function checkAll() {
    const listed = await relays.fetch();
    const now = () => Date.now() - (listed?.clockError ?? 0);
    rows = (listed?.urls ?? []).map((url) => ({ url }));
    draw();
    await Promise.all(
      rows.map(async (row) => {
        row.check = await checkRelay(row.url, { WebSocket, now });
        draw();
      }),
    );
    const working = rows.filter(({ check }) => check?.verdict === "works").length;
    summary = listed
      ? summedUp(working, rows.length)
      : msg("This device seems to be offline. Connect it, and check again.");
  }

  function draw() {
    if (leaving.aborted) return;
    renderPage(
      host,
      msg("Check the connection"),
      html`<section class="panel">
          <p>${msg("A table’s moves travel through relays, which are public mailboxes. This leaves a test page at each and reads it back. It holds nothing of yours.")}</p>
          ${button(msg("Check now"), () => attempts.run(checkAll), "primary", { isOff: attempts.isBusy })}
          <p role="status"><b>${attempts.isBusy ? msg("Checking…") : summary}</b></p>
          <ul class="relay-checks">${rows.map(relayRow)}</ul>
        </section>
        ${rows.length ? html`<p class="panel quiet">${msg("If this is your site: the relays are listed in the file {file}, beside the page. Keep three or more that work.", { file: ownWords("relays.json") })}</p>` : nothing}`,
    );
  }
  draw();
}

/** @type {(working: number, listed: number) => string} */
function summedUp(working, listed) {
  if (!listed) return msg("This copy of Card Table has no relays, so tables are switched off.");
  if (!working)
    return msg(
      "No relay works from here, so moves wait on this device. Try another network, or again later.",
    );
  return plural(
    "{count} relay of {listed} works. One is enough to play.",
    "{count} relays of {listed} work. One is enough to play.",
    working,
    { listed },
  );
}

/** @param {{url: string, check?: Check}} row */
const relayRow = ({ url, check }) => html`<li class=${check?.verdict ?? nothing}>
  ${icon(check ? (check.verdict === "works" ? "check" : "close") : "pause")}
  <p><b>${ownWords(url)}</b> <span>${check ? verdictWords(check) : msg("Checking…")}</span>
    ${check?.reason ? html`<small>${msg("It says: {reason}", { reason: ownWords(check.reason.slice(0, 300)) })}</small>` : nothing}</p>
</li>`;

/** @param {Check} check */
const verdictWords = ({ verdict, milliseconds }) =>
  ({
    works: msg("Works, in {milliseconds} ms.", { milliseconds }),
    unreachable: msg("Cannot be reached."),
    refuses: msg("Refuses Card Table’s pages."),
    forgets: msg("Takes a page, but does not give it back."),
    silent: msg("Connects, but does not answer."),
  })[verdict];
