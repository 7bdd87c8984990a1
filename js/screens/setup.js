/** @import { GameInfo, Rules, Screen, Setup } from "../types.js" */
import { html, nothing } from "lit-html";
import { completeRules, differences, findGame, sameRulesAmong } from "../catalogue.js";
import { EngineError, engine } from "../engine/client.js";
import { lessonOffer } from "../lesson/offer.js";
import { replace } from "../router.js";
import { soloSetup, startGame } from "../session/new-game.js";
import { keptRules, lastSetup, rememberSetup } from "../storage/setups.js";
import { notFoundScreen, renderPage } from "../ui/page.js";
import { capitalised } from "../ui/words.js";
import { readLink } from "./deal-link.js";
import { LONGEST_RULES_NAME, nameAndKeep, presetList, sendRules } from "./house-rules.js";
import { optionsForm } from "./options-form.js";
import { openRules } from "./rules.js";
import { seatsForm } from "./seats-form.js";

/**
 * `#/setup/GAME`. With `?show=OPTION` it opens at that house rule; with `?name=…` and rules, it is a
 * family's link to its house rules.
 * @type {Screen}
 */
export async function setupScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const { query } = route;
  const [shownOption, sentName] = [query.get("show"), query.get("name")?.slice(0, LONGEST_RULES_NAME)];
  query.delete("show");
  query.delete("name");
  const setup = lastSetup(info) ?? soloSetup(info);
  if (String(query)) {
    const linked = await readLink(host, info.name, query);
    if (!linked || leaving.aborted) return;
    setup.rules = linked.rules;
    if (query.has("players") && linked.players !== setup.seats.length)
      setup.seats = soloSetup(info, linked).seats;
  }
  new SetupForm(host, info, setup, leaving, sentName).changed();
  const field = shownOption && document.getElementById(`option-${shownOption}`);
  if (field) {
    field.closest("details")?.setAttribute("open", "");
    // After the router has put the focus on the title.
    queueMicrotask(() => {
      field.focus();
      field.scrollIntoView({ block: "center" });
    });
  }
}

class SetupForm {
  /** @type {{sides?: number[][], warnings: string[], problem?: string}} The engine's latest word. */
  #verdict = { warnings: [] };
  /** @type {Promise<void> | undefined} */
  #checking;
  #isStarting = false;

  /**
   * @param {HTMLElement} host
   * @param {GameInfo} info
   * @param {Setup} setup
   * @param {AbortSignal} leaving
   * @param {string} [sentName] The name of rules that came in a link.
   */
  constructor(host, info, setup, leaving, sentName) {
    this.host = host;
    this.info = info;
    this.setup = setup;
    this.leaving = leaving;
    this.sentName = sentName;
  }

  changed() {
    this.#checking = this.#check();
    this.#draw();
  }

  async #check() {
    const { game, rules, seats } = this.setup;
    try {
      this.#verdict = await engine.call("check_setup", { game, players: seats.length, rules });
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      const reason = capitalised(error.message.replace(/^[\w.]+: /, ""));
      const option = this.info.options.find(({ name }) => error.code === `rules.${name}`);
      this.#verdict = {
        warnings: [],
        problem: option ? `${option.label.replace(/\?$/, "")}: ${reason}` : reason,
      };
    }
    this.#draw();
  }

  get #problem() {
    if (this.setup.seats.every(({ level }) => level !== null)) return "At least one seat must be a person.";
    return this.#verdict.problem;
  }

  async #start() {
    if (this.#isStarting) return;
    // Presets always work, so they need not wait for Python's opinion.
    if (engine.status.state === "ready" || !sameRulesAmong(this.info, this.setup.rules, this.info.presets)) {
      this.#isStarting = true;
      this.#draw();
      await this.#checking;
      this.#isStarting = false;
    }
    if (this.leaving.aborted || this.#problem) return this.#draw();
    rememberSetup(this.setup);
    startGame(this.setup, replace);
  }

  /** @param {Rules} rules */
  #setRules(rules) {
    this.setup.rules = completeRules(this.info, rules);
    this.changed();
  }

  async #keep() {
    await nameAndKeep(this.info, this.setup.rules, this.sentName ?? "");
    this.#draw();
  }

  #draw() {
    if (this.leaving.aborted) return;
    const { info, setup, sentName } = this;
    const { rules, seats } = setup;
    const changes = differences(info, rules).length;
    const problem = this.#problem;
    renderPage(
      this.host,
      info.title,
      html`<div class="setup">
        ${
          sentName && !sameRulesAmong(info, rules, keptRules(info))
            ? html`<div class="banner"><p>You were sent the rules “${sentName}”.</p>
                <button class="button small" @click=${() => this.#keep()}>Keep them</button></div>`
            : nothing
        }
        ${lessonOffer(info, () => this.#draw())}
        <section class="panel" aria-labelledby="how-you-play">
          <h2 id="how-you-play">How do you play it?</h2>
          ${presetList(info, rules, (chosen) => this.#setRules(chosen))}
          <details class="house-rules">
            <summary>House rules${changes ? html` <small>${changes} changed from ${info.presets[0].name}</small>` : nothing}</summary>
            ${optionsForm(info, rules, seats.length, (name, value) => this.#setRules({ ...setup.rules, [name]: value }))}
            <div class="row">
              <button class="button small" @click=${() => this.#keep()}>Name and keep</button>
              <button class="button small" @click=${() => sendRules(info, rules, seats.length)}>Send as a link</button>
            </div>
          </details>
        </section>
        <section class="panel" aria-labelledby="who-plays">
          <h2 id="who-plays">Who is playing?</h2>
          ${seatsForm(info, setup, this.#verdict.sides, () => this.changed())}
        </section>
      </div>
      <div class="setup-actions">
        <div role="status">
          ${problem ? html`<p class="problem">${problem}</p>` : this.#verdict.warnings.map((text) => html`<p class="warning">${text}</p>`)}
        </div>
        <button class="button" @click=${() => openRules(info, rules, seats.length)}>Read the rules</button>
        <button class="button primary" aria-disabled=${Boolean(problem)} @click=${() => this.#start()}>
          ${this.#isStarting ? "One moment…" : "Start"}
        </button>
      </div>`,
    );
  }
}
