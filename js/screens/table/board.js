/** @import { Dialog } from "../../ui/dialog.js" */
import { html, nothing } from "lit-html";
import { gameAddress, tableAddress } from "../../connection/new-game.js";
import { saves } from "../../store/saves.js";
import { TableDriver } from "../../tables/driver.js";
import { go } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { openMenu } from "../play/menu.js";
import { openRoundEnd } from "../play/result.js";
import { follow } from "./asking.js";
import { backToTable } from "./back.js";
import { Attempts } from "./forms.js";
import { openPlayers } from "./players.js";
import { standingsPanel } from "./standings.js";
import { missedPanel, strip } from "./strip.js";

/** A table's game with its company: the strip of news, the players, and what follows the result. */
export class TableBoard extends TableDriver {
  wayBack() {
    return backToTable(this.link);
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
    const { link, card, signal } = this;
    const attempts = new Attempts(() => dialog.redraw());
    const rematch = () =>
      attempts.run(async () => {
        const { made } = await link.call("change_game", { game: card.id, change: "rematch" });
        if (!signal.aborted) go(gameAddress(made));
      });
    /** @type {Dialog} */
    const dialog = openRoundEnd(this, deal, {
      isKept: saves.text(this.connection.save.meta.id) !== null,
      standings: ({ redraw }) => standingsPanel(link, redraw, { game: card.game, brief: true }),
      actions: () => html`
        ${attempts.problem}
        <a class="button" href=${tableAddress(link.code)}>${msg("Our table")}</a>
        ${link.view?.moved ? nothing : html`<button class="button primary" autofocus @click=${rematch}>${this.card.rematch ? msg("Join the rematch") : msg("Rematch")}</button>`}`,
    });
    follow(link, dialog);
  }
}
