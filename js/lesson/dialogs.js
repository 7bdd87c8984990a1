/** @import { BoardState } from "../board/state.js" */
/** @import { Message } from "../words/messages.js" */
import { html } from "lit-html";
import { scoreSheet } from "../board/scores.js";
import { newGameAddress } from "../connection/new-game.js";
import { openDialog } from "../ui/dialog.js";
import { address } from "../ui/links.js";
import { replace } from "../ui/router.js";
import { msg } from "../words/catalogue.js";

/**
 * @param {BoardState} board
 * @param {Message} aim
 */
export const openAim = (board, aim) =>
  openDialog({
    title: msg("The aim of the game"),
    kind: "lesson-dialog",
    body: () => html`<p>${board.prose(aim)}</p>`,
    actions: ({ close }) =>
      html`<button class="button primary" autofocus @click=${() => close()}>${msg("Start the lesson")}</button>`,
  });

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
    body: () => html`<p>${board.prose(text)}</p>${scoreSheet(board, 0)}`,
    actions: ({ close }) =>
      html`<button class="button primary" autofocus @click=${() => {
        close();
        onward();
      }}>${msg("Next")}</button>`,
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
    body: () =>
      isFinished
        ? paragraphs.map((text) => html`<p>${board.prose(text)}</p>`)
        : html`<p>${msg("You can come back to the lesson from the lobby whenever you like.")}</p>`,
    actions: () => html`
      <button class="button" @click=${() => replace(address(`setup/${info.name}`))}>${msg("Set up")}</button>
      <button class="button primary" autofocus @click=${() => replace(newGameAddress(info.name))}>${msg("Play a real game")}</button>`,
  });
}
