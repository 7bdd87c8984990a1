/** The house-rules form, drawn from a game's declared options. */
/** @import { OptionInfo } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Rules } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { applies } from "../../engine/games.js";
import { numberField, selectField, switchField } from "../../ui/fields.js";

/**
 * The key questions, and then the other options that apply, folded away by group.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {Set<string>} refused Options that the engine has objected to, which show even if they do not apply.
 * @param {(changes: Rules) => void} change
 */
export function optionsForm(info, rules, players, refused, change) {
  /** @param {OptionInfo} option */
  const isShown = (option) => refused.has(option.name) || applies(info, option, rules, players);
  /** @param {OptionInfo[]} options Each keeps its place, so that no control turns into another's. */
  const fields = (options) =>
    options.map((option) =>
      isShown(option)
        ? field(option, rules[option.name], (value) => change({ [option.name]: value }))
        : nothing,
    );
  const others = info.options.filter((option) => !option.key_question);
  const groups = [...new Set(others.map(({ group }) => group))].map((title) => {
    const options = others.filter(({ group }) => group === title);
    return options.some(isShown)
      ? html`<details class="option-group"><summary>${title}</summary>${fields(options)}</details>`
      : nothing;
  });
  return html`<div>${fields(info.options.filter((option) => option.key_question))}</div>
    ${others.some(isShown) ? html`<h3>More rules</h3>` : nothing}
    ${groups}`;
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
 * @param {OptionInfo} option
 * @param {any} value
 * @param {(value: any) => void} change
 */
function field(option, value, change) {
  const labelled = { ...option, id: `option-${option.name}` };
  if (option.kind === "flag") return switchField(labelled, value, change);
  if (option.kind === "choice") return selectField(labelled, option.choices, value, change);
  if (option.kind === "number" && option.or_zero) {
    /** @param {number} number Between 0 and the range, it goes on the way that it was going. */
    const snap = (number) => change(number >= option.lowest ? number : number > value ? option.lowest : 0);
    return numberField({ ...labelled, lowest: 0 }, value, snap);
  }
  if (option.kind === "number") return numberField(labelled, value, change);
  return numbersField(labelled, value, change);
}

/**
 * @param {OptionInfo & {id: string}} option
 * @param {number[]} values
 * @param {(values: number[]) => void} change
 */
function numbersField({ id, label, help, item, fewest, most, lowest, highest, step }, values, change) {
  /** @param {number} length */
  const resize = (length) =>
    change(Array.from({ length }, (_, index) => values[index] ?? values.at(-1) ?? lowest));
  return html`
    <div class="field"><div class="field-words"><b>${label}</b><small>${help}</small></div></div>
    ${numberField({ id, label: `How many ${item.toLowerCase()}s`, lowest: fewest, highest: most }, values.length, resize)}
    <div class="numbers">${values.map((value, index) =>
      numberField(
        { id: `${id}-${index}`, label: `${item} ${index + 1}`, lowest, highest, step },
        value,
        (number) => change(values.with(index, number)),
      ),
    )}</div>`;
}
