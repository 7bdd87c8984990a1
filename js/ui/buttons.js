/** @import { Content } from "./types.js" */
import { html, nothing } from "lit-html";

/**
 * @param {Content} label
 * @param {() => unknown} onClick
 * @param {string} [kind] Any of `primary`, `small` and `ghost`.
 * @param {{name?: string, isOff?: boolean, isOnce?: boolean, autofocus?: boolean}} [more] `name` is said in place
 *   of the label. One that `isOff` keeps the focus and does nothing. One that `isOnce` drops a double tap.
 */
export const button = (label, onClick, kind = "", { name, isOff, isOnce, autofocus } = {}) =>
  html`<button type="button" class="button ${kind}" aria-label=${name ?? nothing} aria-disabled=${isOff ?? nothing}
    ?data-once=${isOnce} ?autofocus=${autofocus} @click=${() => isOff || onClick()}>${label}</button>`;

/** @type {(label: Content, onClick: () => unknown) => Content} A dialog's main button, which gets the focus. */
export const mainButton = (label, onClick) => button(label, onClick, "primary", { autofocus: true });

/** @type {(label: Content, href: string, kind?: string) => Content} */
export const linkButton = (label, href, kind = "") =>
  html`<a class="button ${kind}" href=${href}>${label}</a>`;
