/** @import { BoardState } from "../board/state.js" */
/** @import { Message } from "../words/messages.js" */
import { html } from "lit-html";
import { scoreSheet } from "../board/scores.js";
import { newGameAddress } from "../connection/new-game.js";
import { button, mainButton } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { address } from "../ui/links.js";
import { replace } from "../ui/router.js";
import { msg } from "../words/catalogue.js";

/**
 * The real score sheet of the round that a step ended, with one line pointed out.
 * @param {BoardState} board
 * @param {Message} text
 * @param {string} line
 * @param {() => void} onward
 */
export function openSheet(board, text, line, onward) {
  openDialog({
    title: msg("The score"),
    kind: "wide lesson-dialog",
    body: html`<p>${board.prose(text)}</p>${scoreSheet(board, 0)}`,
    actions: ({ closeThen }) => mainButton(msg("Next"), closeThen(onward)),
  });
  const row = document.querySelector(`dialog[open] [data-line="${line}"]`);
  row?.classList.add("pointed-out");
  row?.scrollIntoView({ block: "nearest" });
}

/**
 * Leads from a lesson, finished or not, into a real game.
 * @param {BoardState} board
 * @param {Message[]} paragraphs
 * @param {boolean} isFinished
 */
export function openFarewell(board, paragraphs, isFinished) {
  const { info } = board;
  openDialog({
    title: isFinished ? msg("You are ready to play") : msg("Skip the rest?"),
    kind: "lesson-dialog",
    body: isFinished
      ? paragraphs.map((text) => html`<p>${board.prose(text)}</p>`)
      : html`<p>${msg("You can come back to the lesson from the lobby whenever you like.")}</p>`,
    actions: () => [
      button(msg("Set up"), () => replace(address(`setup/${info.name}`))),
      mainButton(msg("Play a real game"), () => replace(newGameAddress(info.name))),
    ],
  });
}
