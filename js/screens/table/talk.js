/** @import { Said } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isTalkMuted, muteTalk, unreadTalk } from "../../store/tables.js";
import { button } from "../../ui/buttons.js";
import { inputOf, switchField } from "../../ui/fields.js";
import { icon } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { day } from "../../words/times.js";
import { shown } from "./asking.js";
import { Attempts, lasting } from "./forms.js";

/** @type {Record<string, string>} What is being typed at each table, which outlasts a look at the cards. */
const drafts = {};

/** @param {Said} said */
export const saidWords = ({ name, words }) =>
  name ? msg("{name}: {words}", { name: html`<b>${ownWords(name)}</b>`, words: shown(words) }) : shown(words);

/**
 * What has been said at a table, and the ways to say something. Whatever it shows counts as read.
 * @param {TableLink} link
 * @param {() => void} redraw
 * @param {{by?: string, onPhrase?: () => void, hasCall?: boolean}} [speaker] `by` is who at this device is looking.
 */
export const talkPanel = (link, redraw, { by = "", onPhrase, hasCall = true } = {}) =>
  lasting(() => {
    const [attempts, { code }] = [new Attempts(redraw), link];
    /** @param {string} text */
    const say = (text) =>
      attempts.run(() => link.call("say", { by, kind: "phrase", text }).then(() => onPhrase?.()));
    const send = attempts.onSubmit(async () => {
      const text = drafts[code] ?? "";
      await link.call("say", { by, kind: "text", text });
      if (drafts[code] === text) delete drafts[code];
    });
    /** @param {boolean} isOn */
    const mute = (isOn) => {
      muteTalk(isOn);
      redraw();
    };
    return () => {
      const { talk = [], phrases = [], call } = link.view ?? {};
      if (!document.hidden && unreadTalk(link.view).length)
        link.once("change_table", { change: "see_talk", text: "" });
      return html`<div class="talk">
        ${isTalkMuted() ? nothing : remarks(talk)}
        <div class="phrases" role="group" aria-label=${msg("Things to say")}>
          ${phrases.map(([phrase, words]) => button(plain(words), () => say(phrase), "small"))}
        </div>
        <form class="say" @submit=${send}>
          <input type="text" enterkeyhint="send" autocomplete="off" aria-label=${msg("Your message")} placeholder=${msg("Your message")}
            .value=${live(drafts[code] ?? "")} @input=${(/** @type {Event} */ event) => (drafts[code] = inputOf(event).value)} />
          <button class="button small">${msg("Send")}</button>
        </form>
        ${attempts.problem}
        ${hasCall && call ? callLink(call) : nothing}
        ${switchField({ id: "mute-talk", label: msg("Mute messages") }, isTalkMuted(), mute)}
      </div>`;
    };
  });

/** @param {Said[]} talk The styles keep the latest in sight, at the foot. */
const remarks = (talk) => html`<div class="remarks" tabindex="0" role="log" aria-label=${msg("Messages")}>
  <div>
    ${talk.length ? nothing : html`<p class="quiet">${msg("Nothing has been said yet.")}</p>`}
    ${talk.map(
      (said) => html`<p class="remark ${said.is_ours ? "ours" : ""}">${saidWords(said)}
        <small>${day(new Date(Math.min(said.at, Date.now())).toISOString())}</small></p>`,
    )}
  </div>
</div>`;

/** @param {string} url */
export const callLink = (url) =>
  html`<a class="button" href=${url} target="_blank" rel="noopener noreferrer">${icon("call")}${msg("Join the call")}</a>`;
