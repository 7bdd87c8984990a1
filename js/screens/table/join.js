/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content, Screen } from "../../ui/types.js" */

import { html, nothing } from "lit-html";
import { gameAddress, tableAddress } from "../../connection/new-game.js";
import { relays } from "../../connection/relays.js";
import { ask } from "../../engine/asking.js";
import { engine, isRefusal } from "../../engine/client.js";
import { offline } from "../../engine/offline.js";
import { attend } from "../../tables/presence.js";
import { ownTables, tableAt } from "../../tables/tables.js";
import { pause } from "../../tables/waiting.js";
import { renderPage, renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { renderFailure } from "../common/failure.js";
import { languageButton } from "../common/language.js";
import { aboutRelays, whyNoTables } from "../common/relay-words.js";
import { button } from "./asking.js";
import { codeForm } from "./code-form.js";
import { greeting } from "./greeting.js";
import { whoAreYou } from "./who.js";

/** How long a device that belongs to the table waits to hear which game is on, before it goes by what it knows. */
const MOST_WAIT_MS = 1500;

/**
 * `#/join` asks for a code. `#/join/CODE` finds that table, and does what its query asks.
 * @type {Screen}
 */
export function joinScreen(host, { parts: [, typed], query }, leaving) {
  const askForCode = codeForm(review, leaving);
  /** @type {TableLink | undefined} */
  let link;
  /** @type {"code" | "looking" | "arriving" | "asking" | "refused" | "over"} */
  let stage = typed ? "looking" : "code";
  let refusal = "";
  let hasWaited = false;

  /** @param {string} typed */
  async function find(typed) {
    try {
      link = tableAt(await ask("read_table_code", { typed }));
      link.addEventListener("change", review, { signal: leaving });
      link.listen(leaving);
      await link.call("look_at_table", {});
      await pause(MOST_WAIT_MS);
      hasWaited = true;
    } catch (error) {
      if (!isRefusal(error)) return fail(error);
      [stage, refusal] = ["code", error.message];
    }
    review();
  }

  /** Never the cached one, which may be older than what is stored. */
  const openView = () => (link?.isOpen ? link.view : undefined);
  const belongs = () => Boolean(openView()?.is_kept && openView()?.is_anyones);

  function review() {
    if (leaving.aborted || stage === "over") return;
    if (link?.isOpen && stage === "looking") {
      const isKnown = link.view?.is_found && link.box?.isComplete;
      if (isKnown || (belongs() && (hasWaited || link.trouble))) arrive(link).catch(fail);
    }
    if (stage === "asking" && belongs()) return goIn();
    const title = msg("Join a table");
    if (relays.status.isOff && !belongs()) return renderProblem(host, title, whyNoTables());
    renderPage(host, title, content(), languageButton());
  }

  /** @param {TableLink} link */
  async function arrive(link) {
    stage = "arriving";
    // One of them may have moved here.
    const others = ownTables().filter((other) => other !== link);
    const look = () => Promise.allSettled(others.map((other) => other.call("look_at_table", {})));
    await look();
    if (leaving.aborted) return;
    const { problem } = await link.call("arrive", { query: Object.fromEntries(query) });
    await look();
    refusal = problem ? plain(problem) : "";
    stage = problem && belongs() ? "refused" : "asking";
    if (!belongs()) attend(link, leaving);
    review();
  }

  function goIn() {
    const view = link?.view;
    stage = "over";
    if (view) replace(view.our_game ? gameAddress(view.our_game) : tableAddress(view.code));
  }

  /** @param {unknown} error */
  function fail(error) {
    stage = "over";
    renderFailure(host, msg("This link does not work"), error);
  }

  function content() {
    const [snag, next] = findSnag();
    const problem = snag || refusal;
    /** @type {Content} */
    let step = next ?? waiting();
    if (stage === "code") step = askForCode();
    else if (stage === "refused") step = button(msg("Go to the table"), goIn, "primary large");
    else if (stage === "asking" && link && !snag) step = html`${whoAreYou(link, review)}${aboutRelays()}`;
    return html`<div class="joining narrow">
      ${stage === "code" || next ? nothing : greeting(query, openView())}
      <div role="alert">${problem ? html`<p class="banner">${problem}</p>` : nothing}</div>
      ${step}
    </div>`;
  }

  /** @returns {[string?, Content?]} What is in the way, and what to do about it unless that is to wait. */
  function findSnag() {
    if (!link?.isOpen || !link.view || belongs()) return [];
    const { view, box, trouble } = link;
    if (view.moved) return [plain(view.moved), askForCode()];
    if (stage !== "looking") return [];
    if (view.needs_update && !view.is_found)
      return [
        msg("Someone at this table has a newer version of Card Table. Update yours to play."),
        button(msg("Update"), () => offline.applyUpdate(), "primary large"),
      ];
    if (box?.haveAllAnswered)
      return [
        msg(
          "No table has this code. Check each letter, or ask whoever invited you to open the table, and it will appear here.",
        ),
        askForCode(view.code),
      ];
    if (box?.isComplete && !box.isCalling)
      return [msg("The table has not been found yet, but some relays have not answered. Still trying…")];
    return trouble === "offline" ? [msg("No relay has answered. Check your connection. Still trying…")] : [];
  }

  function waiting() {
    const { state, progress } = engine.status;
    return html`<section class="panel">
      <p role="status">${state === "ready" ? msg("Looking for the table…") : msg("Getting the cards out. The first time takes a little longer.")}</p>
      <progress aria-label=${msg("Opening the table")} max="1" value=${state === "ready" ? nothing : progress}></progress>
    </section>
    ${aboutRelays()}`;
  }

  for (const source of [engine, relays]) source.addEventListener("change", review, { signal: leaving });
  review();
  if (typed) find(typed);
}
