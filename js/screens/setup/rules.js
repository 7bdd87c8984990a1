/** @import { FirstPages, Paragraph, RulesInForce, RulesPage } from "../../engine/bridge.js" */
/** @import { GameInfo, Rules } from "../../engine/games.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { ask } from "../../engine/asking.js";
import { loadFirstPages } from "../../engine/files.js";
import { findGame } from "../../engine/games.js";
import { lazily } from "../../engine/lazy.js";
import { lessonLink } from "../../lesson/offer.js";
import { lastSetup, remembered } from "../../store/setups.js";
import { button, linkButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { address } from "../../ui/links.js";
import { notFoundScreen, renderPage } from "../../ui/page.js";
import { msg, plural } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { whyFailed } from "../common/failure.js";
import { rulesTitle } from "../common/rules-title.js";

/** @typedef {{rules: Rules, players: number, name?: string}} TableRules */

/**
 * What the engine would show a newcomer, to race against it. If the file does not come, the engine wins.
 * @param {GameInfo} info
 * @returns {Promise<FirstPages>}
 */
export const firstPage = ({ name }) =>
  new Promise((resolve) => loadFirstPages().then((pages) => resolve(pages[name]), console.warn));

/** @param {GameInfo} info */
const howToPlay = ({ title }) => msg("How to play {game}", { game: title });

/**
 * `#/rules/GAME`: the rules as they were last played here.
 * @type {Screen}
 */
export function rulesScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info) return notFoundScreen(host, route, leaving);
  const page = ask("read_last_rules", { game: info.name, remembered: remembered(info.name) });
  drawRulebook(info, page, !lastSetup(info), (text) => {
    if (leaving.aborted) return;
    renderPage(
      host,
      howToPlay(info),
      html`<div class="panel">
        ${lessonLink(info, msg("Learn by playing"), "button lesson-link")}${text}
        <div class="row">${linkButton(msg("Set up a game"), address(`setup/${info.name}`), "primary")}</div>
      </div>`,
    );
  });
}

/**
 * @param {GameInfo} info
 * @param {TableRules | Promise<TableRules>} table
 * @param {boolean} [areDefaults]
 */
export function openRules(info, table, areDefaults = false) {
  /** @type {Content} */
  let body = nothing;
  const dialog = openDialog({ title: howToPlay(info), kind: "wide", body: () => body });
  const page = Promise.resolve(table).then(({ rules, players, name }) =>
    ask("read_rules", { game: info.name, rules, players, name: name ?? null }),
  );
  drawRulebook(info, page, areDefaults, (text) => {
    body = text;
    dialog.redraw();
  });
}

/**
 * @param {GameInfo} info
 * @param {Record<string, string>} query That of a link to the rules.
 */
export const printRules = (info, query) =>
  lazily(() => import("./printing.js")).then(
    ({ openSheets }) => openSheets(info, query),
    ({ message }) => openDialog({ title: msg("Print"), body: html`<p role="alert">${message}</p>` }),
  );

/**
 * @param {GameInfo} info
 * @param {RulesInForce | undefined} inForce
 */
export function rulesInForce(info, inForce) {
  if (!inForce) return nothing;
  const rules = html`<b>${rulesTitle(info, inForce)}</b>`;
  return html`<div class="in-force">
    <p>${plural("{rules}, for {count} player", "{rules}, for {count} players", inForce.players, { rules })}</p>
    <p>${plain(inForce.summary)}</p>
  </div>`;
}

/**
 * @param {GameInfo} info
 * @param {Promise<RulesPage>} page
 * @param {boolean} areDefaults Those need not wait for Python.
 * @param {(text: Content) => void} draw Called at once, and again when the rules have come.
 */
function drawRulebook(info, page, areDefaults, draw) {
  /** @param {Content} text */
  const show = (text) => draw(html`<div class="rulebook">${text}</div>`);
  show(html`<p class="quiet">${msg("Fetching the rules…")}</p>`);
  Promise.race(areDefaults ? [page, firstPage(info).then(({ rules }) => rules)] : [page]).then(
    ({ in_force, sections, to_print }) =>
      show(html`${rulesInForce(info, in_force)}
        ${to_print && html`<p class="unprinted">${button(msg("Print one page, or a score sheet"), () => printRules(info, to_print), "small")}</p>`}
        ${sections.map(({ title, paragraphs }) => html`<h2>${plain(title)}</h2>${paragraphs.map(paragraph)}`)}
        <p class="quiet">${msg("† Card Table’s own choice, where published rules are silent or loose.")}</p>`),
    (error) => show(html`<p role="alert">${whyFailed(error)}</p>`),
  );
}

/** @param {Paragraph} paragraph */
const paragraph = ({ text, ours, example }) => html`<p>${plain(text)}${ours ? "†" : ""}</p>
  ${example.length ? html`<div class="example">${example.map(figureOf)}</div>` : nothing}`;

/** @param {Paragraph["example"][number]} example */
const figureOf = ([caption, codes]) =>
  html`<figure><figcaption>${plain(caption)}</figcaption><div>${codes.split(" ").filter(Boolean).map(cardPicture)}</div></figure>`;
