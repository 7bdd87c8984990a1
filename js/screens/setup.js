/** @import { GameInfo, Setup } from "../engine/bridge.js" */
/** @import { Rules } from "../engine/catalogue.js" */
/** @import { Screen } from "../ui/types.js" */
import { html, nothing } from "lit-html";
import { goToNewGame, newGameAddress } from "../connection/new-game.js";
import { completeRules, differences, findGame, sameRulesAmong } from "../engine/catalogue.js";
import { engine, isRefusal } from "../engine/client.js";
import { lessonOffer } from "../lesson/offer.js";
import { firstSetup, keptRules, lastSetup, rememberSetup } from "../store/setups.js";
import { ownName, rememberName } from "../store/tables.js";
import { notFoundScreen, renderPage } from "../ui/page.js";
import { replace } from "../ui/router.js";
import { INVITED } from "../ui/seats.js";
import { BAD_LINK } from "./dealing.js";
import { renderFailure } from "./failure.js";
import { LONGEST_RULES_NAME, nameAndKeep, presetList, sendRules } from "./house-rules.js";
import { optionsForm } from "./options-form.js";
import { openRules } from "./rules.js";
import { seatsForm } from "./seats-form.js";

/**
 * `#/setup/GAME`. With `?show=OPTION` it opens at that house rule; with `?name=…` and rules, it is a
 * family's link to its house rules. `#/setup/GAME/friends` opens with every other seat invited.
 * @type {Screen}
 */
export async function setupScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const { query } = route;
  const [shownOption, sentName] = [query.get("show"), query.get("name")?.slice(0, LONGEST_RULES_NAME)];
  query.delete("show");
  query.delete("name");
  const setup = lastSetup(info) ?? firstSetup(info);
  if (String(query)) {
    renderPage(host, info.title, html`<p class="panel">Opening the link…</p>`);
    const linked = await engine
      .call("read_link", { game: info.name, query: Object.fromEntries(query) })
      .catch((error) => renderFailure(host, BAD_LINK, error));
    if (!linked || leaving.aborted) return;
    setup.rules = linked.rules;
    if (query.has("players") && linked.players !== setup.seats.length) {
      const { players, seat, level } = linked;
      setup.seats = Array.from({ length: players }, (_, at) => ({
        name: "",
        level: at === seat ? null : level,
      }));
    }
  }
  if (route.parts[2] === "friends" && info.has.turns) inviteOthers(setup);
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

/** @param {Setup} setup Changed in place. */
function inviteOthers(setup) {
  const own = setup.seats.findIndex(({ level }) => level === null);
  setup.seats = setup.seats.map(({ name }, seat) =>
    seat === own ? { name: ownName() || name, level: null } : { name: "", level: INVITED },
  );
}

class SetupForm {
  /** @type {{sides?: number[][], warnings: string[], problem?: string}} The engine's latest word. */
  #checked = { warnings: [] };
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
    try {
      this.#checked = await engine.call("check_setup", { setup: this.setup });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#checked = { warnings: [], problem: error.message };
    }
    this.#draw();
  }

  async #start() {
    if (this.#isStarting) return;
    this.#isStarting = true;
    this.#draw();
    await this.#checking;
    this.#isStarting = false;
    if (this.leaving.aborted || this.#checked.problem) return this.#draw();
    const { setup } = this;
    rememberSetup(setup);
    if (!setup.seats.some(({ level }) => level === INVITED)) return replace(newGameAddress(setup.game));
    // The remembered set-up has bots in the invited seats, so that Play never opens a shared table unasked.
    rememberName(setup.seats.find(({ level }) => level === null)?.name ?? "");
    await goToNewGame(engine.call("start", { game: setup.game, setup }), replace);
  }

  /** @param {Rules} rules */
  #setRules(rules) {
    this.setup.rules = completeRules(this.info, rules);
    this.changed();
  }

  #openHouseRules() {
    this.host.querySelector("details")?.setAttribute("open", "");
    // The radio button stays with the rules in force until one is changed.
    setTimeout(() => this.#draw());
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
    const problem = this.#checked.problem;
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
          ${presetList(
            info,
            rules,
            seats.length,
            (chosen) => this.#setRules(chosen),
            () => this.#openHouseRules(),
          )}
          <details class="house-rules">
            <summary>House rules <small>${changes} changed from ${info.presets[0].name}</small></summary>
            ${optionsForm(info, rules, seats.length, (name, value) => this.#setRules({ ...setup.rules, [name]: value }))}
            <div class="row">
              <button class="button small" @click=${() => this.#keep()}>Name and keep</button>
              <button class="button small" @click=${() => sendRules(info, rules, seats.length)}>Send as a link</button>
            </div>
          </details>
        </section>
        <section class="panel" aria-labelledby="who-plays">
          <h2 id="who-plays">Who is playing?</h2>
          ${seatsForm(info, setup, this.#checked.sides, () => this.changed())}
        </section>
      </div>
      <div class="setup-actions">
        <div role="status">
          ${problem ? html`<p class="problem">${problem}</p>` : this.#checked.warnings.map((text) => html`<p class="warning">${text}</p>`)}
        </div>
        <button class="button" @click=${() => openRules(info, rules, seats.length)}>Read the rules</button>
        <button class="button primary" aria-disabled=${Boolean(problem)} @click=${() => this.#start()}>
          ${this.#isStarting ? "One moment…" : seats.some(({ level }) => level === INVITED) ? "Invite them" : "Start"}
        </button>
      </div>`,
    );
  }
}
