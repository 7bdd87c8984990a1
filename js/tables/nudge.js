/** @import { GameCard } from "../engine/bridge.js" */
/** @import { TableLink } from "./link.js" */
import { nothing } from "lit-html";
import { button } from "../ui/buttons.js";
import { icon } from "../ui/icons.js";
import { offerToShare, sendText } from "../ui/share.js";
import { msg } from "../words/catalogue.js";
import { plain } from "../words/messages.js";
import { joinLink } from "./addresses.js";

/**
 * Hurries whoever a game waits for. Nothing can reach a closed page, so someone who is not here gets a message.
 * @param {TableLink} link
 * @param {GameCard} card
 * @param {string} [by] Who at this device is looking.
 */
export function nudgeButton(link, card, by = "") {
  const { view } = link;
  const dawdler = view?.people.find(({ id }) => id === card.waits_for);
  if (!view || !dawdler || !view.is_anyones) return nothing;
  const { id, name, is_here } = dawdler;
  const nudge = () => {
    link.call("say", { by, kind: "nudge", text: id }).catch(console.error);
    if (is_here) return;
    const reminder = msg("{name}, it is your turn at {game}.", { name, game: plain(card.title) });
    const text = `${reminder}\n${joinLink(view, name)}`;
    if ("share" in navigator) return sendText(text);
    const about = msg("{name} is not here just now. Send them this.", { name });
    offerToShare({ title: msg("Send a reminder"), about, text });
  };
  const label = [icon(card.is_nudged ? "check" : "bell"), msg("Nudge")];
  return button(label, nudge, "small nudge", { name: msg("Nudge {name}", { name }), isOnce: true });
}
