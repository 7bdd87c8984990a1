/** @import { SeatCard } from "../../engine/bridge.js" */
/** @import { TableDriver } from "../../tables/driver.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { alertsSetting } from "../../tables/alerts.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { button, shown, take } from "./asking.js";
import { openInvite } from "./invite.js";
import { openWhoAreYou } from "./who.js";

/** @type {(place: SeatCard, seat: number, act: (offer: NonNullable<SeatCard["offer"]>) => void, more?: Content) => Content} */
export const seatRow = ({ kind, name, has_stand_in, is_here, whereabouts, offer }, seat, act, more) =>
  html`<li class=${kind}>
    ${icon(kind === "bot" || has_stand_in ? "bot" : "person")}
    <span id="seat-${seat}"><b>${name ? ownWords(name) : msg("Free")}</b><small>${is_here ? html`<i class="here-mark"></i>` : nothing}${shown(whereabouts)}</small></span>
    ${offer ? html`<button class="button small ${kind === "free" ? "primary" : ""}" aria-describedby="seat-${seat}" @click=${() => act(offer)}>${shown(offer.label)}</button>` : nothing}
    ${more}
  </li>`;

/** @param {TableDriver} driver Who has each seat of its game, and what can be done about it. */
export function openPlayers(driver) {
  const { link } = driver;
  openDialog({
    title: msg("Players"),
    follows: link,
    body({ redraw, close }) {
      const { seats, put_aside } = driver.card;
      const rows = seats.map((place, seat) =>
        seatRow(place, seat, (offer) => take(link, offer, { done: close })),
      );
      return html`<ol class="table-seats">${rows}</ol>
        <div class="menu">
          ${button(msg("Invite"), () => openInvite(link))}
          ${button(msg("Add a person to this device"), () => openWhoAreYou(link))}
          ${put_aside ? button(msg("Put this game aside"), () => take(link, put_aside)) : nothing}
        </div>
        ${alertsSetting(redraw)}`;
    },
  });
}
