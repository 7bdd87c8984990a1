/** The list of presets and of a family's own rules, of which one is chosen. */
/** @import { Content } from "../../ui/types.js" */
/** @import { RuleSet, SetupDraft } from "./setup-draft.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ownWords } from "../../ui/seats.js";
import { rulesSummary, UNNAMED } from "./rules-summary.js";
import { isSameSet } from "./setup-draft.js";

/**
 * @param {SetupDraft} draft
 * @param {object} actions
 * @param {() => void} actions.changed
 * @param {() => void} actions.customise
 * @param {(name: string) => void} actions.rename
 * @param {(name: string) => void} actions.forget
 */
export function rulesList(draft, { changed, customise, rename, forget }) {
  const { info, players, sets, current, custom } = draft;
  /** @type {(title: Content, rules: RuleSet["rules"], isChosen: boolean, choose: () => void) => Content} */
  const radio = (title, rules, isChosen, choose) => html`<label>
    <input type="radio" name="preset" .checked=${live(isChosen)} @click=${() => {
      choose();
      changed();
    }} />
    <span>${title} <small>${rulesSummary(info, rules, players)}</small></span>
  </label>`;
  /** @type {(verb: string, name: string, act: (name: string) => void) => Content} */
  const button = (verb, name, act) =>
    html`<button class="button small" @click=${() => act(name)}>${verb}<span class="unseen"> ${ownWords(name)}</span></button>`;
  const isCustomListed = custom && !sets.some((set) => draft.playAlike(custom, set.rules));
  return html`<div class="presets" role="radiogroup" aria-labelledby="how-you-play">
    ${sets.map(
      (set) => html`<div class="preset">
        ${radio(titleOf(set), set.rules, isSameSet(set, current), () => draft.choose(set))}
        ${set.kind === "kept" ? html`<div class="row">${button("Rename", set.name, rename)}${button("Forget", set.name, forget)}</div>` : nothing}
      </div>`,
    )}
    ${
      isCustomListed
        ? html`<div class="preset">${radio(html`<b>${UNNAMED}</b>`, custom, !current, () => draft.change(custom))}</div>`
        : html`<button class="button" @click=${customise}>We play it another way</button>`
    }
  </div>`;
}

/** @param {RuleSet} set */
function titleOf({ kind, name, isCommon }) {
  const note = kind === "sent" ? "Sent to you" : isCommon && "Most common";
  return html`<b>${kind === "preset" ? name : name ? ownWords(name) : UNNAMED}</b>
    ${note ? html`<mark>${note}</mark>` : nothing}`;
}
