/** The seats of a shared table's room, and what can be done with each. */
/** @import { PlaceFacts, SharedFacts } from "../../engine/bridge.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { NoteKind } from "../../connection/table-link.js" */
import { html, nothing } from "lit-html";
import { rememberName } from "../../store/tables.js";
import { placeRow } from "../../together/players.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { nameTag } from "../../ui/seats.js";

/** @typedef {{write: (kind: NoteKind, seat: number, text?: string) => void, sit: (seat: number) => void}} SeatActions */

/**
 * @param {SharedFacts} facts
 * @param {number[][]} sides
 * @param {SeatActions} actions
 */
export function seatList({ places, phase }, sides, actions) {
  const isSeated = places.some(({ is_here }) => is_here);
  /** @param {number} seat */
  function row(seat) {
    const place = places[seat];
    /** @type {(label: string, act: () => void) => Content} */
    const button = (label, act) =>
      html`<button class="button small" @click=${act}>${label}<span class="unseen"> (seat ${seat + 1})</span></button>`;
    const choices = changesTo(places, seat, actions);
    let offer = choices.length ? button("Change", () => openChoices(seat, choices)) : nothing;
    if (!isSeated && place.kind === "free") offer = button("Sit here", () => actions.sit(seat));
    if (phase === "unseated" && place.allows.includes("take"))
      offer = button("This is me", () => askToTake(place, () => actions.write("take", seat)));
    const about = place.kind === "bot" ? " · Bot" : place.is_here ? " · At this device" : "";
    return placeRow(place, `Seat ${seat + 1}${about}`, offer);
  }
  if (sides.length === places.length)
    return html`<ol class="places">${places.map((_, seat) => row(seat))}</ol>`;
  return sides.map((team, index) => html`<h3>Team ${index + 1}</h3><ol class="places">${team.map(row)}</ol>`);
}

/**
 * @param {PlaceFacts[]} places
 * @param {number} seat
 * @param {SeatActions} actions
 * @returns {[Content, () => void][]}
 */
function changesTo(places, seat, { write }) {
  const { kind, name, allows, is_here } = places[seat];
  const here = places.filter((place) => place.is_here).length;
  /** @type {[Content, () => void][]} */
  const choices = [];
  /** @param {string} typed */
  const rename = (typed) => {
    if (here === 1) rememberName(typed);
    write("rename", seat, typed);
  };
  if (allows.includes("rename")) choices.push(["Change the name", () => askName("Name", name, rename)]);
  if (kind === "free" && here && allows.includes("sit")) {
    const sit = () => askName("Who is sharing this device?", "", (typed) => write("sit", seat, typed));
    choices.push(["Seat someone else at this device", sit]);
  }
  if (allows.includes("bot")) choices.push(["Give it to a bot", () => write("bot", seat)]);
  if (kind !== "free" && allows.includes("swap")) {
    for (const [other, place] of places.entries()) {
      const words =
        place.kind === "free"
          ? `Move to seat ${other + 1}`
          : html`<span>Swap with ${nameTag(place.name)}</span>`;
      if (other !== seat) choices.push([words, () => write("swap", seat, String(other))]);
    }
  }
  if (kind !== "free" && allows.includes("free"))
    choices.push([is_here ? "Leave this seat" : "Free this seat", () => write("free", seat)]);
  return choices;
}

/**
 * @param {number} seat
 * @param {[Content, () => void][]} choices
 */
function openChoices(seat, choices) {
  openDialog({
    title: `Seat ${seat + 1}`,
    body: ({ close }) => html`<div class="menu">
      ${choices.map(
        ([words, act]) =>
          html`<button class="button" @click=${() => {
            close();
            act();
          }}>${words}</button>`,
      )}
    </div>`,
  });
}

/**
 * @param {string} title
 * @param {string} name
 * @param {(name: string) => void} use
 */
function askName(title, name, use) {
  openDialog({
    title,
    body: ({ close }) => html`<form class="own-name" @submit=${(/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      close();
      use(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
    }}>
      <input name="name" type="text" translate="no" aria-label="Name" required autofocus autocomplete="off"
        maxlength=${PAGE_DATA.longest_name} value=${name} />
      <button class="button primary">Done</button>
    </form>`,
  });
}

/**
 * @param {PlaceFacts} place
 * @param {() => void} take
 */
async function askToTake({ name }, take) {
  const text = html`${nameTag(name)}’s cards will be played from this device only, and everyone will be told.`;
  if (await confirmed({ title: "Is this your seat?", text, yes: "Yes, play here" })) take();
}
