/** @import { TableLink } from "../../tables/link.js" */
/** @import { Dialog } from "../../ui/dialog.js" */

/**
 * Redraws a dialog whenever the table changes.
 * @param {TableLink} link
 * @param {Dialog} dialog
 */
export function follow(link, dialog) {
  link.addEventListener("change", dialog.redraw);
  dialog.closed.then(() => link.removeEventListener("change", dialog.redraw));
}
