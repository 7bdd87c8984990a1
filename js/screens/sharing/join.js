/** @import { Channel, Save } from "../../engine/bridge.js" */
/** @import { Mailbox } from "../../post/mailbox.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { connectToCopy } from "../../connection/connection.js";
import { surveySaves } from "../../connection/device.js";
import { gameAddress } from "../../connection/new-game.js";
import { openMailbox, relays } from "../../connection/relays.js";
import { TableLink } from "../../connection/table-link.js";
import { engine, isRefusal } from "../../engine/client.js";
import { offline } from "../../engine/offline.js";
import { writeSave } from "../../store/saves.js";
import { latestAt, markUnsent } from "../../store/tables.js";
import { NEEDS_UPDATE, PRIVACY, SWITCHED_OFF } from "../../together/words.js";
import { address } from "../../ui/links.js";
import { renderPage, renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { people } from "../../ui/seats.js";
import { renderFailure } from "../common/failure.js";
import { Room } from "./room.js";

const TITLE = "Join a table";
const NOT_FOUND =
  "No table has this code. Check each letter: S and 5, B and 8, and Z and 2 are easily mixed up. Or ask whoever invited you to open the table again: one that nobody has opened for 30 days is forgotten.";
const UNREACHABLE = "The table cannot be reached. Check your connection. Still trying…";
/** Far more than a table has devices. */
const MOST_LETTERS = 32;

/**
 * `#/join` asks for a code. `#/join/CODE` finds that table and offers its seats, or with `?seat=1&name=Ana`
 * takes one.
 * @type {Screen}
 */
export async function joinScreen(host, { parts: [, typed], query }, leaving) {
  if (!typed) return renderCodeForm(host, "", "");
  const code = typed.replaceAll("%20", " ");
  if (returnsTo(code)) return;
  const show = () => renderLooking(host);
  const stopShowing = () => engine.removeEventListener("change", show);
  engine.addEventListener("change", show, { signal: leaving });
  show();
  try {
    const channel = await engine.call("find_table", { code }).finally(stopShowing);
    await surveySaves();
    if (leaving.aborted || returnsTo(channel.code)) return;
    const save = await lookFor(host, channel, leaving);
    if (save) showRoom(host, save, query, leaving);
    else if (!leaving.aborted) renderProblem(host, TITLE, SWITCHED_OFF);
  } catch (error) {
    if (leaving.aborted) return;
    if (isRefusal(error)) renderCodeForm(host, code, error.message);
    else renderFailure(host, TITLE, error);
  }
}

/** @param {string} code */
function returnsTo(code) {
  const save = latestAt(code);
  if (save) replace(gameAddress(save.meta.id));
  return Boolean(save);
}

/**
 * Keeps listening until a sound letter comes, since the organiser's device may not have sent one yet.
 * @param {HTMLElement} host
 * @param {Channel} channel
 * @param {AbortSignal} leaving
 * @returns {Promise<Save | undefined>} Undefined if shared tables are off.
 */
function lookFor(host, channel, leaving) {
  const looking = new AbortController();
  leaving.addEventListener("abort", () => looking.abort());
  /** @type {string[]} */
  const letters = [];
  /** @type {Mailbox | undefined} */
  let mailbox;
  /** @param {string} problem */
  const say = (problem) => looking.signal.aborted || renderCodeForm(host, channel.code, problem);

  return new Promise((resolve, reject) => {
    async function onChange() {
      if (!letters.length) return mailbox?.isCalling || say(mailbox?.isReached ? NOT_FOUND : UNREACHABLE);
      try {
        resolve(await engine.call("preview_table", { channel, letters: letters.slice(-MOST_LETTERS) }));
        return looking.abort();
      } catch (error) {
        return isRefusal(error) ? say(error.message) : reject(error);
      }
    }
    /** @param {string} letter */
    async function read(letter) {
      letters.push(letter);
      return null;
    }
    openMailbox(channel, { read, onChange }, onChange, looking.signal).then((opened) => {
      mailbox = opened;
      if (!opened) resolve(undefined);
    });
  });
}

/**
 * Nothing is stored or sent until someone sits down.
 * @param {HTMLElement} host
 * @param {Save} save
 * @param {URLSearchParams} query
 * @param {AbortSignal} leaving
 */
function showRoom(host, save, query, leaving) {
  const visit = new AbortController();
  leaving.addEventListener("abort", () => visit.abort());
  const connection = connectToCopy(save, visit.signal);
  connection.addEventListener("update", () => {
    if (!people(connection.save.meta.seats).length) return;
    visit.abort();
    // Another tab may have sat down meanwhile.
    if (returnsTo(String(save.meta.table?.code))) return;
    writeSave(connection.save);
    markUnsent(connection.save, true);
    replace(gameAddress(save.meta.id));
  });
  /** @param {unknown} error */
  const onFault = (error) => renderFailure(host, TITLE, error);
  const wish = query.has("seat")
    ? { seat: Number(query.get("seat")), name: query.get("name") ?? "" }
    : undefined;
  new Room(host, save, connection, new TableLink(connection, save, onFault), onFault).start(wish);
}

/** @param {HTMLElement} host */
function renderLooking(host) {
  const { state, progress } = engine.status;
  const isLoading = state !== "ready";
  renderPage(
    host,
    TITLE,
    html`<section class="panel looking">
      <p role="status">${isLoading ? "Getting the cards out. The first time takes a little longer." : "Looking for the table…"}</p>
      <progress aria-label="Opening the table" max="1" .value=${progress}></progress>
      <p class="quiet">${PRIVACY}</p>
    </section>`,
  );
}

/**
 * @param {HTMLElement} host
 * @param {string} code
 * @param {string} problem
 */
function renderCodeForm(host, code, problem) {
  if (relays.status.isOff) return renderProblem(host, TITLE, SWITCHED_OFF);
  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    const typed = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code"));
    const letters =
      typed
        .split("join/")
        .at(-1)
        ?.split("?")[0]
        .replace(/[^a-z\d]+/gi, "-") ?? "";
    if (/\w/.test(letters)) replace(address(`join/${letters}`));
    else renderCodeForm(host, typed, "Type the code first.");
  }
  /** @type {Content} */
  const update = html`<button type="button" class="button" @click=${() => offline.applyUpdate()}>Update</button>`;
  renderPage(
    host,
    TITLE,
    html`<form class="panel code-form" @submit=${submit}>
      <label for="table-code">Type the code that you were given, or paste the link.</label>
      <input id="table-code" name="code" type="text" class="table-code" translate="no" value=${code.toUpperCase()}
        autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false" enterkeyhint="go" />
      <p class="problem" role="alert">${problem}</p>
      <div class="row"><button class="button primary">Find the table</button>${problem === NEEDS_UPDATE ? update : nothing}</div>
      <p class="quiet">${PRIVACY}</p>
    </form>`,
  );
}
