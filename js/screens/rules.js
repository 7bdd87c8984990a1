/** @import { GameInfo, RuleInfo } from "../engine/bridge.js" */
/** @import { Rules } from "../engine/catalogue.js" */
/** @import { Screen } from "../ui/types.js" */
import { html, nothing } from "lit-html";
import { completeRules, findGame, isSameValue } from "../engine/catalogue.js";
import { lessonLink } from "../lesson/offer.js";
import { lastSetup } from "../store/setups.js";
import { cardPicture } from "../table/card.js";
import { openDialog } from "../ui/dialog.js";
import { address } from "../ui/links.js";
import { notFoundScreen, renderPage } from "../ui/page.js";
import { figure, listed } from "../ui/words.js";
import { rulesSummary, rulesTitle } from "./rules-summary.js";

/**
 * `#/rules/GAME`: the rules as they were last played here.
 * @type {Screen}
 */
export function rulesScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const setup = lastSetup(info);
  renderPage(
    host,
    `How to play ${info.title}`,
    html`<div class="panel">
      ${lessonLink(info, "Learn by playing", "button lesson-link")}
      ${rulebook(info, setup?.rules ?? {}, setup?.seats.length ?? info.default_players, setup?.rules_name)}
      <div class="row"><a class="button primary" href=${address(`setup/${info.name}`)}>Set up a game</a></div>
    </div>`,
  );
}

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {string} [name] What the family calls them.
 */
export function openRules(info, rules, players, name) {
  openDialog({
    title: `How to play ${info.title}`,
    kind: "wide",
    body: () => rulebook(info, rules, players, name),
  });
}

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {string} [name]
 */
export function rulesInForce(info, rules, players, name) {
  return html`<div class="in-force">
    <p><b>${rulesTitle(info, rules, players, name)}</b>, for ${players} players</p>
    <p>${rulesSummary(info, rules, players)}</p>
  </div>`;
}

/**
 * The rules, rewritten for the options in force.
 * @param {GameInfo} info
 * @param {Rules} given
 * @param {number} players
 * @param {string} [rulesName]
 */
function rulebook(info, given, players, rulesName) {
  /** @type {Rules} */
  const values = { ...completeRules(info, given), players };
  /** @param {RuleInfo["when"]} condition */
  const met = (condition) =>
    Object.entries(condition).map(([name, wanted]) => wanted.some((one) => isSameValue(one, values[name])));
  const sections = info.rulebook
    .map(({ title, rules }) => ({
      title,
      rules: rules.filter(({ when, unless }) => met(when).every(Boolean) && !met(unless).some(Boolean)),
    }))
    .filter(({ rules }) => rules.length);
  return html`<div class="rulebook">
    ${rulesInForce(info, given, players, rulesName)}
    ${sections.map(({ title, rules }) => html`<h2>${title}</h2>${rules.map((rule) => paragraph(rule, values))}`)}
    <p class="quiet">† Card Table’s own choice, where published rules are silent or loose.</p>
  </div>`;
}

/**
 * @param {RuleInfo} rule
 * @param {Rules} values
 */
function paragraph({ text, ours, example }, values) {
  /** @param {unknown} value */
  const spelled = (value) => (typeof value === "number" ? figure(value) : String(value));
  const filled = text.replace(/\{(\w+)\}/g, (_, name) => listed([values[name]].flat().map(spelled)));
  return html`<p>${filled}${ours ? "†" : ""}</p>
    ${
      example.length
        ? html`<div class="example">
            ${example.map(([caption, codes]) => html`<figure><figcaption>${caption}</figcaption><div>${codes.split(" ").filter(Boolean).map(cardPicture)}</div></figure>`)}
          </div>`
        : nothing
    }`;
}
