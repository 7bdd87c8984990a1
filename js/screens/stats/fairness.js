/** @import { Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { games } from "../../engine/games.js";
import { inputOf, selectField } from "../../ui/fields.js";
import { address } from "../../ui/links.js";
import { renderPage } from "../../ui/page.js";
import { go } from "../../ui/router.js";

const FOUR_GROUPS = /^([a-z\d]{4})[\s\p{Pd}]*([a-z\d]{4})[\s\p{Pd}]*([a-z\d]{4})[\s\p{Pd}]*([a-z\d]{4})$/iu;

/**
 * Forgives capitals, spaces and look-alike letters in one of our own codes. Other words are used as typed.
 * @param {string} typed
 */
function seedOf(typed) {
  const text = typed.trim();
  const groups = /^[a-z]+$/i.test(text) ? null : FOUR_GROUPS.exec(text);
  if (!groups) return text;
  return groups.slice(1).join("-").toLowerCase().replaceAll("o", "0").replace(/[il]/g, "1");
}

const explanation = () => html`<section class="panel reasons">
  <h2>Nobody picks your cards</h2>
  <p>
    A new game starts with a deal code, such as <span class="deal-code" translate="no">k7m2-x9qp-4hfa-03cd</span>, drawn by your
    device’s own source of random numbers. Each shuffle follows from that code, the game and the number of the round.
    The score, the bots’ level and your past wins have no say in it.
  </p>
  <h2>The shuffle is even</h2>
  <p>
    It is the Fisher–Yates shuffle, the standard way to give every card the same chance of every place. Card Table’s
    tests shuffle thousands of decks, count where the cards land, and fail if the counts are further from even than
    luck explains.
  </p>
  <h2>The bots cannot peek</h2>
  <p>
    A bot is told only what a person in its seat could have seen. It never gets your hand, the order of the deck or the
    deal code. Hints and reviews work from your own view in the same way.
  </p>
  <h2>See for yourself</h2>
  <p>
    When a game ends you get its deal code. Replay it with the cards face up, or play the same cards from the other
    seat and see whether the luck moves with them. Cards that you have played before make a game assisted, so it is
    counted apart.
  </p>
</section>`;

/**
 * `#/fair`: why the deals are fair, and a place to type a deal code.
 * @type {Screen}
 */
export function fairnessScreen(host) {
  let info = games[0];
  let players = info.default_players;
  let code = "";

  /** @param {Event} event */
  function deal(event) {
    event.preventDefault();
    go(address(info.name, { players: String(players), seed: seedOf(code) }));
  }

  const gameField = () =>
    selectField(
      { id: "code-game", label: "Game" },
      games.map((game) => [game, game.title]),
      info,
      (chosen) => {
        [info, players] = [chosen, chosen.default_players];
        draw();
      },
    );

  const playersField = () =>
    selectField(
      { id: "code-players", label: "Players" },
      info.players.map((count) => [count, String(count)]),
      players,
      (chosen) => {
        players = chosen;
      },
    );

  function draw() {
    renderPage(
      host,
      "Why the deals are fair",
      html`${explanation()}
        <form class="panel code-form" aria-labelledby="code-title" @submit=${deal}>
          <h2 id="code-title">Play a deal code</h2>
          <p class="quiet">
            The same code, game and number of players give the same cards on any device. Any word will do as a code.
            It is played under the standard rules; a deal’s link also carries house rules.
          </p>
          <div>${gameField()}${info.players.length > 1 ? playersField() : nothing}</div>
          <div class="code-entry">
            <label for="code">Deal code</label>
            <input id="code" type="text" required pattern=".*\\S.*" maxlength="100" autocomplete="off" autocapitalize="none"
              spellcheck="false" @input=${(/** @type {Event} */ event) => {
                code = inputOf(event).value;
              }} />
            <button class="button primary">Deal</button>
          </div>
        </form>`,
    );
  }
  draw();
}
