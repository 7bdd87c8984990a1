/** @import { TableLink } from "../../tables/link.js" */
import { html, nothing } from "lit-html";
import { alertsSetting } from "../../tables/alerts.js";
import { address } from "../../ui/links.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { askFirst, askForText, openMenu } from "./asking.js";

/** @param {TableLink} link */
export function openTableMenu(link) {
  const name = () =>
    askForText(
      {
        title: msg("Name the table"),
        label: msg("The table’s name"),
        value: link.view?.name ?? "",
        longest: 40,
      },
      (text) => link.call("change_table", { change: "name", text }),
    );
  const call = () =>
    askForText(
      {
        title: msg("Link to your call"),
        label: msg("Paste the link"),
        value: link.view?.call ?? "",
        help: msg(
          "If you talk on a video or voice call as you play, everyone gets a button that joins it. Leave this empty for none.",
        ),
      },
      (text) => link.call("change_table", { change: "call", text }),
    );
  openMenu(link, msg("This table"), (item, { redraw }) => {
    const isAnyones = link.view?.people.some(({ is_ours }) => is_ours);
    return html`${alertsSetting(redraw)}
      <div class="table-menu">
        ${isAnyones ? [item(msg("Name the table"), name), item(msg("Link to your call"), call)] : nothing}
        <a class="button" href="#/connection">${msg("Check the connection")}</a>
        ${isAnyones ? item(msg("Move to a new link"), () => askToMove(link)) : nothing}
        ${item(msg("Leave this table"), () => askToLeave(link))}
      </div>`;
  });
}

/** @param {TableLink} link */
const askToMove = (link) =>
  askFirst(
    {
      title: msg("Move to a new link?"),
      body: html`<p>${msg("Do this if the link has reached someone who should not have it. The people, games and standings all come along.")}</p>
        <p><b>${msg("The old link will no longer let anyone play, so you must send everyone the new one.")}</b></p>`,
      yes: msg("Move the table"),
    },
    async () => {
      const { made } = await link.call("change_table", { change: "move", text: "" });
      replace(address(`table/${made}`, { invite: "" }));
    },
  );

/** @param {TableLink} link */
export const askToLeave = (link) =>
  askFirst(
    {
      title: msg("Leave this table?"),
      body: html`<p>${msg("It goes from this device only. The others keep the table, with your name and results.")}</p>
        ${
          link.view?.moved
            ? nothing
            : html`<p>${msg("To come back, open its link again, or tap “Join a table” and type this code:")}</p>
              <p class="table-code" translate="no">${link.code.toUpperCase()}</p>`
        }`,
      yes: msg("Leave"),
    },
    () => link.call("change_table", { change: "leave", text: "" }).then(() => replace("#/")),
  );
