import { ask } from "../../engine/asking.js";
import { offerFile } from "../../ui/share.js";

/**
 * Gives the player a CSV file.
 * @param {string} name Without its ending.
 * @param {(string | number | null)[][]} rows
 */
export async function offerSpreadsheet(name, rows) {
  // A spreadsheet follows the device's region, and not the page's language.
  const has_decimal_comma = (0.5).toLocaleString().includes(",");
  offerFile(`${name}.csv`, await ask("write_spreadsheet", { rows, has_decimal_comma }), "text/csv");
}
