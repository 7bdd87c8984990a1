/** @import { Content, Template } from "./types.js" */
import { html, nothing } from "lit-html";
import { msg } from "../words/catalogue.js";
import { button, mainButton } from "./buttons.js";
import { iconButton } from "./icons.js";
import { render } from "./render.js";

/**
 * @typedef {object} Dialog
 * @property {(value?: string) => void} close
 * @property {(act?: () => unknown) => () => void} closeThen For a button that closes it and goes on.
 * @property {() => void} redraw
 * @property {Promise<string>} closed The value it was closed with; empty if it was dismissed.
 */

let opened = 0;

/**
 * Opens a modal dialog. A control with `autofocus` gets the focus.
 * @param {object} parts
 * @param {Content} parts.title
 * @param {((dialog: Dialog) => Content) | Template | unknown[]} parts.body A function if it changes.
 * @param {(dialog: Dialog) => Content} [parts.actions] Buttons that stay in sight below the body.
 * @param {string} [parts.kind] A class for the styles.
 * @param {EventTarget} [parts.follows] It is redrawn at each `change` of this.
 * @returns {Dialog}
 */
export function openDialog({ title, body, actions, kind = "", follows }) {
  const element = Object.assign(document.createElement("dialog"), { className: `dialog ${kind}` });
  const titleId = `dialog-${++opened}`;
  element.setAttribute("aria-labelledby", titleId);
  /** @type {Dialog} */
  const dialog = {
    close: (value = "") => element.close(value),
    closeThen: (act) => () => {
      dialog.close();
      act?.();
    },
    redraw: () =>
      render(
        html`
          <div class="dialog-head">
            <h2 id=${titleId}>${title}</h2>
            ${iconButton("close", msg("Close"), () => dialog.close())}
          </div>
          <div class="dialog-body" tabindex="0" role="group" aria-labelledby=${titleId}>${typeof body === "function" ? body(dialog) : body}</div>
          ${actions ? html`<div class="dialog-actions">${actions(dialog)}</div>` : nothing}`,
        element,
      ),
    closed: new Promise((resolve) => {
      element.addEventListener("close", () => {
        element.remove();
        follows?.removeEventListener("change", dialog.redraw);
        resolve(element.returnValue);
      });
    }),
  };
  // On the click, or that would land on whatever lies under the backdrop. A drag out of the dialog is none.
  let isOnBackdrop = false;
  element.addEventListener("pointerdown", ({ target }) => (isOnBackdrop = target === element));
  element.addEventListener("click", ({ target }) => target === element && isOnBackdrop && dialog.close());
  follows?.addEventListener("change", dialog.redraw);
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  return dialog;
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @returns {boolean} Whether one was open. */
export function closeTopDialog() {
  const top = [...document.querySelectorAll("dialog")].findLast(({ open }) => open);
  top?.close();
  return Boolean(top);
}

/**
 * Asks a yes-or-no question. The safe answer has the focus.
 * @param {{title: Content, text: Content, yes: string, no?: string}} question
 */
export async function confirmed({ title, text, yes, no = msg("Cancel") }) {
  const dialog = openDialog({
    title,
    body: html`<p>${text}</p>`,
    actions: ({ close }) => [
      button(no, close, "", { autofocus: true }),
      button(yes, () => close("yes"), "primary"),
    ],
  });
  return (await dialog.closed) === "yes";
}

/** @type {(parts: {title: Content, text: Content, ok: string, kind?: string}) => Promise<string>} Settles once it is read. */
export const tell = ({ text, ok, ...parts }) =>
  openDialog({ ...parts, body: html`<p>${text}</p>`, actions: ({ close }) => mainButton(ok, close) }).closed;
