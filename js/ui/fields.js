/** @import { Content, Template } from "./types.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { msg, spoken } from "../words/catalogue.js";
import { worded } from "../words/messages.js";

/** @typedef {{id: string, label: string, help?: string}} Labelled */
/**
 * @template Field, Value
 * @typedef {(field: Field, value: Value, change: (value: Value) => void) => Template} Control
 */
/**
 * @template Field, Label
 * @typedef {<T>(field: Field, choices: readonly (readonly [T, Label])[], value: T, change: (value: T) => void) => Template} Chooser
 */

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @param {Labelled} field
 * @param {Content} control
 */
const labelled = ({ id, label, help }, control) => html`
  <div class="field">
    <div class="field-words">
      <label for=${id}>${label}</label>
      ${help ? html`<small id="${id}-help">${help}</small>` : nothing}
    </div>
    ${control}
  </div>`;

/** @param {{id: string, help?: string}} field */
const helpId = ({ id, help }) => (help ? `${id}-help` : nothing);

/** @type {Control<Labelled, boolean>} */
export const switchField = (field, value, change) =>
  labelled(
    field,
    html`<input id=${field.id} class="switch" type="checkbox" role="switch" data-once aria-describedby=${helpId(field)}
      .checked=${live(value)} @change=${(/** @type {Event} */ event) => change(inputOf(event).checked)} />`,
  );

/**
 * A drop-down list. Without a visible label of its own, give it `name`.
 * @type {Chooser<{id: string, name?: string, help?: string}, string>}
 */
export const select = ({ id, name, help }, choices, value, change) => html`
  <select id=${id} aria-label=${name ?? nothing} aria-describedby=${helpId({ id, help })}
    @change=${(/** @type {Event} */ event) => change(choices[Number(inputOf(event).value)][0])}>
    ${choices.map(([choice, words], index) => html`<option value=${index} .selected=${live(choice === value)}>${words}</option>`)}
  </select>`;

/** @type {Chooser<Labelled, string>} */
export const selectField = (field, choices, value, change) =>
  labelled(field, select({ id: field.id, help: field.help }, choices, value, change));

/**
 * A switch or a list that the engine has described.
 * @type {(control: import("../engine/bridge.js").Control, seats: readonly {name: string}[], value: any, change: (value: any) => void) => Template}
 */
export function describedField({ key, label, help, choices }, seats, value, change) {
  /** @param {typeof help} message */
  const words = (message) => spoken(worded(message ?? "", { seats }));
  const field = { id: `extra-${key}`, label: words(label), help: words(help) };
  const listed = choices.map(([choice, label]) => /** @type {const} */ ([choice, words(label)]));
  return listed.length ? selectField(field, listed, value, change) : switchField(field, value, change);
}

/** @typedef {{lowest: number, highest: number}} Range */

/** @type {(range: Range, number: number) => number} */
const within = ({ lowest, highest }, number) => Math.min(highest, Math.max(lowest, Math.round(number)));

/**
 * A typed number, which is brought into range. Without a visible label of its own, give it `name`.
 * @type {Control<{id: string, name?: string, help?: string} & Range, number>}
 */
export const numberInput = (field, value, change) => html`
  <input id=${field.id} type="number" inputmode="numeric" min=${field.lowest} max=${field.highest}
    aria-label=${field.name ?? nothing} aria-describedby=${helpId(field)} .value=${String(value)}
    @focus=${(/** @type {Event} */ event) => inputOf(event).select()}
    @change=${(/** @type {Event} */ event) => {
      const input = inputOf(event);
      const typed = input.valueAsNumber;
      input.value = String(value);
      change(Number.isNaN(typed) ? value : within(field, typed));
    }} />`;

/**
 * A number with large minus and plus buttons.
 * @type {Control<Labelled & Range & {step?: number}, number>}
 */
export function numberField(field, value, change) {
  const { id, label, help, lowest, highest, step = 1 } = field;
  /** @param {number} number */
  const set = (number) => change(within(field, number));
  return labelled(
    field,
    html`<div class="stepper">
      <button type="button" aria-label=${msg("Less: {label}", { label })} aria-disabled=${value <= lowest} @click=${() => set(value - step)}>−</button>
      ${numberInput({ id, help, lowest, highest }, value, change)}
      <button type="button" aria-label=${msg("More: {label}", { label })} aria-disabled=${value >= highest} @click=${() => set(value + step)}>+</button>
    </div>`,
  );
}

/**
 * A short row of choices, all in sight.
 * @type {Chooser<{id: string, label: string}, Content>}
 */
export const segments = ({ id, label }, choices, value, change) => html`
  <fieldset class="segments">
    <legend>${label}</legend>
    <div>
      ${choices.map(
        ([choice, words]) => html`<label>
          <input type="radio" name=${id} .checked=${live(choice === value)} @change=${() => change(choice)} />
          <span>${words}</span>
        </label>`,
      )}
    </div>
  </fieldset>`;
