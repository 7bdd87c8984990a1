/** @import { Driver } from "../../drivers/driver.js" */
/** @import { BoardState } from "../../board/state.js" */
import { html, nothing } from "lit-html";
import { scoreSheet } from "../../board/scores.js";
import { sound } from "../../board/sound.js";
import { goToNewGame } from "../../connection/new-game.js";
import { engine } from "../../engine/client.js";
import { replayAddress, reviewAddress } from "../../replay/addresses.js";
import { dealSection, openSharing } from "../../replay/sharing.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { namesOn, nameTag, people } from "../../ui/seats.js";
import { figure, msg, sense } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";
import { YOU } from "../../words/names.js";
import { nextRound } from "../../words/rounds.js";

/**
 * Shows the round's scores with a button for the next deal or, if the game is over, the result.
 * @param {Driver} driver
 * @param {() => void} deal
 */
export function openRoundEnd(driver, deal) {
  const board = driver.state;
  const { info, view } = board;
  const details = () => html`
    ${board.facts.round_note ? html`<p>${board.prose(board.facts.round_note)}</p>` : nothing}
    ${driver.roundDetails() ?? scoreSheet(board, board.snapshot.sheets.length - 1)}`;
  if (view.winners.length) return openResult(driver, details);
  const number = view.round;
  openDialog({
    title: {
      hand: msg("Hand {number} is over", { number }),
      round: msg("Round {number} is over", { number }),
      game: msg("Game {number} is over", { number }),
    }[info.round_word],
    kind: "wide",
    body: details,
    actions: ({ close }) => html`
      <button class="button" @click=${() => close()}>${msg("See the table")}</button>
      <button class="button primary" autofocus @click=${() => {
        close();
        deal();
      }}>${nextRound(info.round_word)}</button>`,
  });
}

/** @param {BoardState} board */
function headline(board) {
  const { winners, sides } = board.view;
  const winningSeats = winners.flatMap((side) => sides[side]);
  const names = namesOn(board.seats, winningSeats);
  const [players, hasYou] = [listed(names.map(nameTag)), names.includes(YOU)];
  if (winners.length > 1)
    return hasYou
      ? sense("you among them", "{players} share the win", { players })
      : msg("{players} share the win", { players });
  if (names.length > 1)
    return hasYou
      ? sense("you among them", "{players} win!", { players })
      : msg("{players} win!", { players });
  return hasYou ? msg("You win!") : msg("{player} wins!", { player: players });
}

/**
 * @param {Driver} driver
 * @param {() => unknown} details
 */
function openResult(driver, details) {
  const board = driver.state;
  const { view } = board;
  const { save } = driver.connection;
  const rematch = () => driver.run(() => goToNewGame(engine.call("rematch", { save })));
  if (view.winners.some((side) => view.sides[side].some((seat) => people(board.seats).includes(seat))))
    sound("won");
  const ranking = view.scores.map((score, side) => ({ score, side })).sort((a, b) => b.score - a.score);
  const hasRematch = () => Boolean(driver.connection.snapshot?.extra?.has_rematch);
  const dialog = openDialog({
    title: headline(board),
    kind: "wide result",
    body: () => html`
      ${hasRematch() ? html`<p class="banner" role="status">${msg("A rematch has begun, with the same seats.")}</p>` : nothing}
      <ol class="ranking">
        ${ranking.map(({ score, side }) => {
          const hasWon = view.winners.includes(side);
          return html`<li class=${hasWon ? "won" : ""}>${hasWon ? icon("cup") : nothing}<span>${board.sideTag(side)}</span><b>${figure(score)}</b></li>`;
        })}
      </ol>
      ${save.meta.assisted ? html`<p class="quiet">${msg("This game was assisted, so it is counted apart.")}</p>` : nothing}
      <div class="afterwards">
        <a class="button small" href=${replayAddress(save.meta.id)}>${icon("play")}${sense("noun", "Replay")}</a>
        ${board.info.has.coach ? html`<a class="button small" href=${reviewAddress(save.meta.id)}>${icon("hint")}${msg("Review")}</a>` : nothing}
        <button class="button small" @click=${() => openSharing(driver)}>${icon("share")}${msg("Share")}</button>
      </div>
      ${details()}
      ${dealSection(driver)}`,
    actions: () => html`
      <a class="button" href="#/">${msg("Lobby")}</a>
      <button class="button primary" autofocus @click=${rematch}>${hasRematch() ? msg("Join the rematch") : msg("Rematch")}</button>`,
  });
  driver.connection.addEventListener("update", dialog.redraw);
}
