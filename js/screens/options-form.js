/** The house-rules form, drawn from a game's declared options. */
/** @import { GameInfo, OptionInfo } from "../engine/bridge.js" */
/** @import { Rules } from "../engine/catalogue.js" */
import { html } from "lit-html";
import { numberField, selectField, switchField } from "../ui/fields.js";
import { figure } from "../ui/words.js";

/**
 * @param {OptionInfo} option
 * @param {any} value
 */
export function valueInWords({ kind, choices }, value) {
  if (kind === "flag") return value ? "yes" : "no";
  if (kind === "choice") return choices.find(([choice]) => choice === value)?.[1] ?? String(value);
  return [value].flat().map(figure).join(", ");
}

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {(name: string, value: unknown) => void} change
 */
export function optionsForm(info, rules, players, change) {
  // An option that does not matter for this many players still shows if it is set, so it can be unset.
  const shown = info.options.filter(
    (option) =>
      !option.players.length || option.players.includes(players) || rules[option.name] !== option.default,
  );
  return [...new Set(shown.map(({ group }) => group))].map(
    (group) => html`<fieldset class="option-group">
      <legend>${group}</legend>
      ${shown.filter((option) => option.group === group).map((option) => field(option, rules[option.name], (value) => change(option.name, value)))}
    </fieldset>`,
  );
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
    ${numberField({ id, label: `How many ${item.toLowerCase()}s`, lowest: fewest, highest: most }, values.length, resize)}
    <div class="field-words"><b>${label}</b><small>${help}</small></div>
    ${values.map((value, index) =>
      numberField(
        { id: `${id}-${index}`, label: `${item} ${index + 1}`, lowest, highest, step },
        value,
        (number) => change(values.with(index, number)),
      ),
    )}`;
}
