import { html } from "lit-html";
import { msg } from "../words/catalogue.js";
import { button, mainButton } from "./buttons.js";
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
    actions: () => [
      "share" in navigator ? button(msg("Send…"), () => sendText(text)) : "",
      mainButton(msg("Copy"), copy),
    ],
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
  /** @param {() => void} otherwise Closing the sheet is no failure. */
  const share = (otherwise) =>
    navigator.share({ files: [file] }).catch((error) => error.name === "AbortError" || otherwise());
  // iOS opens the sheet only just after a tap, and the file may have taken longer to make.
  share(() =>
    openDialog({
      title: msg("Your file is ready"),
      body: html`<p>${whereToFind(name)}</p>`,
      actions: ({ closeThen }) =>
        mainButton(
          msg("Save"),
          closeThen(() => share(() => download(file))),
        ),
    }),
  );
}

/** @param {string} file */
export const whereToFind = (file) =>
  isInstalledOnIos
    ? msg("Choose “Save to Files” to keep “{file}”.", { file })
    : msg("Look for “{file}” in your downloads.", { file });

/** @param {File} file */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
