/** The list of presets and of a family's own rules, of which one is chosen. */
/** @import { Form, ListedRules } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Bind } from "./setup-form.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../ui/buttons.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { rulesTitle } from "../common/rules-title.js";

/**
 * @param {GameInfo} info
 * @param {Form} form
 * @param {Bind} bind
 * @param {{customise: () => void, rename: (name: string) => void, forget: (name: string) => void, score?: () => void, print?: () => void}} actions
 */
export function rulesList(info, { sets, current }, bind, { customise, rename, forget, score, print }) {
  const [chosen, choose] = bind({ kind: "choose" }, current);
  /** @type {(id: string, action: () => void) => () => void} */
  const withSet = (id, action) => () => {
    choose(id);
    action();
  };
  /** @type {(name: string, id: string) => unknown} */
  const keptButtons = (name, id) => html`<div class="row">
    ${score && button(msg("Score pad"), withSet(id, score), "small", { name: msg("Score pad with {name}", { name }) })}
    ${print && button(msg("Print"), withSet(id, print), "small", { name: msg("Print {name}", { name }) })}
    ${button(msg("Rename"), () => rename(name), "small", { name: msg("Rename {name}", { name }) })}
    ${button(msg("Forget"), () => forget(name), "small", { name: msg("Forget {name}", { name }) })}
  </div>`;
  /** @param {ListedRules} set */
  const entry = (set) => html`<div class="preset">
    <label>
      <input type="radio" name="preset" .checked=${live(set.id === chosen)} @click=${() => choose(set.id)} />
      <span><b>${rulesTitle(info, set)}</b> ${set.note ? html`<mark>${plain(set.note)}</mark>` : nothing}
        <small>${plain(set.summary)}</small></span>
    </label>
    ${set.kind === "kept" && set.rules_name ? keptButtons(set.rules_name, set.id) : nothing}
  </div>`;
  return html`<div class="presets" role="radiogroup" aria-labelledby="how-you-play">
    ${sets.map(entry)}
    ${sets.at(-1)?.kind === "custom" ? nothing : button(msg("We play it another way"), customise)}
  </div>`;
}
