/** The buttons and dialogs through which a table's page changes it. */
/** @import { Offer, Question } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { button as anyButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { plain, worded } from "../../words/messages.js";
import { Attempts } from "./forms.js";

/** @param {import("../../words/messages.js").Message | null} [message] */
export const shown = (message) => (message ? worded(message, { typed: ownWords }) : "");

/** @type {typeof anyButton} */
export const button = (label, onClick, kind, more) =>
  anyButton(html`<span>${label}</span>`, onClick, kind, { isOnce: true, ...more });

const taps = new Attempts(() => {
  if (taps.refusal) openDialog({ title: msg("That could not be done"), body: () => taps.problem });
});

/** @param {() => Promise<unknown>} work What a button does with no question asked. A refusal opens a dialog. */
export const attempt = (work) => taps.run(work);

/**
 * Asks before a change, and stays open to give the reason if it is refused.
 * @param {{title: Content, body: Content, yes: string, no?: string}} question The body may hold fields.
 * @param {(typed: FormData) => Promise<unknown>} change
 */
export function askFirst({ title, body, yes, no = msg("Cancel") }, change) {
  const attempts = new Attempts(() => dialog.redraw());
  const submit = attempts.onSubmit((typed) => change(typed).then(() => dialog.close()));
  const dialog = openDialog({
    title,
    body: () => html`<form id="asked" @submit=${submit}>${body}${attempts.problem}</form>`,
    actions: ({ close }) => html`${anyButton(no, close, "", { autofocus: true })}
      <button class="button primary" form="asked" aria-disabled=${attempts.isBusy}>${yes}</button>`,
  });
}

/** @param {Question} question */
const questionBody = ({ blank, text, warning, code }) => [
  blank && html`<label class="typed-field">${plain(blank.label)}${blankField(blank)}</label>`,
  text && html`<p class=${blank ? "quiet" : nothing}>${shown(text)}</p>`,
  warning && html`<p class="problem">${shown(warning)}</p>`,
  code &&
    html`<p>${msg("To come back, open its link again, or tap “Join a table” and type this code:")}</p>
      <p class="table-code" translate="no">${code.toUpperCase()}</p>`,
];

/** @param {NonNullable<Question["blank"]>} blank */
const blankField = ({ choices, value, longest }) =>
  choices
    ? html`<select name="text" required translate="no">${choices.map(([id, words]) => html`<option value=${id}>${plain(words)}</option>`)}</select>`
    : html`<input name="text" type="text" translate="no" autocomplete="off" autofocus value=${value} maxlength=${longest ?? nothing} />`;

/**
 * Does what the engine has offered, once any question has been answered.
 * @param {TableLink} link
 * @param {Offer} offer
 * @param {{done?: (made: string) => unknown, about?: Content}} [more] `about` is shown above the question.
 */
export function take(link, { op, args, question }, { done, about } = {}) {
  /** @param {Iterable<[string, unknown]>} typed */
  const change = async (typed = []) => {
    const reply = await link.call(op, /** @type {any} */ ({ ...args, ...Object.fromEntries(typed) }));
    done?.("made" in reply ? String(reply.made) : "");
  };
  if (!question) return attempt(change);
  const { title, yes, no } = question;
  const body = [about, questionBody(question)];
  askFirst({ title: shown(title), body, yes: plain(yes), no: no && plain(no) }, change);
}

/** @type {(link: TableLink, offer: Offer | null, kind?: string, more?: Parameters<typeof take>[2]) => Content} */
export const offerButton = (link, offer, kind, more) =>
  offer ? button(shown(offer.label), () => take(link, offer, more), kind) : nothing;

/** @typedef {[label: Content, act: () => unknown]} Choice */

/** @type {(link: TableLink, offers: Offer[]) => Choice[]} */
export const choicesOf = (link, offers) =>
  offers.map((offer) => [shown(offer.label), () => take(link, offer)]);

/** @type {(title: Content, choices: Choice[]) => unknown} It closes when something is chosen. */
export const openMenu = (title, choices) =>
  openDialog({
    title,
    body: ({ closeThen }) =>
      html`<div class="table-menu">${choices.map(([label, act]) => button(label, closeThen(act)))}</div>`,
  });
