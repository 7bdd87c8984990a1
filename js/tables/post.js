/** The page's one line to the relays, which every table shares. */
import { relays } from "../connection/relays.js";
import { Post } from "../relays/post.js";
import { next, pause } from "./waiting.js";

const RETRY_MS = 3000;
/** A socket outlives a glance at another app, but not a locked phone. */
const AWAY_MS = 5000;

/** @type {Promise<Post | undefined> | undefined} */
let opened;

/** Fires `change` when the site, and so the list of relays, turns out not to be reachable. */
export const site = Object.assign(new EventTarget(), { isUnreachable: false, clockAheadMs: 0 });

/** Waits for a network if need be. Undefined if tables are switched off. */
export const post = () => (opened ??= open());

async function open() {
  let listed = await relays.fetch();
  while (!listed) {
    site.isUnreachable = true;
    site.dispatchEvent(new Event("change"));
    await Promise.race([pause(RETRY_MS), next(window, "online")]);
    listed = await relays.fetch();
  }
  Object.assign(site, { isUnreachable: false, clockAheadMs: listed.clockError });
  if (!listed.urls.length) return undefined;
  const now = () => Date.now() - site.clockAheadMs;
  const line = new Post({ urls: listed.urls, WebSocket, now, random: Math.random });
  let hiddenAt = 0;
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > AWAY_MS) line.wake();
  });
  addEventListener("online", () => line.wake());
  addEventListener("click", () => line.hurry(), true);
  return line;
}
