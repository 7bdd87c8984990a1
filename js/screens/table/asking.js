/** The dialogs through which a table's page changes it. */
/** @import { Message } from "../../words/messages.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Dialog } from "../../ui/dialog.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { openDialog } from "../../ui/dialog.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { worded } from "../../words/messages.js";
import { Attempts } from "./forms.js";

/** @param {Message} message */
export const shown = (message) => worded(message, { typed: ownWords });

/** @type {(label: Content, onClick: () => unknown, kind?: string) => Content} */
export const button = (label, onClick, kind = "") =>
  html`<button type="button" class="button ${kind}" data-once @click=${onClick}><span>${label}</span></button>`;

const taps = new Attempts(() => {
  if (taps.refusal) openDialog({ title: msg("That could not be done"), body: () => taps.problem });
});

/** @param {() => Promise<unknown>} work What a button does with no question asked. A refusal opens a dialog. */
export const attempt = (work) => taps.run(work);

/**
 * Asks before a change, and stays open to give the reason if it is refused.
 * @param {{title: Content, body: Content, yes: string}} question The body may hold fields.
 * @param {(typed: FormData) => Promise<unknown>} change
 */
export function askFirst({ title, body, yes }, change) {
  const attempts = new Attempts(() => dialog.redraw());
  const submit = attempts.onSubmit((typed) => change(typed).then(() => dialog.close()));
  const dialog = openDialog({
    title,
    body: () => html`<form id="asked" @submit=${submit}>${body}${attempts.problem}</form>`,
    actions: ({ close }) => html`
      <button class="button" autofocus @click=${() => close()}>${msg("Cancel")}</button>
      <button class="button primary" form="asked" aria-disabled=${attempts.isBusy}>${yes}</button>`,
  });
}

/**
 * @param {{title: Content, label: string, value: string, help?: string, longest?: number}} field
 * @param {(text: string) => Promise<unknown>} change
 */
export function askForText({ title, label, value, help, longest }, change) {
  const body = html`<label class="typed-field">${label}
      <input name="text" type="text" translate="no" autocomplete="off" autofocus value=${value} maxlength=${longest ?? nothing} />
    </label>
    ${help ? html`<p class="quiet">${help}</p>` : nothing}`;
  askFirst({ title, body, yes: msg("Save") }, (typed) => change(String(typed.get("text"))));
}

/** @type {(link: TableLink, dialog: Dialog) => void} Redraws a dialog whenever the table changes. */
export function follow(link, dialog) {
  link.addEventListener("change", dialog.redraw);
  dialog.closed.then(() => link.removeEventListener("change", dialog.redraw));
}

/**
 * A menu that follows the table, and closes when something is chosen.
 * @param {TableLink} link
 * @param {Content} title
 * @param {(item: (label: Content, act: () => unknown) => Content, dialog: Dialog) => Content} body
 */
export function openMenu(link, title, body) {
  /** @param {Dialog} menu */
  const items = (menu) => body((label, act) => button(label, menu.closeThen(act)), menu);
  follow(link, openDialog({ title, body: items }));
}
