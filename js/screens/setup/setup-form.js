/** @import { Change, DraftState, Form } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Answer } from "./change-queue.js" */
import { html, nothing } from "lit-html";
import { EngineError, engine } from "../../engine/client.js";
import { lessonOffer } from "../../lesson/offer.js";
import { button } from "../../ui/buttons.js";
import { tell } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { address, fullLink } from "../../ui/links.js";
import { renderPage, section } from "../../ui/page.js";
import { go } from "../../ui/router.js";
import { withNames } from "../../ui/seats.js";
import { offerToShare } from "../../ui/share.js";
import { steadied } from "../../ui/steady.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { renderFailure } from "../common/failure.js";
import { ChangeQueue } from "./change-queue.js";
import { askToForget, keepRules, renameRules } from "./named-rules.js";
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

/**
 * Shows the form that the engine sends, and sends it each change.
 * @param {HTMLElement} host
 * @param {GameInfo} info
 * @param {AbortSignal} leaving
 * @param {Purpose} purpose
 */
export function setupForm(host, info, leaving, purpose) {
  /** Why the game could not be started just now. */
  let refusal = "";
  /** Whether a button is waiting for the engine's word. */
  let isWaiting = false;
  let hasFailed = false;
  const draw = steadied(host, ".setup", () => {
    if (changes.form && !leaving.aborted && !hasFailed)
      renderPage(host, purpose.title ?? info.title, content(changes.form), nothing, purpose.wayBack?.());
  });
  const changes = new ChangeQueue(purpose.change, draw);
  /** @param {Change} change */
  const send = (change) => changes.send(change).catch(fail);
  /** @type {Bind} */
  const bind = (control, answered) => [
    changes.shown(control, answered),
    (value) => send({ ...control, value }),
  ];

  /** @param {unknown} error */
  function fail(error) {
    hasFailed = true;
    renderFailure(host, msg("This game cannot be dealt"), error);
  }

  /** The form with every change in it. Undefined if the player has left by then, or an earlier tap is waiting. */
  async function settled() {
    if (isWaiting) return undefined;
    isWaiting = true;
    draw();
    await changes.settled();
    isWaiting = false;
    draw();
    return leaving.aborted || hasFailed ? undefined : changes.form;
  }

  /** @type {(title: string, act: (form: Form) => unknown) => () => Promise<unknown>} The title heads a refusal. */
  const withSoundRules = (title, act) => async () => {
    const form = await settled();
    if (!form?.problem?.option) return form && act(form);
    await tell({ title, text: plain(form.problem.words), ok: msg("Show me") });
    showOption(form.problem.option);
  };

  async function start() {
    send({ kind: "start" });
    const form = await settled();
    if (!form) return;
    const { problem } = form;
    if (problem?.is_missing_name) return showEmptyName();
    if (problem) return problem.option ? showOption(problem.option) : showSection("who-plays");
    [isWaiting, refusal] = [true, ""];
    draw();
    await purpose.start(form).catch((error) => {
      if (!(error instanceof EngineError && error.kind === "illegal")) return fail(error);
      [isWaiting, refusal] = [false, error.message];
      draw();
    });
  }

  function readRules() {
    const request = changes.settled().then(() => {
      const { rules, seats, rules_name } = /** @type {Form} */ (changes.form).draft.setup;
      return { rules, players: seats.length, name: rules_name };
    });
    // A form that is shown before it has been opened in the engine is the first one.
    const isUnopened = engine.status.state !== "ready" && changes.pending.length === 1;
    openRules(info, request, isUnopened && changes.pending[0].kind === "open");
  }

  /** @param {Form} form */
  const notices = ({ problem, warnings }) => html`
    ${changes.confirmation && html`<p class="confirmation">${icon("check")} ${withNames(changes.confirmation)}</p>`}
    ${problem && html`<p class="problem">${plain(problem.words)} ${problem.option && button(msg("Show me"), () => showOption(String(problem.option)), "small")}</p>`}
    ${refusal && html`<p class="problem">${refusal}</p>`}
    ${warnings.map((warning) => html`<p class="warning">${withNames(warning)}</p>`)}`;

  /** @param {Form} form */
  function content(form) {
    // Before Python is up, the controls show each change at once, but nothing can sum them up.
    const isBehind = engine.status.state !== "ready" && changes.pending.some(({ kind }) => kind !== "open");
    const keep = withSoundRules(msg("These rules cannot be kept yet"), () =>
      keepRules(info, changes).catch(fail),
    );
    const share = withSoundRules(msg("These rules cannot be sent yet"), ({ link }) =>
      offerToShare({
        title: msg("Send these rules"),
        about: msg("Whoever opens this link gets the set-up form with your rules filled in."),
        text: fullLink(address(`setup/${info.name}`, link)),
      }),
    );
    const print = withSoundRules(msg("These rules cannot be printed yet"), ({ link }) =>
      printRules(info, link),
    );
    const score = withSoundRules(msg("These rules cannot be used yet"), ({ link }) =>
      go(address(`pad/${info.name}`, link)),
    );
    const canScore = info.has_pad && !purpose.isForPad;
    // What was sent comes first in the list, whatever has been tried since.
    function keepSent() {
      send({ kind: "choose", value: form.sets[0].id });
      keep();
    }
    const list = rulesList(info, form, bind, {
      score: canScore ? score : undefined,
      print: info.has_pad ? print : undefined,
      customise: () => showSection("house-rules"),
      rename: (name) => renameRules(info, changes, name).catch(fail),
      forget: async (key) => (await askToForget(key)) && send({ kind: "forget", key }),
    });
    const whoPlays = section("who-plays", msg("Who is playing?"), purpose.seats(form, bind), "panel");
    const howYouPlay = section("how-you-play", msg("How do you play it?"), list, "panel");
    const houseRules = html`${optionsForm(form.fields, bind)}
      ${isBehind ? nothing : rulesInForce(info, form.in_force)}
      <div class="row">
        ${button(msg("Name and keep"), keep, "small")}
        ${info.has_pad ? button(msg("Print"), print, "small") : nothing}
        ${button(msg("Send as a link"), share, "small")}
        ${canScore ? button(msg("Score real cards"), score, "small") : nothing}
      </div>`;
    return html`<div class="setup">
      ${form.news && html`<div class="banner"><p>${withNames(form.news)}</p>${button(msg("Keep them"), keepSent, "small")}</div>`}
      ${purpose.offersLesson ? lessonOffer(info, draw, () => send({ kind: "learn" })) : nothing}
      <div class="setup-column">${purpose.areSeatsFirst ? [whoPlays, howYouPlay] : [howYouPlay, whoPlays]}</div>
      ${section("house-rules", msg("House rules"), houseRules, "panel")}
    </div>
    <div class="setup-actions">
      <div role="status">${isBehind ? html`<p>${msg("The games are still loading. Your choices are kept.")}</p>` : notices(form)}</div>
      ${button(msg("Read the rules"), readRules)}
      <button class="button primary" aria-disabled=${Boolean(form.problem)} @click=${start}>
        ${isWaiting ? msg("One moment…") : form.invites ? msg("Invite them") : msg("Start")}
      </button>
    </div>`;
  }

  /** @type {(query: Record<string, string>, inviter: string | null) => Promise<Answer | void>} */
  const open = (query, inviter) =>
    changes
      .send({ kind: "open", value: { query, inviter } })
      .catch((error) => renderFailure(host, msg("This link does not work"), error));
  return { changes, draw, open };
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
