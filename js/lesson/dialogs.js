/** @import { Table } from "../table/table.js" */
import { html } from "lit-html";
import { address, replace } from "../router.js";
import { scoreSheet } from "../screens/scores.js";
import { soloSetup, startGame } from "../session/new-game.js";
import { lastSetup } from "../storage/setups.js";
import { openDialog } from "../ui/dialog.js";

/**
 * The real score sheet of the round that a step ended, with one line pointed out.
 * @param {Table} table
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
 * @param {Table} table
 * @param {string[]} paragraphs
 * @param {boolean} isFinished
 */
export function openFarewell(table, paragraphs, isFinished) {
  const { info } = table;
  const setup = lastSetup(info) ?? soloSetup(info, { level: "easy" });
  openDialog({
    title: isFinished ? "You are ready to play" : "Skip the rest?",
    kind: "lesson-dialog",
    body: () =>
      isFinished
        ? paragraphs.map((text) => html`<p>${table.prose(text)}</p>`)
        : html`<p>You can come back to the lesson from the lobby whenever you like.</p>`,
    actions: () => html`
      <button class="button" @click=${() => replace(address(`setup/${info.name}`))}>Set up</button>
      <button class="button primary" autofocus @click=${() => startGame(setup, replace)}>Play a real game</button>`,
  });
}
