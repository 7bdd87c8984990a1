import { html, nothing } from "lit-html";
import { loadPost } from "../connection/relays.js";
import { icon } from "../ui/icons.js";
import { address, fullLink } from "../ui/links.js";
import { copyText, sendText } from "../ui/share.js";

/** The three ways to a table: a link to send, a picture to scan and a code to read out. */
export class Invitation {
  #code;
  #title;
  #link;
  #redraw;
  #outcome = "";
  /** @type {boolean[][] | undefined} */
  #squares;

  /**
   * @param {string} code
   * @param {string} title The game's.
   * @param {() => void} redraw
   */
  constructor(code, title, redraw) {
    this.#code = code;
    this.#title = title;
    this.#redraw = redraw;
    this.#link = fullLink(address(`join/${code}`));
    loadPost().then(
      ({ qrCode }) => {
        this.#squares = qrCode(this.#link, { border: 4, ecc: "M" }).data;
        redraw();
      },
      // The link and the code still serve.
      () => {},
    );
  }

  render() {
    const canSend = "share" in navigator;
    const send = () => sendText(`Come and play ${this.#title}: ${this.#link}`);
    return html`<div class="invitation">
      <div>
        <p class="link" translate="no" data-invite=${this.#link}>${this.#link}</p>
        <div class="row">
          ${canSend ? html`<button class="button primary" @click=${send}>${icon("share")}Send the link</button>` : nothing}
          <button class="button ${canSend ? "" : "primary"}" @click=${() => this.#copy()}>Copy the link</button>
          <span role="status">${this.#outcome}</span>
        </div>
        <p>Or they can tap “Join a table” in Card Table and type this code:</p>
        <p class="table-code" translate="no">${this.#code.toUpperCase()}</p>
      </div>
      <figure>${this.#picture()}<figcaption>Or point a phone’s camera here.</figcaption></figure>
    </div>`;
  }

  #picture() {
    const rows = this.#squares ?? [];
    const path = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return html`<svg class="qr" role="img" aria-label="The link as a QR code" viewBox="0 0 ${rows.length} ${rows.length}">
      <path d=${path.join("")} />
    </svg>`;
  }

  async #copy() {
    this.#outcome = await copyText(this.#link);
    this.#redraw();
  }
}
