/** @import { Driver } from "../drivers/driver.js" */
/** @import { PlaceFacts, Snapshot } from "../engine/bridge.js" */
/** @import { Content } from "../ui/types.js" */
/** @import { NoteKind } from "../connection/table-link.js" */
import { html, nothing } from "lit-html";
import { sharedFacts, tableOf } from "../connection/table-link.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { nameTag } from "../ui/seats.js";
import { Invitation } from "./invitation.js";
import { lastHeard } from "./words.js";

/**
 * One line of a list of a shared table's seats.
 * @param {PlaceFacts} place
 * @param {Content} about
 * @param {Content} button
 */
export const placeRow = ({ name, kind, has_stand_in }, about, button) => html`<li class=${kind}>
  ${icon(kind === "bot" || has_stand_in ? "bot" : "person")}
  <span><b>${kind === "free" ? "Empty seat" : nameTag(name)}</b><small>${about}</small></span>
  ${button}
</li>`;

/**
 * Who is at a shared table, with a way to hand a seat to a bot and the link for coming back.
 * @param {Driver} driver
 */
export function openPlayers(driver) {
  const { connection } = driver;
  const redraw = () => dialog.redraw();
  const invitation = new Invitation(tableOf(connection.save).code, driver.state.info.title, redraw);
  /** @type {(kind: NoteKind, seat: number) => void} */
  const write = (kind, seat) => {
    dialog.close();
    driver.run(() => connection.tell("write_note", { kind, seat, text: "" }));
  };

  /** @type {(place: PlaceFacts, seat: number) => Content} */
  function row(place, seat) {
    const { name, kind, is_here, has_stand_in, allows } = place;
    if (kind === "bot") return placeRow(place, "Bot", nothing);
    const about = has_stand_in ? "A bot is playing" : is_here ? "At this device" : lastHeard(place);
    if (is_here && has_stand_in)
      return placeRow(
        place,
        about,
        html`<button class="button small" @click=${() => write("take", seat)}>Take it back</button>`,
      );
    if (has_stand_in || !allows.includes("stand_in")) return placeRow(place, about, nothing);
    const text = html`A turn shows here only once it is finished, so ${nameTag(name)} may still be playing.
      They can take the seat back at any time. Everyone will be told.`;
    const ask = async () =>
      (await confirmed({ title: "Let a bot play?", text, yes: "Let a bot play", no: "Keep waiting" })) &&
      write("stand_in", seat);
    return placeRow(
      place,
      about,
      html`<button class="button small" @click=${ask}>Let a bot play<span class="unseen"> for ${nameTag(name)}</span></button>`,
    );
  }

  const dialog = openDialog({
    title: "Players",
    body: () => html`
      <ol class="places">${sharedFacts(/** @type {Snapshot} */ (connection.snapshot)).places.map(row)}</ol>
      <details class="coming-back">
        <summary>Coming back on another device</summary>
        ${invitation.render()}
      </details>`,
  });
  connection.addEventListener("update", redraw);
  dialog.closed.then(() => connection.removeEventListener("update", redraw));
}
