/** @import { Driver } from "../../drivers/driver.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Dialog } from "../../ui/dialog.js" */
/** @import { Content } from "../../ui/types.js" */

import { html, nothing } from "lit-html";
import { scoreSheet } from "../../board/scores.js";
import { sound } from "../../board/sound.js";
import { goToNewGame, replayAddress, reviewAddress } from "../../connection/new-game.js";
import { engine } from "../../engine/client.js";
import { dealSection, openSharing } from "../../replay/sharing.js";
import { button, linkButton, mainButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { namesOn, nameTag, people } from "../../ui/seats.js";
import { figure, msg, sense } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";
import { YOU } from "../../words/names.js";
import { nextRound } from "../../words/rounds.js";

/**
 * @typedef {object} Sequel What a result offers besides the scores.
 * @property {boolean} isKept Whether the game is among this device's own.
 * @property {(dialog: Dialog) => Content} [standings]
 * @property {(dialog: Dialog) => Content} actions
 * @property {EventTarget} [follows]
 */

/**
 * Shows the round's scores with a button for the next deal or, if the game is over, the result.
 * @param {Driver} driver
 * @param {() => void} deal
 * @param {Sequel} [sequel]
 * @returns {Dialog}
 */
export function openRoundEnd(driver, deal, sequel = ownSequel(driver)) {
  const board = driver.state;
  const { info, view } = board;
  const details = () => html`
    ${board.facts.round_note ? html`<p>${board.prose(board.facts.round_note)}</p>` : nothing}
    ${driver.roundDetails() ?? scoreSheet(board, board.snapshot.sheets.length - 1)}`;
  if (view.winners.length) return openResult(driver, details, sequel);
  const number = view.round;
  return openDialog({
    title: {
      hand: msg("Hand {number} is over", { number }),
      round: msg("Round {number} is over", { number }),
      game: msg("Game {number} is over", { number }),
    }[info.round_word],
    kind: "wide",
    body: () =>
      html`${sequel.isKept && info.has.coach ? html`<div class="afterwards">${reviewLink(driver)}</div>` : nothing}${details()}`,
    actions: ({ close, closeThen }) => [
      button(msg("See the table"), close),
      mainButton(nextRound(info.round_word), closeThen(deal)),
    ],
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
 * @param {Sequel} sequel
 */
function openResult(driver, details, { isKept, standings, ...parts }) {
  const board = driver.state;
  const { view } = board;
  const { save } = driver.connection;
  if (view.winners.some((side) => view.sides[side].some((seat) => people(board.seats).includes(seat))))
    sound("won");
  const ranking = view.scores.map((score, side) => ({ score, side })).sort((a, b) => b.score - a.score);
  return openDialog({
    title: headline(board),
    kind: "wide result",
    body: (dialog) => html`
      <ol class="ranking">
        ${ranking.map(({ score, side }) => {
          const hasWon = view.winners.includes(side);
          return html`<li class=${hasWon ? "won" : ""}>${hasWon ? icon("cup") : nothing}<span>${board.sideTag(side)}</span><b>${figure(score)}</b></li>`;
        })}
      </ol>
      ${save.meta.assisted ? html`<p class="quiet">${msg("This game was assisted, so it is counted apart.")}</p>` : nothing}
      ${standings?.(dialog)}
      ${isKept ? afterwards(driver) : nothing}
      ${details()}
      ${isKept ? dealSection(driver) : nothing}`,
    ...parts,
  });
}

/** @param {Driver} driver */
const reviewLink = ({ connection }) =>
  linkButton([icon("hint"), msg("Review")], reviewAddress(connection.save.meta.id), "small");

/** @param {Driver} driver */
const afterwards = (driver) => html`<div class="afterwards">
  ${linkButton([icon("play"), sense("noun", "Replay")], replayAddress(driver.connection.save.meta.id), "small")}
  ${driver.state.info.has.coach ? reviewLink(driver) : nothing}
  ${button([icon("share"), msg("Share")], () => openSharing(driver), "small")}
</div>`;

/** @type {(driver: Driver) => Sequel} */
function ownSequel(driver) {
  const rematch = () =>
    driver.run(() => goToNewGame(engine.call("rematch", { save: driver.connection.save })));
  return {
    isKept: true,
    actions: () => [linkButton(msg("Lobby"), "#/"), mainButton(msg("Rematch"), rematch)],
  };
}
