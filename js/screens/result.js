/** @import { Table } from "../table/table.js" */
import { html, nothing } from "lit-html";
import { replayAddress, reviewAddress } from "../replay/addresses.js";
import { dealSection, openSharing } from "../replay/sharing.js";
import { setupOf, startGame } from "../session/new-game.js";
import { sound } from "../table/sound.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { capitalised, figure, listed } from "../ui/words.js";
import { standing } from "./save-list.js";
import { scoreSheet } from "./scores.js";

/**
 * Shows the round's scores with a button for the next deal or, if the game is over, the result.
 * @param {Table} table
 * @param {() => void} deal
 */
export function openRoundEnd(table, deal) {
  const { info, view } = table;
  const details = () => html`
    ${table.facts.round_note ? html`<p>${table.prose(table.facts.round_note)}</p>` : nothing}
    ${table.ui.roundDetails?.(table) ?? scoreSheet(table, table.snapshot.sheets.length - 1)}`;
  if (view.winners.length) return openResult(table, details);
  openDialog({
    title: `${capitalised(info.round_word)} ${view.round} is over`,
    kind: "wide",
    body: () => html`
      ${table.ui.roundDetails ? nothing : html`<p class="standing">${standing(table.session.save)}</p>`}
      ${details()}`,
    actions: ({ close }) => html`
      <button class="button" @click=${() => close()}>See the table</button>
      <button class="button primary" autofocus @click=${() => {
        close();
        deal();
      }}>Next ${info.round_word}</button>`,
  });
}

/** @param {Table} table */
function headline(table) {
  const { winners, sides } = table.view;
  const names = winners.flatMap((side) => sides[side]).map((seat) => table.name(seat));
  if (winners.length > 1) return `${listed(names)} share the win`;
  return `${listed(names)} ${names.length > 1 || names[0] === "You" ? "win" : "wins"}!`;
}

/**
 * @param {Table} table
 * @param {() => unknown} details
 */
function openResult(table, details) {
  const { view, session } = table;
  const { save } = session;
  if (view.winners.some((side) => view.sides[side].some((seat) => !table.seats[seat].bot))) sound("won");
  const ranking = view.scores.map((score, side) => ({ score, side })).sort((a, b) => b.score - a.score);
  openDialog({
    title: headline(table),
    kind: "wide result",
    body: () => html`
      <ol class="ranking">
        ${ranking.map(({ score, side }) => {
          const hasWon = view.winners.includes(side);
          return html`<li class=${hasWon ? "won" : ""}>${hasWon ? icon("cup") : nothing}<span>${table.sideName(side)}</span><b>${figure(score)}</b></li>`;
        })}
      </ol>
      ${session.meta.assisted ? html`<p class="quiet">This game was assisted, so it is counted apart.</p>` : nothing}
      <div class="afterwards">
        <a class="button small" href=${replayAddress(save)}>${icon("play")}Replay</a>
        ${table.info.coached ? html`<a class="button small" href=${reviewAddress(save)}>${icon("hint")}Review</a>` : nothing}
        <button class="button small" @click=${() => openSharing(save)}>${icon("share")}Share</button>
      </div>
      ${details()}
      ${dealSection(save)}`,
    actions: () => html`
      <a class="button" href="#/">Lobby</a>
      <button class="button primary" autofocus @click=${() => startGame(setupOf(session.save))}>Rematch</button>`,
  });
}
