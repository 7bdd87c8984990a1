/** @import { TableView } from "../engine/bridge.js" */
import { tableAddress } from "../connection/new-game.js";
import { address, fullLink } from "../ui/links.js";
import { backLink } from "../ui/page.js";
import { msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";

/** @type {(code: string, game: string) => string} Where a table's next game is set up. */
export const tableSetupAddress = (code, game) => address(`setup/${game}`, { table: code });

/** @type {(code: string, query?: Record<string, string>) => string} */
export const joinAddress = (code, query) => address(`join/${code}`, query);

/** @param {string} code */
export const backToTable = (code) => backLink(tableAddress(code), msg("Back to the table's page"));

/**
 * The common link, or a person's own, which also holds what greets them before the table is found.
 * @param {TableView} view
 * @param {string} [personName]
 * @param {string} [lang] For a device that has not chosen its language.
 */
export function joinLink({ code, name, people, games }, personName, lang) {
  const by = people.find((person) => person.is_ours && person.name !== personName)?.name;
  const query = { as: personName ?? "", by: by ?? "", table: name, game: games[0]?.game, lang: lang ?? "" };
  const given = Object.entries(query).filter(([, value]) => personName && value);
  return fullLink(joinAddress(code, Object.fromEntries(given)));
}

/**
 * It holds the code too, since an iPhone opens a link in Safari and not in the installed app.
 * @param {TableView} view
 * @param {string} [personName]
 * @param {string} [lang]
 */
export function invitationText(view, personName, lang) {
  const table = plain(view.title);
  return [
    personName
      ? msg("{name}, come and play cards: {table}", { name: personName, table })
      : msg("Come and play cards: {table}", { table }),
    joinLink(view, personName, lang),
    msg("Or tap “Join a table” in Card Table, and paste this message or type the code {code}", {
      code: view.code.toUpperCase(),
    }),
  ].join("\n\n");
}
