/** The house-rules part of the form. */
/** @import { Fields, NumbersField } from "../../engine/bridge.js" */
/** @import { Bind } from "./setup-form.js" */
import { html, nothing } from "lit-html";
import { numberField, selectField, switchField } from "../../ui/fields.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

/** @typedef {Fields["key_questions"][number]} Field */

/**
 * The key questions, and then the other options, folded away by group.
 * @param {Fields} fields
 * @param {Bind} bind
 */
export function optionsForm({ key_questions, groups }, bind) {
  /** @param {Field[]} fields */
  const controls = (fields) => fields.map((field) => (field.is_shown ? control(field, bind) : nothing));
  /** @param {{fields: Field[]}} group */
  const isShown = ({ fields }) => fields.some((field) => field.is_shown);
  return html`<div>${controls(key_questions)}</div>
    ${groups.some(isShown) ? html`<h3>${msg("More rules")}</h3>` : nothing}
    ${groups.map((group) =>
      isShown(group)
        ? html`<details class="option-group"><summary>${plain(group.title)}</summary>${controls(group.fields)}</details>`
        : nothing,
    )}`;
}

/**
 * Opens the form at an option.
 * @param {string} name
 */
export function showOption(name) {
  const control = document.getElementById(`option-${name}`);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

/**
 * @param {Field} field
 * @param {Bind} bind
 */
function control(field, bind) {
  const words = { id: `option-${field.name}`, label: plain(field.label), help: plain(field.help) };
  const rule = /** @type {const} */ ({ kind: "rule", key: field.name });
  if (field.kind === "flag") return switchField(words, ...bind(rule, field.value));
  if (field.kind === "numbers") return numbersField(field, words, ...bind(rule, field.value));
  if (!field.by_round) return singleValue(field, words, ...bind(rule, field.value));
  const [values, change] = bind(rule, field.by_round);
  return values.map((value, index) => {
    const label = msg("{rule}, round {number}", { rule: words.label, number: index + 1 });
    const own = index ? { id: `${words.id}-${index}`, label } : { ...words, label };
    return singleValue(field, own, value, (changed) => change(values.with(index, changed)));
  });
}

/**
 * @param {Extract<Field, {kind: "number" | "choice"}>} field
 * @param {{id: string, label: string, help?: string}} words
 * @param {any} value
 * @param {(value: any) => void} change
 */
function singleValue(field, words, value, change) {
  if (field.kind === "number") return numberField({ ...field, help: undefined, ...words }, value, change);
  const choices = field.choices.map(([choice, label]) => /** @type {const} */ ([choice, plain(label)]));
  return selectField(words, choices, value, change);
}

/**
 * @param {NumbersField} field
 * @param {{id: string, label: string, help: string}} words
 * @param {number[]} values
 * @param {(values: number[]) => void} change
 */
function numbersField(field, { id, label, help }, values, change) {
  const { length_label, entry_labels, fewest, lowest, highest, step } = field;
  /** @param {number} length */
  const resize = (length) =>
    change(Array.from({ length }, (_, index) => values[index] ?? values.at(-1) ?? lowest));
  return html`
    <div class="field"><div class="field-words"><b>${label}</b><small>${help}</small></div></div>
    ${numberField({ id, label: plain(length_label), lowest: fewest, highest: entry_labels.length }, values.length, resize)}
    <div class="numbers">${values.map((value, index) =>
      numberField(
        { id: `${id}-${index}`, label: plain(entry_labels[index]), lowest, highest, step },
        value,
        (number) => change(values.with(index, number)),
      ),
    )}</div>`;
}
