/** @import { Connection } from "../../connection/connection.js" */
/** @import { TableLink } from "../../connection/table-link.js" */
/** @import { Save, SharedFacts } from "../../engine/bridge.js" */
/** @import { NoteKind } from "../../connection/table-link.js" */
import { html, nothing } from "lit-html";
import { Disconnected } from "../../connection/connection.js";
import { sharedFacts, tableOf } from "../../connection/table-link.js";
import { EngineError } from "../../engine/client.js";
import { gameInfo } from "../../engine/games.js";
import { ownName, rememberName } from "../../store/tables.js";
import { Invitation } from "../../together/invitation.js";
import { notices } from "../../together/notices.js";
import { ON_TRUST, PRIVACY } from "../../together/words.js";
import { confirmed } from "../../ui/dialog.js";
import { inputOf } from "../../ui/fields.js";
import { renderPage } from "../../ui/page.js";
import { nameTag } from "../../ui/seats.js";
import { counted, inList } from "../../words/legacy.js";
import { savedRules } from "../common/rules-title.js";
import { openRules, rulesInForce } from "../setup/rules.js";
import { seatList } from "./room-seats.js";

/** A shared table before its game starts, or as someone who has no seat at it finds it. */
export class Room {
  #host;
  #save;
  #info;
  #connection;
  #link;
  #onFault;
  #invitation;
  #name = ownName();
  #problem = "";
  #isWriting = false;

  /**
   * @param {HTMLElement} host
   * @param {Save} save
   * @param {Connection} connection
   * @param {TableLink} link
   * @param {(error: unknown) => void} onFault
   */
  constructor(host, save, connection, link, onFault) {
    this.#host = host;
    this.#save = save;
    this.#connection = connection;
    this.#link = link;
    this.#onFault = onFault;
    this.#info = gameInfo(save.game);
    this.#invitation = new Invitation(tableOf(save).code, this.#info.title, () => this.#draw());
  }

  /** @param {{seat: number, name: string}} [wish] A seat to take without asking, if it is free. */
  start(wish) {
    this.#connection.addEventListener("update", () => queueMicrotask(() => this.#draw()));
    this.#link.addEventListener("change", () => this.#draw());
    this.#draw();
    this.#run(() => this.#connection.open());
    if (!wish) return;
    this.#name = wish.name || this.#name;
    const grantWish = () => {
      if (!this.#link.status.hasListened) return;
      this.#link.removeEventListener("change", grantWish);
      if (this.#facts?.places[wish.seat]?.kind === "free") this.#sit(wish.seat);
      else this.#refuse("That seat is not free.");
    };
    this.#link.addEventListener("change", grantWish);
  }

  get #facts() {
    const { snapshot } = this.#connection;
    return snapshot && sharedFacts(snapshot);
  }

  /** @param {() => Promise<unknown>} work */
  async #run(work) {
    try {
      await work();
    } catch (error) {
      if (error instanceof EngineError && error.kind === "illegal") this.#problem = error.message;
      else if (!(error instanceof Disconnected)) return this.#onFault(error);
    }
    this.#draw();
  }

  /** @param {string} problem */
  #refuse(problem) {
    this.#problem = problem;
    this.#draw();
  }

  /** @type {(kind: NoteKind, seat: number, text?: string) => Promise<void>} */
  #write = async (kind, seat, text = "") => {
    if (this.#isWriting) return;
    [this.#isWriting, this.#problem] = [true, ""];
    await this.#run(() => this.#connection.tell("write_note", { kind, seat, text }));
    this.#isWriting = false;
  };

  /** @param {number} seat */
  #sit = (seat) => {
    if (!this.#name.trim()) {
      this.#refuse("Type your name first.");
      return this.#host.querySelector("input")?.focus();
    }
    rememberName(this.#name);
    this.#write("sit", seat, this.#name);
  };

  /** @param {number} empty */
  async #begin(empty) {
    const text = `${counted(empty, "seat")} ${empty > 1 ? "are" : "is"} still empty. Nobody can join once the game has started.`;
    if (
      !empty ||
      (await confirmed({ title: "Start with bots?", text, yes: "Start with bots", no: "Keep waiting" }))
    )
      this.#write("start", 0);
  }

  #draw() {
    const facts = this.#facts;
    const [info, { rules, players, meta }] = [this.#info, this.#save];
    if (this.#connection.signal.aborted) return;
    if (!facts)
      return renderPage(
        this.#host,
        info.title,
        html`<p class="felt-message" role="status">Setting the table…</p>`,
      );
    const isSeated = facts.places.some(({ is_here }) => is_here);
    const hasRoom = facts.places.some(({ kind }) => kind === "free");
    const invites = html`<section class="panel" aria-labelledby="invite">
      <h2 id="invite">Invite the others</h2>
      ${this.#invitation.render()}
    </section>`;
    // The organiser's first job is to invite, and a guest's to see who is here.
    const isOrganiser = facts.places[0].allows.includes("swap");
    renderPage(
      this.#host,
      info.title,
      html`<div class="setup room">
        ${isOrganiser ? invites : nothing}
        <section class="panel" aria-labelledby="whose">
          <h2 id="whose">${facts.organiser ? html`${nameTag(facts.organiser)}’s table` : "The table"}</h2>
          ${isSeated ? nothing : hasRoom ? this.#nameField(facts) : html`<p>${whyNoSeat(facts)}</p>`}
          ${seatList(facts, this.#save.meta.summary?.sides ?? [], { write: this.#write, sit: this.#sit })}
          ${rulesInForce(
            info,
            savedRules(this.#save, () => this.#draw()),
          )}
          <p class="quiet">${PRIVACY} ${ON_TRUST}</p>
        </section>
        ${isSeated && !isOrganiser ? invites : nothing}
      </div>
      <div class="setup-actions">
        <div>
          ${notices(this.#connection, this.#link, (work) => this.#run(work))}
          ${isSeated ? html`<div class="arrivals" role="status">${arrivals(facts)}</div>` : nothing}
          <div role="alert">${this.#problem ? html`<p class="problem">${this.#problem}</p>` : nothing}</div>
        </div>
        <button class="button" @click=${() => openRules(info, { rules, players, name: meta.rules_name })}>Read the rules</button>
        ${this.#nextStep(facts, isSeated)}
      </div>`,
    );
  }

  /** @param {SharedFacts} facts */
  #nameField({ places }) {
    /** @param {KeyboardEvent} event */
    const onKey = ({ key }) => key === "Enter" && this.#sit(places.findIndex(({ kind }) => kind === "free"));
    return html`<div class="own-name">
      <label for="own-name">Your name</label>
      <input id="own-name" type="text" translate="no" maxlength=${PAGE_DATA.longest_name} autocomplete="given-name"
        .value=${this.#name} @keydown=${onKey}
        @input=${(/** @type {Event} */ event) => (this.#name = inputOf(event).value)} />
    </div>`;
  }

  /**
   * @param {SharedFacts} facts
   * @param {boolean} isSeated
   */
  #nextStep({ places }, isSeated) {
    const free = places.flatMap(({ kind }, seat) => (kind === "free" ? [seat] : []));
    if (places[0].allows.includes("start"))
      return html`<button class="button ${free.length ? "" : "primary"}" @click=${() => this.#begin(free.length)}>Start the game</button>`;
    if (isSeated) return html`<span class="waiting">You have a seat. Waiting to start…</span>`;
    if (free.length)
      return html`<button class="button primary" @click=${() => this.#sit(free[0])}>Sit down</button>`;
    return html`<a class="button" href="#/">Back to the lobby</a>`;
  }
}

/**
 * Stays in sight on a phone, where the seats may not.
 * @param {SharedFacts} facts
 */
function arrivals({ places }) {
  const names = places.filter(({ kind }) => kind === "person").map(({ name }) => nameTag(name));
  const empty = places.filter(({ kind }) => kind === "free").length;
  return html`Seated: ${inList(names)}. ${empty ? `${counted(empty, "seat")} to fill.` : "Everyone is here."}`;
}

/** @param {SharedFacts} facts */
const whyNoSeat = ({ phase }) =>
  phase === "waiting"
    ? "Every seat is taken. If one should be yours, ask whoever invited you to free it."
    : "This game has started, and every seat is taken. If one of them is yours, you can play it from this device.";
