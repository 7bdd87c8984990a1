/** @import { Driver } from "../../drivers/driver.js" */
/** @import { RoundEnd } from "../../engine/bridge.js" */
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
import { people } from "../../ui/seats.js";
import { figure, msg, sense } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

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
export function openRoundEnd(driver, deal, { isKept, standings, ...parts } = ownSequel(driver)) {
  const board = driver.state;
  const { title, onward, ranking } = /** @type {RoundEnd} */ (board.snapshot.round_end);
  const { winners, sides, scores } = board.view;
  const details = () => html`
    ${board.facts.round_note ? html`<p>${board.prose(board.facts.round_note)}</p>` : nothing}
    ${driver.roundDetails() ?? scoreSheet(board, board.snapshot.sheets.length - 1)}`;
  if (!winners.length)
    return openDialog({
      title: board.prose(title),
      kind: "wide",
      body: () =>
        html`${isKept && board.info.has.coach ? html`<div class="afterwards">${reviewLink(driver)}</div>` : nothing}${details()}`,
      actions: ({ close, closeThen }) => [
        button(msg("See the table"), close),
        mainButton(plain(onward), closeThen(deal)),
      ],
    });
  if (winners.some((side) => sides[side].some((seat) => people(board.seats).includes(seat)))) sound("won");
  const places = ranking.map((side) => {
    const hasWon = winners.includes(side);
    return html`<li class=${hasWon ? "won" : ""}>${hasWon ? icon("cup") : nothing}<span>${board.sideTag(side)}</span><b>${figure(scores[side])}</b></li>`;
  });
  return openDialog({
    title: board.prose(title),
    kind: "wide result",
    body: (dialog) => html`
      <ol class="ranking">${places}</ol>
      ${driver.connection.save.meta.assisted ? html`<p class="quiet">${msg("This game was assisted, so it is counted apart.")}</p>` : nothing}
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
