/** Choosing among presets and a family's own named rules, and keeping or sending those. */
/** @import { GameInfo } from "../engine/bridge.js" */
/** @import { Rules } from "../engine/catalogue.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { presetsFor, rulesQuery, sameRulesAmong } from "../engine/catalogue.js";
import { forgetRules, keepRules, keptRules } from "../store/setups.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { inputOf } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { address, fullLink } from "../ui/links.js";
import { offerToShare } from "../ui/share.js";

export const LONGEST_RULES_NAME = 40;

/**
 * The last row is always there, so that the form does not jump under a finger at the first change.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {(rules: Rules) => void} choose
 * @param {() => void} customise
 */
export function presetList(info, rules, players, choose, customise) {
  const own = keptRules(info).map((kept) => ({ ...kept, summary: "Your own house rules.", isOwn: true }));
  const presets = [...own, ...presetsFor(info, players).map((preset) => ({ ...preset, isOwn: false }))];
  const current = sameRulesAmong(info, rules, presets);
  /** @param {string} name */
  async function forget(name) {
    if (
      !(await confirmed({
        title: "Forget these rules?",
        text: `“${name}” will leave the list.`,
        yes: "Forget",
      }))
    )
      return;
    forgetRules(info, name);
    choose(rules);
  }
  return html`<div class="presets" role="radiogroup" aria-labelledby="how-you-play">
    ${presets.map(
      (preset) => html`<div class="preset">
        <label>
          <input type="radio" name="preset" .checked=${live(preset === current)} @change=${() => choose(preset.rules)} />
          <span><b translate=${preset.isOwn ? "no" : nothing}>${preset.name}</b> <small>${preset.summary}</small></span>
        </label>
        ${preset.isOwn ? iconButton("bin", `Forget ${preset.name}`, () => forget(preset.name)) : nothing}
      </div>`,
    )}
    <div class="preset"><label>
      <input type="radio" name="preset" .checked=${live(!current)} @click=${customise} />
      <span><b>House rules</b> <small>As set below.</small></span>
    </label></div>
  </div>`;
}

/**
 * Asks for a name and keeps the rules under it.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {string} suggested
 */
export async function nameAndKeep(info, rules, suggested) {
  let name = suggested;
  const isTaken = () => keptRules(info).some((kept) => kept.name === name.trim());
  const dialog = openDialog({
    title: "Name these rules",
    body: ({ close, redraw }) => html`<form id="name-rules" @submit=${(/** @type {Event} */ event) => {
      event.preventDefault();
      close("keep");
    }}>
      <label for="rules-name">A name, such as “Grandma’s rules”</label>
      <input id="rules-name" type="text" required pattern=".*\\S.*" autofocus autocomplete="off" maxlength=${LONGEST_RULES_NAME}
        .value=${name} @input=${(/** @type {Event} */ event) => {
          name = inputOf(event).value;
          redraw();
        }} />
      <p role="status" class="quiet">${isTaken() ? "This will replace the rules that you keep under that name." : ""}</p>
    </form>`,
    actions: () =>
      html`<button class="button primary" form="name-rules">${isTaken() ? "Replace" : "Keep"}</button>`,
  });
  if (await dialog.closed) keepRules(info, { name: name.trim(), rules: structuredClone(rules) });
}

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players Some rules work only for some numbers of players.
 */
export function sendRules(info, rules, players) {
  const name = sameRulesAmong(info, rules, keptRules(info))?.name ?? "House rules";
  offerToShare({
    title: "Send these rules",
    about: "Whoever opens this link gets the set-up form with your rules filled in.",
    text: fullLink(
      address(`setup/${info.name}`, { name, players: String(players), ...rulesQuery(info, rules) }),
    ),
  });
}
