/** @import { Change, DraftState, Form } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Answer } from "./change-queue.js" */
import { html, nothing } from "lit-html";
import { EngineError, engine } from "../../engine/client.js";
import { lessonOffer } from "../../lesson/offer.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { address } from "../../ui/links.js";
import { renderPage } from "../../ui/page.js";
import { go } from "../../ui/router.js";
import { ownWords } from "../../ui/seats.js";
import { steadied } from "../../ui/steady.js";
import { msg } from "../../words/catalogue.js";
import { plain, worded } from "../../words/messages.js";
import { renderFailure } from "../common/failure.js";
import { ChangeQueue } from "./change-queue.js";
import { askName, askToForget, askToReplace, offerRulesLink } from "./named-rules.js";
import { optionsForm, showOption } from "./options-form.js";
import { openRules, printRules, rulesInForce } from "./rules.js";
import { rulesList } from "./rules-list.js";

/**
 * Gives a control the value to show and the way to change it.
 * @typedef {<T>(control: Omit<Change, "value">, answered: T) => [T, (value: T) => void]} Bind
 *
 * @typedef {object} Purpose What differs between a game at this device and one at a family's table.
 * @property {(draft: DraftState | null, change: Change) => Promise<Answer>} change
 * @property {(form: Form, bind: Bind) => unknown} seats
 * @property {(form: Form) => Promise<void>} start
 * @property {() => import("../../ui/types.js").Content} [wayBack] In place of the link to the lobby.
 * @property {boolean} [offersLesson]
 * @property {boolean} [areSeatsFirst]
 * @property {boolean} [isForPad]
 * @property {string} [title] In place of the game's.
 */

/** @param {import("../../words/messages.js").Message} message */
const withOwnWords = (message) => worded(message, { typed: ownWords });

/** Shows the form that the engine sends, and sends it each change. */
export class SetupForm {
  #host;
  #info;
  #leaving;
  #purpose;
  /** Why the game could not be started just now. */
  #refusal = "";
  /** Whether a button is waiting for the engine's word. */
  #isWaiting = false;
  #hasFailed = false;

  /**
   * @param {HTMLElement} host
   * @param {GameInfo} info
   * @param {AbortSignal} leaving
   * @param {Purpose} purpose
   */
  constructor(host, info, leaving, purpose) {
    this.#host = host;
    this.#info = info;
    this.#leaving = leaving;
    this.#purpose = purpose;
    this.draw = steadied(host, ".setup", () => {
      const { form } = this.changes;
      if (form && !leaving.aborted && !this.#hasFailed)
        renderPage(host, purpose.title ?? info.title, this.#content(form), nothing, purpose.wayBack?.());
    });
    /** @type {ChangeQueue} */
    this.changes = new ChangeQueue(purpose.change, this.draw);
  }

  /** @param {unknown} error */
  #fail = (error) => {
    this.#hasFailed = true;
    renderFailure(this.#host, msg("This game cannot be dealt"), error);
  };

  /** @param {Change} change */
  #send = (change) => this.changes.send(change).catch(this.#fail);

  /** @type {Bind} */
  #bind = (control, answered) => [
    this.changes.shown(control, answered),
    (value) => this.#send({ ...control, value }),
  ];

  /** The form with every change in it. Undefined if the player has left by then, or an earlier tap is waiting. */
  async #settled() {
    if (this.#isWaiting) return undefined;
    this.#isWaiting = true;
    this.draw();
    await this.changes.settled();
    this.#isWaiting = false;
    this.draw();
    return this.#leaving.aborted || this.#hasFailed ? undefined : this.changes.form;
  }

  /** @param {string} title For the dialog that says why, if the engine refuses the rules. */
  async #withSoundRules(title) {
    const form = await this.#settled();
    if (!form?.problem?.option) return form;
    const { words, option } = form.problem;
    await openDialog({
      title,
      body: () => html`<p>${plain(words)}</p>`,
      actions: ({ close }) =>
        html`<button class="button primary" autofocus @click=${() => close()}>${msg("Show me")}</button>`,
    }).closed;
    return void showOption(option);
  }

  async #start() {
    this.#send({ kind: "start" });
    const form = await this.#settled();
    if (!form) return;
    const { problem } = form;
    if (problem?.is_missing_name) return showEmptyName();
    if (problem) return problem.option ? showOption(problem.option) : showSection("who-plays");
    [this.#isWaiting, this.#refusal] = [true, ""];
    this.draw();
    await this.#purpose.start(form).catch((error) => {
      if (!(error instanceof EngineError && error.kind === "illegal")) return this.#fail(error);
      [this.#isWaiting, this.#refusal] = [false, error.message];
      this.draw();
    });
  }

  /** Takes the rules to a new score pad. */
  async #score() {
    const form = await this.#withSoundRules(msg("These rules cannot be used yet"));
    if (form) go(address(`pad/${this.#info.name}`, form.link));
  }

  async #share() {
    const form = await this.#withSoundRules(msg("These rules cannot be sent yet"));
    if (form) offerRulesLink(this.#info, form);
  }

  async #print() {
    const form = await this.#withSoundRules(msg("These rules cannot be printed yet"));
    if (form) printRules(this.#info, form.link);
  }

  /** @param {string} name With the labels that it must differ from, which only the page has in this language. */
  #named(name) {
    return { name, labels: [msg("House rules"), ...Object.values(this.#info.presets).map(plain)] };
  }

  async #keep() {
    const form = await this.#withSoundRules(msg("These rules cannot be kept yet"));
    if (!form) return;
    /** @param {string} name */
    const keep = (name, if_taken = "ask") =>
      this.changes.send({ kind: "keep", value: { ...this.#named(name), if_taken } });
    const words = { title: msg("Name these rules"), verb: msg("Keep"), suggested: form.suggested_name };
    const clash = (await askName(words, keep))?.clash;
    const choice = clash && (await askToReplace(clash));
    if (choice) await keep(clash.name, choice);
  }

  /** @param {Form} form What was sent comes first in its list, whatever has been tried since. */
  #keepSent({ sets: [sent] }) {
    this.#send({ kind: "choose", value: sent.id });
    return this.#keep();
  }

  /** @param {string} key */
  #rename(key) {
    const words = { title: msg("Rename these rules"), verb: msg("Rename"), suggested: key };
    return askName(words, (name) => this.changes.send({ kind: "rename", key, value: this.#named(name) }));
  }

  /** @param {Form} form */
  #content(form) {
    const info = this.#info;
    // Before Python is up, the controls show each change at once, but nothing can sum them up.
    const isBehind =
      engine.status.state !== "ready" && this.changes.pending.some(({ kind }) => kind !== "open");
    const { seats, offersLesson, areSeatsFirst } = this.#purpose;
    const score = info.has_pad && !this.#purpose.isForPad ? () => this.#score() : undefined;
    const print = info.has_pad ? () => this.#print() : undefined;
    const whoPlays = html`<section class="panel" aria-labelledby="who-plays">
      <h2 id="who-plays" tabindex="-1">${msg("Who is playing?")}</h2>
      ${seats(form, this.#bind)}
    </section>`;
    return html`<div class="setup">
      ${
        form.news
          ? html`<div class="banner"><p>${withOwnWords(form.news)}</p>
              <button class="button small" @click=${() => this.#keepSent(form).catch(this.#fail)}>${msg("Keep them")}</button></div>`
          : nothing
      }
      ${offersLesson ? lessonOffer(info, this.draw, () => this.#send({ kind: "learn" })) : nothing}
      <div class="setup-column">
        ${areSeatsFirst ? whoPlays : nothing}
        <section class="panel" aria-labelledby="how-you-play">
          <h2 id="how-you-play">${msg("How do you play it?")}</h2>
          ${rulesList(info, form, this.#bind, {
            score,
            customise: () => showSection("house-rules"),
            rename: (name) => this.#rename(name).catch(this.#fail),
            print,
            forget: async (key) => (await askToForget(key)) && this.#send({ kind: "forget", key }),
          })}
        </section>
        ${areSeatsFirst ? nothing : whoPlays}
      </div>
      <section class="panel" aria-labelledby="house-rules">
        <h2 id="house-rules" tabindex="-1">${msg("House rules")}</h2>
        ${optionsForm(form.fields, this.#bind)}
        ${isBehind ? nothing : rulesInForce(info, form.in_force)}
        <div class="row">
          <button class="button small" @click=${() => this.#keep().catch(this.#fail)}>${msg("Name and keep")}</button>
          ${print && html`<button class="button small" @click=${print}>${msg("Print")}</button>`}
          <button class="button small" @click=${() => this.#share()}>${msg("Send as a link")}</button>
          ${score && html`<button class="button small" @click=${score}>${msg("Score real cards")}</button>`}
        </div>
      </section>
    </div>
    <div class="setup-actions">
      <div role="status">
        ${isBehind ? html`<p>${msg("The games are still loading. Your choices are kept.")}</p>` : this.#notices(form)}
      </div>
      <button class="button" @click=${() => this.#readRules()}>${msg("Read the rules")}</button>
      <button class="button primary" aria-disabled=${Boolean(form.problem)} @click=${() => this.#start()}>
        ${this.#isWaiting ? msg("One moment…") : form.invites ? msg("Invite them") : msg("Start")}
      </button>
    </div>`;
  }

  #readRules() {
    const { changes } = this;
    const request = changes.settled().then(() => {
      const { rules, seats, rules_name } = /** @type {Form} */ (changes.form).draft.setup;
      return { rules, players: seats.length, name: rules_name };
    });
    // A form that is shown before it has been opened in the engine is the first one.
    const isUnopened = engine.status.state !== "ready" && changes.pending.length === 1;
    openRules(this.#info, request, isUnopened && changes.pending[0].kind === "open");
  }

  /** @param {Form} form */
  #notices({ problem, warnings }) {
    const [{ confirmation }, option] = [this.changes, problem?.option];
    return html`
      ${confirmation && html`<p class="confirmation">${icon("check")} ${withOwnWords(confirmation)}</p>`}
      ${problem && html`<p class="problem">${plain(problem.words)} ${option && html`<button class="button small" @click=${() => showOption(option)}>${msg("Show me")}</button>`}</p>`}
      ${this.#refusal && html`<p class="problem">${this.#refusal}</p>`}
      ${warnings.map((warning) => html`<p class="warning">${withOwnWords(warning)}</p>`)}`;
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
