import { tableAddress } from "../../connection/new-game.js";
import { backLink } from "../../ui/page.js";
import { msg } from "../../words/catalogue.js";

/** @param {import("../../tables/link.js").TableLink} link */
export const backToTable = ({ code }) => backLink(tableAddress(code), msg("Back to the table's page"));
