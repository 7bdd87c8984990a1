/** The house-rules part of the form. */
/** @import { ChoiceField, Fields, FoundOption, NumberField, NumbersField } from "../../engine/bridge.js" */
/** @import { Bind } from "./setup-form.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { button } from "../../ui/buttons.js";
import { inputOf, numberField, numberInput, select, selectField, switchField } from "../../ui/fields.js";
import { msg, plural } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

/** @typedef {Fields["by_name"][string]} Field */
/** @typedef {{fields: Fields, bind: Bind, place: "option" | "found"}} Part `place` begins its controls' ids. */

/**
 * The grid of rounds and the key questions, and then a search, and the other options folded away by group.
 * @param {Fields} fields
 * @param {Bind} bind
 */
export function optionsForm(fields, bind) {
  const { by_name, grid, key_questions, groups } = fields;
  const part = /** @type {const} */ ({ fields, bind, place: "option" });
  /** @param {string} name */
  const isShown = (name) => by_name[name].is_shown;
  /** @type {(names: string[], inGrid?: boolean) => unknown[]} */
  const controls = (names, inGrid = false) =>
    names.map((name) => (isShown(name) && isByRound(name, part) === inGrid ? control(name, part) : nothing));
  const folded = groups.map(({ title, names, changed }) =>
    names.some(isShown)
      ? html`<details class="option-group">
          <summary>${plain(title)} ${changed ? html`<mark>${plural("{count} change", "{count} changes", changed)}</mark>` : nothing}</summary>
          ${controls(names)}
        </details>`
      : nothing,
  );
  return html`${
    grid &&
    html`<div class="rounds">
      ${control(grid.rounds, part)}${controls(grid.rows, true)}
      <details class="option-group">
        <summary>${msg("What else changes by round?")}</summary>
        ${grid.rows.map((name) => (isShown(name) ? byRoundSwitch(name, plain(by_name[name].label), part) : nothing))}
      </details>
    </div>`
  }
    <div>${controls(key_questions)}</div>
    ${groups.some(({ names }) => names.some(isShown)) ? html`<h3>${msg("More rules")}</h3>` : nothing}
    ${fields.is_searchable ? search({ ...part, place: "found" }) : nothing}${folded}`;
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

/** @param {Part} part */
function search(part) {
  const { by_name, grid, results, changed } = part.fields;
  const [{ typed }, send] = part.bind({ kind: "search" }, { typed: results?.typed ?? "", wording: {} });
  const [, listChanges] = part.bind({ kind: "list_changes" }, null);
  /** @param {Field} field */
  const wordsOf = (field) => [field.label, field.help, ...field.also_called].map(plain);
  /** @param {string} typed */
  const find = (typed) =>
    send({ typed, wording: Object.fromEntries(Object.values(by_name).map((f) => [f.name, wordsOf(f)])) });
  /** @param {Event} event The results then have what room a phone's keyboard leaves. */
  function onInput(event) {
    if (!typed) inputOf(event).scrollIntoView();
    find(inputOf(event).value);
  }
  /** @param {FoundOption} result */
  const result = ({ name, note }) => html`<div role="group" aria-label=${plain(by_name[name].label)}>
    ${control(name, part)}${grid?.rows.includes(name) ? byRoundSwitch(name, msg("Changes by round"), part) : nothing}
    ${note && html`<p class="quiet">${plain(note)}</p>`}
  </div>`;
  return html`<div class="rule-search" role="search">
      <label for="rule-search">${msg("Find a rule, such as “red book” or “pile”")}</label>
      <div class="row">
        <input id="rule-search" type="text" enterkeyhint="search" autocomplete="off" autocapitalize="off" maxlength="60" .value=${typed} @input=${onInput} />
        ${button(msg("Clear"), () => find(""), "small", { isOff: !typed && !results })}
      </div>
      ${changed && !typed ? button(plural("Show {count} changed rule", "Show {count} changed rules", changed), () => listChanges(null), "small") : nothing}
      <p class="quiet" role="status">${results && plain(results.summary)}</p>
      <div class="found-rules">${results?.options.map((each) => keyed(each.name, result(each)))}</div>
    </div>`;
}

/** @type {(name: string, part: Part) => [any, (value: any) => void]} */
const bound = (key, { fields, bind }) => bind({ kind: "rule", key }, fields.by_name[key].value);

/** @type {(name: string, part: Part) => boolean} */
const isByRound = (name, part) =>
  !!part.fields.grid?.rows.includes(name) && Array.isArray(bound(name, part)[0]);

/** @type {(name: string, label: string, part: Part) => unknown} */
function byRoundSwitch(name, label, part) {
  const [value, change] = bound(name, part);
  const id = `by-round-${part.place}-${name}`;
  return switchField({ id, label }, Array.isArray(value), (isOn) => change(isOn ? [value] : value[0]));
}

/** @type {(list: any[], length: number, otherwise?: number) => any[]} */
const resized = (list, length, otherwise) =>
  Array.from({ length }, (_, at) => list[at] ?? list.at(-1) ?? otherwise);

/** @type {(name: string, part: Part) => unknown} */
function control(name, part) {
  const { by_name, grid } = part.fields;
  const [field, [value, change]] = [by_name[name], bound(name, part)];
  const words = { id: `${part.place}-${name}`, label: plain(field.label), help: plain(field.help) };
  if (field.kind === "flag") return switchField(words, value, change);
  if (field.kind === "numbers") {
    const length = {
      id: words.id,
      label: plain(field.length_label),
      lowest: field.fewest,
      highest: field.entry_labels.length,
    };
    return html`<div class="field"><div class="field-words"><b>${words.label}</b><small>${words.help}</small></div></div>
      ${numberField(length, value.length, (count) => change(resized(value, count, field.lowest)))}
      ${cells(field, `${words.id}-entry`, value, change)}`;
  }
  if (grid && Array.isArray(value)) {
    const rounds = Math.max(value.length, bound(grid.rounds, part)[0].length);
    return cells(field, words.id, resized(value, rounds), change);
  }
  if (field.kind === "number") return numberField({ ...field, ...words }, value, change);
  return selectField(words, worded(field.choices), value, change);
}

/** @param {ChoiceField["choices"]} choices */
const worded = (choices) => choices.map(([choice, label]) => /** @type {const} */ ([choice, plain(label)]));

/** @type {(field: ChoiceField | NumberField | NumbersField, id: string, values: any[], change: (values: any[]) => void) => unknown} */
function cells(field, id, values, change) {
  const rule = plain(field.label);
  const isList = field.kind === "numbers";
  /** @type {(value: any, at: number) => unknown} */
  function cell(value, at) {
    const entry = isList ? plain(field.entry_labels[at]) : msg("Round {number}", { number: at + 1 });
    const own = { id: at ? `${id}-${at}` : id, name: msg("{rule}: {entry}", { rule, entry }) };
    const set = (/** @type {unknown} */ changed) => change(values.with(at, changed));
    const isTyped = isList || (field.kind === "number" && !field.cell_choices.length);
    return html`<label><small>${entry}</small>
      ${isTyped ? numberInput({ ...own, lowest: field.lowest, highest: field.highest }, value, set) : select(own, worded(field.cell_choices), value, set)}
    </label>`;
  }
  return html`<fieldset class="cells"><legend class=${isList ? "unseen" : ""}>${rule}</legend><div>${values.map(cell)}</div></fieldset>`;
}
