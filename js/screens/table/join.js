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
  new Visit(host, query, leaving).begin(typed);
}

class Visit {
  #host;
  #query;
  #leaving;
  #codeForm;
  /** @type {TableLink | undefined} */
  #link;
  /** @type {"code" | "looking" | "arriving" | "asking" | "refused" | "over"} */
  #stage = "looking";
  #problem = "";
  #hasWaited = false;

  /**
   * @param {HTMLElement} host
   * @param {URLSearchParams} query
   * @param {AbortSignal} leaving
   */
  constructor(host, query, leaving) {
    this.#host = host;
    this.#query = query;
    this.#leaving = leaving;
    this.#codeForm = codeForm(this.#review, leaving);
  }

  /** @param {string} [typed] */
  async begin(typed) {
    const signal = this.#leaving;
    if (!typed) this.#stage = "code";
    for (const source of [engine, relays]) source.addEventListener("change", this.#review, { signal });
    this.#review();
    if (!typed) return;
    try {
      const link = tableAt(await ask("read_table_code", { typed }));
      this.#link = link;
      link.addEventListener("change", this.#review, { signal });
      link.listen(signal);
      await link.call("look_at_table", {});
      await new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS));
      this.#hasWaited = true;
    } catch (error) {
      if (!isRefusal(error)) return this.#fail(error);
      [this.#stage, this.#problem] = ["code", error.message];
    }
    this.#review();
  }

  /** Never the cached one, which may be older than what is stored. */
  get #view() {
    return this.#link?.isOpen ? this.#link.view : undefined;
  }

  get #belongs() {
    const view = this.#view;
    return Boolean(view?.is_kept && view.people.some(({ is_ours }) => is_ours));
  }

  #review = () => {
    const link = this.#link;
    if (this.#leaving.aborted || this.#stage === "over") return;
    if (link?.isOpen && this.#stage === "looking") {
      const isKnown = link.view?.is_found && link.isReached;
      if (isKnown || (this.#belongs && (this.#hasWaited || link.trouble)))
        this.#arrive(link).catch(this.#fail);
    }
    if (this.#stage === "asking" && this.#belongs) return this.#goIn();
    const title = msg("Join a table");
    if (relays.status.isOff && !this.#belongs) return renderProblem(this.#host, title, whyNoTables());
    renderPage(this.#host, title, this.#content(), languageButton());
  };

  /** @param {TableLink} link */
  async #arrive(link) {
    this.#stage = "arriving";
    // One of them may have moved here.
    const others = ownTables().filter((other) => other !== link);
    const look = () => Promise.allSettled(others.map((other) => other.call("look_at_table", {})));
    await look();
    if (this.#leaving.aborted) return;
    const { problem } = await link.call("arrive", { query: Object.fromEntries(this.#query) });
    await look();
    this.#problem = problem ? plain(problem) : "";
    this.#stage = problem && this.#belongs ? "refused" : "asking";
    if (!this.#belongs) attend(link, this.#leaving);
    this.#review();
  }

  #goIn = () => {
    const view = this.#link?.view;
    this.#stage = "over";
    if (view) replace(view.our_game ? gameAddress(view.our_game) : tableAddress(view.code));
  };

  /** @param {unknown} error */
  #fail = (error) => {
    this.#stage = "over";
    renderFailure(this.#host, msg("This link does not work"), error);
  };

  #content() {
    const [link, stage] = [this.#link, this.#stage];
    const [snag, next] = this.#snag();
    const problem = snag || this.#problem;
    /** @type {Content} */
    let step = next ?? this.#progress();
    if (stage === "code") step = this.#codeForm();
    else if (stage === "refused") step = button(msg("Go to the table"), this.#goIn, "primary large");
    else if (stage === "asking" && link && !snag)
      step = html`${whoAreYou(link, this.#review)}${aboutRelays()}`;
    return html`<div class="joining narrow">
      ${stage === "code" || next ? nothing : greeting(this.#query, this.#view)}
      <div role="alert">${problem ? html`<p class="banner">${problem}</p>` : nothing}</div>
      ${step}
    </div>`;
  }

  /** @returns {[string?, Content?]} What is in the way, and what to do about it unless that is to wait. */
  #snag() {
    const link = this.#link;
    if (!link?.isOpen || !link.view || this.#belongs) return [];
    const { view, box, trouble } = link;
    if (view.moved) return [plain(view.moved), this.#codeForm()];
    if (this.#stage !== "looking") return [];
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
        this.#codeForm(view.code),
      ];
    if (box?.isReached && !box.isCalling)
      return [msg("The table has not been found yet, but some relays have not answered. Still trying…")];
    return trouble === "offline" ? [msg("No relay has answered. Check your connection. Still trying…")] : [];
  }

  #progress() {
    const { state, progress } = engine.status;
    return html`<section class="panel">
      <p role="status">${state === "ready" ? msg("Looking for the table…") : msg("Getting the cards out. The first time takes a little longer.")}</p>
      <progress aria-label=${msg("Opening the table")} max="1" value=${state === "ready" ? nothing : progress}></progress>
    </section>
    ${aboutRelays()}`;
  }
}
