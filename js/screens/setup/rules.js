/** @import { RuleInfo, SectionInfo } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Rules } from "../../engine/games.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { loadRulebooks } from "../../engine/files.js";
import { completeRules, findGame, isSameValue } from "../../engine/games.js";
import { lessonLink } from "../../lesson/offer.js";
import { lastSetup } from "../../store/setups.js";
import { openDialog } from "../../ui/dialog.js";
import { address } from "../../ui/links.js";
import { notFoundScreen, renderPage } from "../../ui/page.js";
import { figure } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { rulesSummary, rulesTitle } from "./rules-summary.js";

/**
 * `#/rules/GAME`: the rules as they were last played here.
 * @type {Screen}
 */
export function rulesScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const setup = lastSetup(info);
  const players = setup?.seats.length ?? info.default_players;
  drawRulebook(info, setup?.rules ?? {}, players, setup?.rules_name, (text) => {
    if (leaving.aborted) return;
    renderPage(
      host,
      `How to play ${info.title}`,
      html`<div class="panel">
        ${lessonLink(info, "Learn by playing", "button lesson-link")}${text}
        <div class="row"><a class="button primary" href=${address(`setup/${info.name}`)}>Set up a game</a></div>
      </div>`,
    );
  });
}

/**
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {string} [name] What the family calls them.
 */
export function openRules(info, rules, players, name) {
  /** @type {Content} */
  let body = nothing;
  const dialog = openDialog({ title: `How to play ${info.title}`, kind: "wide", body: () => body });
  drawRulebook(info, rules, players, name, (text) => {
    body = text;
    dialog.redraw();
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
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {number} players
 * @param {string | undefined} name
 * @param {(text: Content) => void} draw Called at once, and again when the rulebooks have come.
 */
function drawRulebook(info, rules, players, name, draw) {
  /** @param {Content} text */
  const show = (text) =>
    draw(html`<div class="rulebook">${rulesInForce(info, rules, players, name)}${text}</div>`);
  show(html`<p class="quiet">Fetching the rules…</p>`);
  loadRulebooks().then(
    (books) => show(rewritten(books[info.name], { ...completeRules(info, rules), players })),
    (error) => show(html`<p role="alert">${error.message}</p>`),
  );
}

/**
 * A rulebook as it reads under the options in force.
 * @param {SectionInfo[]} rulebook
 * @param {Rules} values
 */
function rewritten(rulebook, values) {
  /** @param {RuleInfo["when"]} condition */
  const met = (condition) =>
    Object.entries(condition).map(([name, wanted]) => wanted.some((one) => isSameValue(one, values[name])));
  const sections = rulebook
    .map(({ title, rules }) => ({
      title,
      rules: rules.filter(({ when, unless }) => met(when).every(Boolean) && !met(unless).some(Boolean)),
    }))
    .filter(({ rules }) => rules.length);
  return html`
    ${sections.map(({ title, rules }) => html`<h2>${plain(title)}</h2>${rules.map((rule) => paragraph(rule, values))}`)}
    <p class="quiet">† Card Table’s own choice, where published rules are silent or loose.</p>`;
}

/**
 * @param {RuleInfo} rule
 * @param {Rules} values
 */
function paragraph({ text, ours, example }, values) {
  /** @param {unknown} value */
  const spelled = (value) => (typeof value === "number" ? figure(value) : String(value));
  const filled = plain(text).replace(/\{(\w+)\}/g, (_, name) => listed([values[name]].flat().map(spelled)));
  return html`<p>${filled}${ours ? "†" : ""}</p>
    ${
      example.length
        ? html`<div class="example">
            ${example.map(([caption, codes]) => html`<figure><figcaption>${plain(caption)}</figcaption><div>${codes.split(" ").filter(Boolean).map(cardPicture)}</div></figure>`)}
          </div>`
        : nothing
    }`;
}
