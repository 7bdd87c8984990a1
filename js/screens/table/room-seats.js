/** @import { GameCard, Operations, SeatCard } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { Attempts } from "./forms.js" */
import { html, nothing } from "lit-html";
import { icon, iconButton } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { openMenu } from "./asking.js";
import { openWhoAreYou } from "./who.js";

/** @typedef {[words: Content, act: () => void]} Choice */

/**
 * The seats of a game that is waiting, and what can be done with each.
 * @param {TableLink} link
 * @param {string} game
 * @param {Attempts} attempts
 */
export function roomSeats(link, game, attempts) {
  /** @type {(change: Operations["change_seat"]["request"]["change"], seat: number, text?: string) => void} */
  const change = (change, seat, text = "") =>
    attempts.run(() => link.call("change_seat", { game, change, seat, text }));

  /** @param {number} seat For someone at this device who has none. */
  function sit(seat) {
    const person = standing().find(({ is_ours }) => is_ours);
    if (person) change("sit", seat, person.id);
  }

  function standing() {
    const seated = link.game(game)?.seats.map(({ person }) => person);
    return (
      link.view?.people.filter(
        ({ id, is_retired, is_ours }) => (is_ours || !is_retired) && !seated?.includes(id),
      ) ?? []
    );
  }

  /** @param {GameCard} card */
  function render({ seats, sides }) {
    /** @param {number} seat */
    const row = (seat) => {
      const [place, number] = [seats[seat], seat + 1];
      const { kind, name, allows } = place;
      const [label, offer] = [msg("Change seat {number}", { number }), () => openSeatMenu(seat)];
      const opener = allows.includes("sit")
        ? iconButton("menu", label, offer)
        : html`<button class="button small" aria-label=${label} @click=${offer}>${msg("Change")}</button>`;
      return html`<li class=${kind}>
        ${icon(kind === "bot" ? "bot" : "person")}
        <span id="seat-${seat}"><b>${name ? ownWords(name) : msg("Free")}</b><small>${about(place, number)}</small></span>
        ${allows.includes("sit") ? html`<button class="button small primary" aria-describedby="seat-${seat}" @click=${() => sit(seat)}>${msg("Sit here")}</button>` : nothing}
        ${allows.length ? opener : nothing}
      </li>`;
    };
    if (sides.length === seats.length) return html`<ol class="room-seats">${sides.flat().map(row)}</ol>`;
    return sides.map(
      (team, index) =>
        html`<h3>${msg("Team {number}", { number: index + 1 })}</h3><ol class="room-seats">${team.map(row)}</ol>`,
    );
  }

  /** @param {number} seat */
  function openSeatMenu(seat) {
    openMenu(link, msg("Seat {number}", { number: seat + 1 }), (item) => {
      const seats = link.game(game)?.seats;
      if (!seats) return nothing;
      const choices = seats[seat].kind === "free" ? waysToFill(seats, seat) : waysToVacate(seats, seat);
      return html`<div class="menu">${choices.map((choice) => item(...choice))}</div>`;
    });
  }

  /** @type {(seats: SeatCard[], seat: number) => Choice[]} */
  function waysToFill(seats, seat) {
    const share = async () => {
      const person = await openWhoAreYou(link);
      if (person) change("sit", seat, person);
    };
    const own = seats.findIndex(({ is_ours }) => is_ours);
    /** @type {Choice[]} */
    const choices = standing().map(({ id, name }) => [
      msg("Give it to {name}", { name: ownWords(name) }),
      () => change("sit", seat, id),
    ]);
    choices.push([msg("Give it to a bot"), () => change("bot", seat)]);
    choices.push([msg("Someone else at this device"), share]);
    if (own >= 0) choices.push([msg("Move here"), () => change("swap", own, String(seat))]);
    return choices;
  }

  /** @type {(seats: SeatCard[], seat: number) => Choice[]} */
  function waysToVacate(seats, seat) {
    /** @type {Choice[]} */
    const swaps = seats.map(({ name }, other) => [
      name
        ? msg("Swap with {name}", { name: ownWords(name) })
        : msg("Move to seat {number}", { number: other + 1 }),
      () => change("swap", seat, String(other)),
    ]);
    const words = seats[seat].is_ours ? msg("Leave this seat") : msg("Free this seat");
    return [...swaps.filter((_, other) => other !== seat), [words, () => change("free", seat)]];
  }

  return { change, sit, render };
}

/** @type {(place: SeatCard, number: number) => string} */
function about({ kind, is_ours, is_here }, number) {
  if (kind === "bot") return msg("Bot");
  if (is_ours) return msg("At this device");
  return is_here ? msg("Here now") : msg("Seat {number}", { number });
}
