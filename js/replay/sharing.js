/** What can be done with a finished game's deal: read its code, play it again, or pass it on. */
/** @import { Driver } from "../drivers/driver.js" */
/** @import { Result } from "../engine/bridge.js" */
/** @import { Content } from "../ui/types.js" */
import { html, nothing } from "lit-html";
import { goToNewGame } from "../connection/new-game.js";
import { engine } from "../engine/client.js";
import { gameInfo } from "../engine/games.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { address, fullLink } from "../ui/links.js";
import { resultWords } from "../ui/results.js";
import { offerToShare } from "../ui/share.js";
import { msg } from "../words/catalogue.js";
import { longDate } from "../words/times.js";

/**
 * Starts a game with this one's cards.
 * @param {Driver} driver
 * @param {{move_count?: number, seats_moved?: number, visitor: number | null}} how
 */
export function playSameCards(driver, { move_count = 0, seats_moved = 0, visitor }) {
  const { save } = driver.connection;
  driver.run(() => goToNewGame(engine.call("same_cards", { save, move_count, seats_moved, visitor })));
}

/**
 * @param {Driver} driver
 * @param {number | null} [visitor] The seat of someone who was sent the game.
 */
export function dealSection(driver, visitor = null) {
  const { seed, players, position } = driver.connection.save;
  const code = html`<b class="deal-code" translate="no">${seed}</b>`;
  const again =
    players === 2
      ? msg("Play the same cards from the other seat")
      : msg("Play the same cards from the next seat");
  return html`<div class="deal">
    ${position ? nothing : html`<p>${msg("Deal code {code}", { code })}</p>`}
    ${button(again, () => playSameCards(driver, { seats_moved: 1, visitor }), "small")}
    <p class="quiet">${msg("The new game will count as assisted, since you have seen its cards.")} <a href="#/fair">${msg("Why the deals are fair")}</a></p>
  </div>`;
}

/**
 * @param {Result} result
 * @param {string} date
 */
export function shareDaily(result, date) {
  const lines = [
    msg("{game} daily deal, {date}", { game: gameInfo(result.game).title, date: longDate(date) }),
    resultWords(result),
    fullLink(address(`daily/${result.game}/${date}`)),
  ];
  offerToShare({
    title: msg("Your daily result"),
    about: msg("It gives no cards away, and its link deals the same game."),
    text: lines.join("\n"),
  });
}

/**
 * @param {Driver} driver
 * @param {Content} [more] Shown under the choices.
 */
export async function openSharing(driver, more) {
  const { save } = driver.connection;
  const shared = await driver.run(() => engine.call("share", { save }));
  if (!shared || driver.signal.aborted) return;
  const { deal, packed, result } = shared;
  /** @type {[string, string, () => void][]} */
  const choices = [];
  /** @type {(title: string, brief: string, about: string, hash: string) => void} */
  const offerLink = (title, brief, about, hash) =>
    void choices.push([title, brief, () => offerToShare({ title, about, text: fullLink(hash) })]);
  const daily = result?.daily;
  if (daily)
    choices.push([msg("Your daily result"), msg("A few lines to copy"), () => shareDaily(result, daily)]);
  if (deal) {
    const about = msg("Whoever opens it plays your cards under the same rules, against bots.");
    offerLink(msg("Link to this deal"), msg("Let someone try your cards"), about, address(save.game, deal));
  }
  const about = msg(
    "The whole game and the players’ names are inside the link, so it is long. Nothing is uploaded.",
  );
  offerLink(msg("Link to this replay"), msg("Let someone watch the game"), about, address(`watch/${packed}`));
  openDialog({
    title: msg("Share"),
    body: ({ closeThen }) => html`<div class="share-choices">
        ${choices.map(([label, about, share]) => button([label, html`<small>${about}</small>`], closeThen(share)))}
      </div>
      ${more}`,
  });
}
