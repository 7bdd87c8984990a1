/** @import { Content } from "../../ui/types.js" */
/** @import { NamedRules } from "../../store/setups.js" */
/** @import { SetupDraft } from "./setup-draft.js" */
import { html, nothing } from "lit-html";
import { goToNewGame, newGameAddress } from "../../connection/new-game.js";
import { engine, isRefusal } from "../../engine/client.js";
import { rulesQuery } from "../../engine/games.js";
import { lessonOffer } from "../../lesson/offer.js";
import {
  firstSetup,
  forgetRules,
  keepRules,
  lastSetup,
  rememberSetup,
  renameRules,
} from "../../store/setups.js";
import { rememberName } from "../../store/tables.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { renderPage } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { steadied } from "../../ui/steady.js";
import { askNameToKeep, askNewName, askToForget, offerRulesLink, quotedName } from "./named-rules.js";
import { optionsForm, showOption } from "./options-form.js";
import { openRules, rulesInForce } from "./rules.js";
import { rulesList } from "./rules-list.js";
import { seatsForm } from "./seats-form.js";

export class SetupForm {
  /** @type {{sides?: number[][], warnings: string[], problem?: string, option?: string, lacksName?: boolean}} */
  #checked = { warnings: [] };
  #hasTriedToStart = false;
  /** @type {Promise<void> | undefined} */
  #checking;
  /** @type {Set<string>} They stay in sight, so that putting one right does not take it from under the finger. */
  #refusedOptions = new Set();
  /** @type {Content} What has just been done, until the next change. */
  #confirmation = "";
  #isWaiting = false;
  #isNewcomer;
  #draw;

  /**
   * @param {HTMLElement} host
   * @param {SetupDraft} draft
   * @param {AbortSignal} leaving
   */
  constructor(host, draft, leaving) {
    this.draft = draft;
    this.leaving = leaving;
    this.#isNewcomer = !lastSetup(draft.info);
    this.#draw = steadied(
      host,
      ".setup",
      () => leaving.aborted || renderPage(host, draft.info.title, this.#content()),
    );
  }

  /** @param {Content} [confirmation] */
  changed(confirmation = "") {
    this.#confirmation = confirmation;
    this.#checking = this.#check();
    this.#draw();
  }

  async #check() {
    try {
      this.#checked = await engine.call("check_setup", { setup: this.draft.setup });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const option = /^rules\.(.+)/.exec(error.code)?.[1];
      if (option) this.#refusedOptions.add(option);
      this.#checked = { warnings: [], problem: error.message, option, lacksName: error.code === "name" };
    }
    this.#draw();
  }

  /** Waits for the engine's word. False if the player has left by then, or an earlier tap is waiting. */
  async #isChecked() {
    if (this.#isWaiting) return false;
    this.#isWaiting = true;
    this.#draw();
    for (let awaited; awaited !== this.#checking; await awaited) awaited = this.#checking;
    this.#isWaiting = false;
    this.#draw();
    return !this.leaving.aborted;
  }

  /** @param {string} verb What cannot be done with rules that the engine refuses. */
  async #areRulesSound(verb) {
    if (!(await this.#isChecked())) return false;
    const { problem, option } = this.#checked;
    if (!option) return true;
    await openDialog({
      title: `These rules cannot be ${verb} yet`,
      body: () => html`<p>${problem}</p>`,
      actions: ({ close }) =>
        html`<button class="button primary" autofocus @click=${() => close()}>Show me</button>`,
    }).closed;
    showOption(option);
    return false;
  }

  async #start() {
    this.#hasTriedToStart = true;
    if (!(await this.#isChecked())) return;
    const { problem, option, lacksName } = this.#checked;
    if (lacksName) return showEmptyName();
    if (problem) return option ? showOption(option) : showSection("who-plays");
    const { setup, invites } = this.draft;
    rememberSetup(setup);
    if (!invites) return replace(newGameAddress(setup.game));
    // The remembered set-up has bots in the invited seats, so that Play never opens a shared table unasked.
    rememberName(setup.seats.find(({ level }) => level === null)?.name ?? "");
    await goToNewGame(engine.call("start", { game: setup.game, setup }), replace);
  }

  async #send() {
    if (!(await this.#areRulesSound("sent"))) return;
    const { info, setup, players } = this.draft;
    offerRulesLink(info, setup.rules_name ?? "", {
      players: String(players),
      ...rulesQuery(info, setup.rules),
    });
  }

  /** @param {NamedRules} sent Whatever else has been tried since it came. */
  #keepSent(sent) {
    this.draft.receive(sent);
    this.changed();
    this.#keep();
  }

  async #keep() {
    if (!(await this.#areRulesSound("kept"))) return;
    const { draft } = this;
    const { info, setup } = draft;
    const name = await askNameToKeep(info, setup.rules, draft.suggestedName);
    if (!name) return;
    keepRules(info, { name, rules: setup.rules });
    if (draft.current?.kind === "sent") draft.sent = undefined;
    draft.choose({ kind: "kept", name, rules: setup.rules });
    // Play needs someone to play, which the form may lack for now.
    const hasPerson = setup.seats.some(({ level }) => level === null);
    rememberSetup(hasPerson ? setup : { ...setup, seats: setup.seats.with(0, firstSetup(info).seats[0]) });
    this.changed(html`Kept as ${quotedName(name)}. Play now uses these rules.`);
  }

  /** @param {string} old */
  async #rename(old) {
    const name = await askNewName(this.draft.info, old);
    if (!name) return;
    renameRules(this.draft.info, old, name);
    this.draft.renamed(old, name);
    this.changed(html`Renamed to ${quotedName(name)}.`);
  }

  /** @param {string} name */
  async #forget(name) {
    if (!(await askToForget(name))) return;
    forgetRules(this.draft.info, name);
    this.draft.renamed(name, "");
    this.changed(html`${quotedName(name)} is forgotten.`);
  }

  #content() {
    const { draft } = this;
    const { info, setup, players, sent } = draft;
    const { rules, rules_name: name } = setup;
    const changed = () => this.changed();
    return html`<div class="setup">
      ${
        sent
          ? html`<div class="banner"><p>You were sent ${sent.name ? html`the rules ${quotedName(sent.name)}` : "some house rules"}.</p>
              <button class="button small" @click=${() => this.#keepSent(sent)}>Keep them</button></div>`
          : nothing
      }
      ${this.#isNewcomer ? lessonOffer(info, this.#draw) : nothing}
      <div class="setup-column">
        <section class="panel" aria-labelledby="how-you-play">
          <h2 id="how-you-play">How do you play it?</h2>
          ${rulesList(draft, {
            changed: () => {
              this.#refusedOptions.clear();
              changed();
            },
            customise: () => showSection("house-rules"),
            rename: (kept) => this.#rename(kept),
            forget: (kept) => this.#forget(kept),
          })}
        </section>
        <section class="panel" aria-labelledby="who-plays">
          <h2 id="who-plays" tabindex="-1">Who is playing?</h2>
          ${seatsForm(info, setup, this.#checked.sides, changed, (count) => {
            draft.resize(count);
            changed();
          })}
        </section>
      </div>
      <section class="panel" aria-labelledby="house-rules">
        <h2 id="house-rules" tabindex="-1">House rules</h2>
        ${optionsForm(info, rules, players, this.#refusedOptions, (changes) => {
          draft.change(changes);
          changed();
        })}
        ${rulesInForce(info, rules, players, name)}
        <div class="row">
          <button class="button small" @click=${() => this.#keep()}>Name and keep</button>
          <button class="button small" @click=${() => this.#send()}>Send as a link</button>
        </div>
      </section>
    </div>
    <div class="setup-actions">
      <div role="status">${this.#notices()}</div>
      <button class="button" @click=${() => openRules(info, rules, players, name)}>Read the rules</button>
      <button class="button primary" aria-disabled=${Boolean(this.#problem)} @click=${() => this.#start()}>
        ${this.#isWaiting ? "One moment…" : draft.invites ? "Invite them" : "Start"}
      </button>
    </div>`;
  }

  /** A name that has not been typed yet is no mistake. */
  get #problem() {
    return this.#checked.lacksName && !this.#hasTriedToStart ? undefined : this.#checked.problem;
  }

  #notices() {
    const [problem, { option, warnings }] = [this.#problem, this.#checked];
    return html`
      ${this.#confirmation && html`<p class="confirmation">${icon("check")} ${this.#confirmation}</p>`}
      ${problem && html`<p class="problem">${problem} ${option && html`<button class="button small" @click=${() => showOption(option)}>Show me</button>`}</p>`}
      ${warnings.map((text) => html`<p class="warning">${text}</p>`)}`;
  }
}

function showEmptyName() {
  showSection("who-plays");
  /** @type {NodeListOf<HTMLInputElement>} */
  const names = document.querySelectorAll(".seats input:enabled");
  [...names].find(({ value }) => !value.trim())?.focus();
}

/** @param {string} titleId */
export function showSection(titleId) {
  const title = document.getElementById(titleId);
  title?.focus({ preventScroll: true });
  title?.scrollIntoView();
}
