import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";
import { msg } from "../words/catalogue.js";

/** @param {string} link */
export const qrPicture = (link) =>
  guard([link], () => {
    // A long link does better with larger squares than with spare ones.
    const { data, size } = encode(link, { border: 4, ecc: link.length > 300 ? "L" : "M" });
    const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return html`<svg class="qr" role="img" aria-label=${msg("The link as a QR code")} viewBox="0 0 ${size} ${size}">
      <path d=${path.join("")} />
    </svg>`;
  });
