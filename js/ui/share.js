import { html } from "lit-html";
import { msg } from "../words/catalogue.js";
import { openDialog } from "./dialog.js";

/**
 * Shows a link or a result to pass on, with buttons to copy it and, on phones, to send it.
 * @param {{title: string, about: string, text: string}} what
 */
export function offerToShare({ title, about, text }) {
  let outcome = "";
  const dialog = openDialog({
    title,
    body: () => html`
      <p>${about}</p>
      <textarea class="to-share" translate="no" readonly rows="4" aria-label=${title} .value=${text}></textarea>
      <p role="status">${outcome}</p>`,
    actions: () => html`
      ${"share" in navigator ? html`<button class="button" @click=${() => sendText(text)}>${msg("Send…")}</button>` : ""}
      <button class="button primary" autofocus @click=${copy}>${msg("Copy")}</button>`,
  });

  async function copy() {
    outcome = await copyText(text);
    dialog.redraw();
  }
}

/**
 * @param {string} text It must be in sight.
 * @returns {Promise<string>} What to tell the player.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return msg("Copied.");
  } catch {
    return msg("This browser would not copy it. Select the text above and copy it yourself.");
  }
}

/**
 * Closing the device's share sheet rejects, and is no error.
 * @param {string} text
 */
export const sendText = (text) => navigator.share({ text }).catch(() => {});

/** Whether this is the app on an iPhone's or iPad's Home Screen. */
export const isInstalledOnIos = "standalone" in navigator && navigator.standalone === true;

/**
 * Gives the player a file. An installed app cannot rely on downloads, so it uses the share sheet.
 * @param {string} name
 * @param {string} text
 */
export function offerFile(name, text, type = "application/json") {
  const file = new File([text], name, { type });
  if (!isInstalledOnIos || !navigator.canShare?.({ files: [file] })) return download(file);
  navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || download(file));
}

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
