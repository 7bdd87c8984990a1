/** @import { Dialog } from "../../ui/dialog.js" */
import { html, nothing } from "lit-html";
import { gameAddress, tableAddress } from "../../connection/new-game.js";
import { saves } from "../../store/saves.js";
import { backToTable } from "../../tables/addresses.js";
import { TableDriver } from "../../tables/driver.js";
import { button, linkButton, mainButton } from "../../ui/buttons.js";
import { msg } from "../../words/catalogue.js";
import { openMenu } from "../play/menu.js";
import { openRoundEnd } from "../play/result.js";
import { goToRematch } from "./games.js";
import { HistoryPart } from "./history.js";
import { openPlayers } from "./players.js";
import { briefStandings } from "./standings.js";
import { missedPanel, strip } from "./strip.js";

/** A table's game with its company: the strip of news, the players, and what follows the result. */
export class TableBoard extends TableDriver {
  wayBack() {
    return backToTable(this.link.code);
  }

  tools() {
    return html`${super.tools()}${strip(this)}`;
  }

  panel() {
    return missedPanel(this);
  }

  openMenu() {
    openMenu(this, {
      first: [["people", msg("Players"), () => openPlayers(this)]],
      leaveTo: tableAddress(this.link.code),
    });
  }

  /** @param {() => void} deal */
  openRoundEnd(deal) {
    const { link } = this;
    const history = new HistoryPart(link, () => dialog.redraw(), this.card.game);
    /** @type {Dialog} */
    const dialog = openRoundEnd(this, deal, {
      follows: link,
      isKept: saves.text(this.connection.save.meta.id) !== null,
      standings: () => [nextGame(this.card), briefStandings(history)],
      actions: () => [linkButton(msg("Our table"), tableAddress(link.code)), this.#rematchButton()],
    });
  }

  #rematchButton() {
    const { link, card } = this;
    if (link.view?.moved) return nothing;
    const label = card.rematch ? msg("Join the rematch") : msg("Rematch");
    return (card.next_game ? button : mainButton)(label, () => goToRematch(link, card));
  }
}

/** @param {TableBoard["card"]} card */
const nextGame = ({ next_game }) =>
  next_game &&
  html`<div class="next-game"><p>${msg("Another game is going on.")}</p>${linkButton(msg("Go to the game"), gameAddress(next_game), "small primary")}</div>`;
