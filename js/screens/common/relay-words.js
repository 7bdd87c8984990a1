import { html } from "lit-html";
import { msg } from "../../words/catalogue.js";

/** For whoever is about to use a relay for the first time. */
export const aboutRelays = () =>
  html`<details class="about-relays quiet">
    <summary>${msg("Games travel encrypted, through public relays.")}</summary>
    <p>${msg("Relays pass messages between your devices. They never see a name or a card: only people with the link can read those. There is no account.")}</p>
    <p>${msg("Every device holds the whole deal. The page never shows it, but someone set on cheating could work it out, so play with people you trust.")}</p>
  </details>`;

export const whyNoTables = () =>
  SINGLE_FILE
    ? msg("This one-file copy cannot reach other devices. Use the web site for that.")
    : msg("Tables are switched off on this site.");
