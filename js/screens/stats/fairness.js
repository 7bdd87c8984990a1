/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/asking.js";
import { gameChoices, games } from "../../engine/games.js";
import { selectField } from "../../ui/fields.js";
import { address } from "../../ui/links.js";
import { renderPage } from "../../ui/page.js";
import { go } from "../../ui/router.js";
import { figure, msg, sense } from "../../words/catalogue.js";
import { renderFailure } from "../common/failure.js";

function explanation() {
  const example = html`<span class="deal-code" translate="no">k7m2-x9qp-4hfa-03cd</span>`;
  return html`<section class="panel reasons">
    <h2>${msg("Nobody picks your cards")}</h2>
    <p>
      ${msg("A new game starts with a deal code, such as {example}, drawn by your device’s own source of random numbers.", { example })}
      ${msg("Each shuffle follows from that code, the game and the number of the round. The score, the bots’ level and your past wins have no say in it.")}
    </p>
    <h2>${msg("The shuffle is even")}</h2>
    <p>
      ${msg("It is the Fisher–Yates shuffle, the standard way to give every card the same chance of every place.")}
      ${msg("Card Table’s tests shuffle thousands of decks, count where the cards land, and fail if the counts are further from even than luck explains.")}
    </p>
    <h2>${msg("The bots cannot peek")}</h2>
    <p>
      ${msg("A bot is told only what a person in its seat could have seen. It never gets your hand, the order of the deck or the deal code.")}
      ${msg("Hints and reviews work from your own view in the same way.")}
    </p>
    <h2>${msg("See for yourself")}</h2>
    <p>
      ${msg("When a game ends you get its deal code. Replay it with the cards face up, or play the same cards from the other seat and see whether the luck moves with them.")}
      ${msg("Cards that you have played before make a game assisted, so it is counted apart.")}
    </p>
  </section>`;
}

/**
 * `#/fair`: why the deals are fair, and a place to type a deal code.
 * @type {Screen}
 */
export function fairnessScreen(host, _, leaving) {
  let info = games[0];
  let players = info.default_players;
  let isDealing = false;

  /** @param {Event} event */
  function deal(event) {
    event.preventDefault();
    if (isDealing) return;
    isDealing = true;
    draw();
    ask("read_deal_code", { typed: host.querySelector("input")?.value ?? "" }).then(
      (seed) => leaving.aborted || go(address(info.name, { players: String(players), seed })),
      (error) => renderFailure(host, msg("This game cannot be dealt"), error),
    );
  }

  /** @param {typeof info} chosen */
  function chooseGame(chosen) {
    [info, players] = [chosen, chosen.default_players];
    draw();
  }

  function draw() {
    const counts = info.players.map((count) => /** @type {const} */ ([count, figure(count)]));
    renderPage(
      host,
      msg("Why the deals are fair"),
      html`${explanation()}
        <form class="panel code-form" aria-labelledby="code-title" @submit=${deal}>
          <h2 id="code-title">${msg("Play a deal code")}</h2>
          <p class="quiet">
            ${msg("The same code, game and number of players give the same cards on any device. Any word will do as a code.")}
            ${msg("It is played under the standard rules; a deal’s link also carries house rules.")}
          </p>
          <div>
            ${selectField({ id: "code-game", label: sense("a kind of game", "Game") }, gameChoices(), info, chooseGame)}
            ${counts.length > 1 ? selectField({ id: "code-players", label: msg("Players") }, counts, players, (count) => (players = count)) : nothing}
          </div>
          <div class="code-entry">
            <label for="code">${msg("Deal code")}</label>
            <input id="code" type="text" required pattern=".*\\S.*" maxlength="100" autocomplete="off" autocapitalize="none" spellcheck="false" />
            <button class="button primary">${isDealing ? msg("One moment…") : sense("verb", "Deal")}</button>
          </div>
        </form>`,
    );
  }
  draw();
}
