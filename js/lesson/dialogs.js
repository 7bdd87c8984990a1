/** @import { TableState } from "../table/state.js" */
import { html } from "lit-html";
import { newGameAddress } from "../connection/new-game.js";
import { scoreSheet } from "../table/scores.js";
import { openDialog } from "../ui/dialog.js";
import { address } from "../ui/links.js";
import { replace } from "../ui/router.js";

/**
 * The real score sheet of the round that a step ended, with one line pointed out.
 * @param {TableState} table
 * @param {string} text
 * @param {string} line
 * @param {() => void} onward
 */
export function openSheet(table, text, line, onward) {
  openDialog({
    title: "The score",
    kind: "wide lesson-dialog",
    body: () => html`<p>${table.prose(text)}</p>${scoreSheet(table, 0)}`,
    actions: ({ close }) =>
      html`<button class="button primary" autofocus @click=${() => {
        close();
        onward();
      }}>Next</button>`,
  });
  const row = document.querySelector(`dialog[open] [data-line="${line}"]`);
  row?.classList.add("pointed-out");
  row?.scrollIntoView({ block: "nearest" });
}

/**
 * Leads from a lesson, finished or not, into a real game.
 * @param {TableState} table
 * @param {string[]} paragraphs
 * @param {boolean} isFinished
 */
export function openFarewell(table, paragraphs, isFinished) {
  const { info } = table;
  openDialog({
    title: isFinished ? "You are ready to play" : "Skip the rest?",
    kind: "lesson-dialog",
    body: () =>
      isFinished
        ? paragraphs.map((text) => html`<p>${table.prose(text)}</p>`)
        : html`<p>You can come back to the lesson from the lobby whenever you like.</p>`,
    actions: () => html`
      <button class="button" @click=${() => replace(address(`setup/${info.name}`))}>Set up</button>
      <button class="button primary" autofocus @click=${() => replace(newGameAddress(info.name))}>Play a real game</button>`,
  });
}
