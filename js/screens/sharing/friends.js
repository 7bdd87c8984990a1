/** The lobby's part in shared tables: the ways to one, and news of those that this device sits at. */
/** @import { Connection } from "../../connection/connection.js" */
/** @import { Save } from "../../engine/bridge.js" */
import { html, nothing } from "lit-html";
import { connectToCopy } from "../../connection/connection.js";
import { relays } from "../../connection/relays.js";
import { isGoing, TableLink } from "../../connection/table-link.js";
import { games } from "../../engine/games.js";
import { allListings, isFinished } from "../../store/saves.js";
import { latestAt } from "../../store/tables.js";
import { openDialog } from "../../ui/dialog.js";
import { address } from "../../ui/links.js";
import { saveList } from "../common/save-list.js";

/** The engine keeps only so many games open. */
const MOST_WATCHED = 5;
/** After this long relays have forgotten a table, which then waits until it is opened. */
const MOST_IDLE_MS = 30 * 24 * 60 * 60 * 1000;

const REMATCH_MS = 7 * 24 * 60 * 60 * 1000;

/**
 * The way back to a rematch, for someone who has left the result.
 * @param {Save[]} saves
 * @param {() => void} onDeleted
 */
export function rematchSection(saves, onDeleted) {
  const ended = saves.filter(
    (save) =>
      save.meta.table &&
      isFinished(save) &&
      Date.now() - Date.parse(save.meta.updated) < REMATCH_MS &&
      latestAt(save.meta.table.code, saves) === save,
  );
  if (!ended.length) return nothing;
  const listings = allListings().filter(({ id }) => ended.some(({ meta }) => meta.id === id));
  return html`<section aria-labelledby="rematch"><h2 id="rematch">Have a rematch</h2>
    <p>If the others have begun one, open the game and tap Rematch to join them.</p>${saveList(listings, onDeleted)}</section>`;
}

export function friendsSection() {
  if (relays.status.isOff) return nothing;
  return html`<div class="row friends">
    <button class="button ghost" @click=${chooseGame}>Play with friends</button>
    <a class="button ghost" href=${address("join")}>Join a table</a>
  </div>`;
}

function chooseGame() {
  const races = games.filter(({ has }) => !has.turns).map(({ title }) => title);
  openDialog({
    title: "Play with friends",
    body: () => html`<div class="menu">
      <p>Everyone plays on their own phone or tablet. Which game?</p>
      ${games
        .filter(({ has }) => has.turns)
        .map(
          ({ name, title }) => html`<a class="button" href=${address(`setup/${name}/friends`)}>${title}</a>`,
        )}
      ${races.map((title) => html`<p class="quiet">${title} is a race, so it is played at one device.</p>`)}
    </div>`,
  });
}

/** Follows the shared tables that are still going, and sends whatever they have not sent. */
export class TableWatch {
  /** @type {Map<string, {connection: Connection, version: number, ending: AbortController}>} */
  #watched = new Map();
  #onNews;

  /**
   * @param {() => void} onNews
   * @param {AbortSignal} leaving
   */
  constructor(onNews, leaving) {
    this.#onNews = onNews;
    leaving.addEventListener("abort", () => this.follow([]));
  }

  /** @param {Save[]} saves As they are stored. */
  follow(saves) {
    const going = saves
      .filter((save) => isGoing(save) && Date.now() - Date.parse(save.meta.updated) < MOST_IDLE_MS)
      .slice(0, MOST_WATCHED);
    for (const [id, { version, ending }] of this.#watched) {
      if (going.some(({ meta }) => meta.id === id && meta.version === version)) continue;
      ending.abort();
      this.#watched.delete(id);
    }
    for (const save of going) if (!this.#watched.has(save.meta.id)) this.#watch(save);
  }

  /** @param {import("../../store/saves.js").Listed} listing */
  latest(listing) {
    return this.#watched.get(listing.id)?.connection.listing ?? listing;
  }

  /** @param {Save} save */
  #watch(save) {
    const ending = new AbortController();
    const connection = connectToCopy(save, ending.signal);
    // A game that has a fault says so when it is opened.
    const giveUp = () => ending.abort();
    new TableLink(connection, save, giveUp).addEventListener("change", this.#onNews);
    connection.addEventListener("update", this.#onNews);
    connection.open().catch(giveUp);
    this.#watched.set(save.meta.id, { connection, version: save.meta.version, ending });
  }
}
