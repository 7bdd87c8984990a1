/** @import { Said } from "../engine/bridge.js" */
/** @import { TableLink } from "./link.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { readJson, writeJson } from "../store/storage.js";
import { inputOf, switchField } from "../ui/fields.js";
import { icon } from "../ui/icons.js";
import { ownWords } from "../ui/seats.js";
import { msg } from "../words/catalogue.js";
import { plain, worded } from "../words/messages.js";
import { day } from "../words/times.js";

const MUTED = "device.talk-muted";

/** @type {WeakMap<TableLink, {typed: string, problem: string, isMarking?: boolean}>} */
const drafts = new WeakMap();

/** @param {TableLink} link A nudge gets through even if talk is muted. */
export const unreadTalk = ({ view }) =>
  view?.talk.filter(({ is_new, calls_us }) => is_new && (calls_us || !readJson(MUTED))) ?? [];

/** @param {Said} said */
export function saidWords({ name, words }) {
  const text = worded(words, { typed: ownWords });
  return name ? msg("{name}: {words}", { name: html`<b>${ownWords(name)}</b>`, words: text }) : text;
}

/**
 * What has been said at a table, and the ways to say something. Whatever it shows counts as read.
 * @param {TableLink} link
 * @param {() => void} redraw
 * @param {{by?: string, onPhrase?: () => void, hasCall?: boolean}} [speaker] `by` is who at this device is looking.
 */
export function talkPanel(link, redraw, { by = "", onPhrase, hasCall = true } = {}) {
  const { view } = link;
  if (!view) return nothing;
  const draft = drafts.get(link) ?? { typed: "", problem: "" };
  drafts.set(link, draft);
  const isMuted = Boolean(readJson(MUTED));
  if (!draft.isMarking && !document.hidden && unreadTalk(link).length) {
    draft.isMarking = true;
    link
      .call("change_table", { change: "see_talk", text: "" })
      .then(() => (draft.isMarking = false), console.error);
  }

  /** @type {(kind: "phrase" | "text", text: string) => Promise<void>} */
  async function say(kind, text) {
    draft.problem = "";
    try {
      await link.call("say", { by, kind, text });
      if (kind === "phrase") onPhrase?.();
      else if (draft.typed === text) draft.typed = "";
    } catch (error) {
      draft.problem = /** @type {Error} */ (error).message;
    }
    redraw();
  }
  /** @param {Event} event */
  function send(event) {
    event.preventDefault();
    say("text", draft.typed);
  }
  /** @param {boolean} isOn */
  function mute(isOn) {
    writeJson(MUTED, isOn);
    redraw();
  }

  return html`<div class="talk">
    ${isMuted ? nothing : remarks(view.talk)}
    <div class="phrases" role="group" aria-label=${msg("Things to say")}>
      ${view.phrases.map(([code, words]) => html`<button class="button small" @click=${() => say("phrase", code)}>${plain(words)}</button>`)}
    </div>
    <form class="say" @submit=${send}>
      <input type="text" enterkeyhint="send" autocomplete="off" aria-label=${msg("Your message")} placeholder=${msg("Your message")}
        .value=${live(draft.typed)} @input=${(/** @type {Event} */ event) => (draft.typed = inputOf(event).value)} />
      <button class="button small">${msg("Send")}</button>
    </form>
    ${draft.problem ? html`<p class="problem" role="alert">${draft.problem}</p>` : nothing}
    ${hasCall && view.call ? callLink(view.call) : nothing}
    ${switchField({ id: "mute-talk", label: msg("Mute messages") }, isMuted, mute)}
  </div>`;
}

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
