/** @import { SeatCard } from "../../engine/bridge.js" */
/** @import { TableDriver } from "../../tables/driver.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { alertsSetting } from "../../tables/alerts.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { follow } from "./asking.js";
import { Attempts } from "./forms.js";
import { openInvite } from "./invite.js";
import { openWhoAreYou } from "./who.js";

/** @param {SeatCard} seat */
function whereabouts({ kind, has_stand_in, is_ours, is_here }) {
  if (kind === "bot") return msg("Bot");
  if (has_stand_in) return msg("A bot is playing");
  if (is_ours) return msg("At this device");
  return is_here ? msg("Here now") : msg("Not here just now");
}

/**
 * Who has each seat of a game, and what can be done about it.
 * @param {TableDriver} driver
 */
export function openPlayers(driver) {
  const { link } = driver;
  const game = driver.card.id;
  const attempts = new Attempts(() => dialog.redraw());

  /** @type {(change: "sit" | "stand_in" | "back", seat: number, question?: Parameters<typeof confirmed>[0]) => void} */
  const changeSeat = (change, seat, question) =>
    attempts.run(async () => {
      if (question && !(await confirmed(question))) return;
      await link.call("change_seat", { game, change, seat, text: driver.card.sitter });
      dialog.close();
    });

  const putAside = () =>
    attempts.run(async () => {
      const text = msg("It stops for everyone, and does not count. Anyone can take it up again.");
      if (await confirmed({ title: msg("Put this game aside?"), text, yes: msg("Put it aside") }))
        await link.call("change_game", { game, change: "put_aside" });
    });

  /** @type {(place: SeatCard, seat: number) => Content} */
  function seatButton({ allows, name }, seat) {
    /** @type {(label: string, act: () => void) => Content} */
    const button = (label, act) =>
      html`<button class="button small" aria-describedby="seat-${seat}" @click=${act}>${label}</button>`;
    if (allows.includes("back")) return button(msg("Take my seat back"), () => changeSeat("back", seat));
    if (allows.includes("sit")) return button(msg("Take over"), () => changeSeat("sit", seat));
    if (!allows.includes("stand_in")) return nothing;
    const question = {
      title: msg("Let a bot play for {name}?", { name: ownWords(name) }),
      text: msg(
        "It is for this game only, and the seat can be taken back at any time. Everyone will be told.",
      ),
      yes: msg("Let a bot play"),
    };
    return button(msg("Let a bot play"), () => changeSeat("stand_in", seat, question));
  }

  /** @type {(place: SeatCard, seat: number) => Content} */
  const row = (place, seat) => html`<li>
    ${icon(place.kind === "bot" || place.has_stand_in ? "bot" : "person")}
    <span><b id="seat-${seat}">${ownWords(place.name)}</b><small>${place.is_here ? html`<i class="here-mark"></i>` : nothing}${whereabouts(place)}</small></span>
    ${seatButton(place, seat)}
  </li>`;

  const dialog = openDialog({
    title: msg("Players"),
    body: ({ redraw }) => html`
      ${attempts.problem}
      <ol class="players">${driver.card.seats.map(row)}</ol>
      <div class="menu">
        <button class="button" @click=${() => openInvite(link)}>${msg("Invite")}</button>
        <button class="button" @click=${() => openWhoAreYou(link)}>${msg("Add a person to this device")}</button>
        ${driver.card.phase === "playing" ? html`<button class="button" @click=${putAside}>${msg("Put this game aside")}</button>` : nothing}
      </div>
      ${alertsSetting(redraw)}`,
  });
  follow(link, dialog);
}
