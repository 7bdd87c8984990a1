/** Which relays this site uses, and the way to a table's mailbox at them. */
/** @import { Channel } from "../engine/bridge.js" */
/** @import { Correspondent, Mailbox } from "../post/mailbox.js" */
import { lazily } from "../engine/lazy.js";
import { offline } from "../engine/offline.js";

const RETRY_MS = 3000;

/** @param {string} hostname */
const isLoopback = (hostname) => /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost\.?)$/.test(hostname);

/**
 * A page on this machine is being tried out, and must not trouble a public relay.
 * @param {unknown} url
 */
function isUsable(url) {
  const hostname = /^wss?:\/\/(\[[\d:a-f]+\]|[\w.-]+)(:\d+)?(\/\S*)?$/i.exec(String(url))?.[1];
  return hostname !== undefined && (isLoopback(hostname) || !isLoopback(location.hostname));
}

/** Fires `change` when its status does. */
class Relays extends EventTarget {
  status = { isOff: SINGLE_FILE };

  /** @returns {Promise<{urls: string[], clockError: number} | undefined>} Undefined if the site cannot be reached. */
  async fetch() {
    if (SINGLE_FILE) return { urls: [], clockError: 0 };
    try {
      const response = await fetch("relays.json", { cache: "no-store" });
      const urls = [...new Set(/** @type {string[]} */ (await response.json()).filter(isUsable))];
      if (this.status.isOff !== !urls.length) {
        this.status = { isOff: !urls.length };
        this.dispatchEvent(new Event("change"));
      }
      // Relays refuse what is dated wrongly, and the site's clock is likelier to be right than this device's.
      return { urls, clockError: Date.now() - Date.parse(response.headers.get("Date") ?? "") || 0 };
    } catch {
      return undefined;
    }
  }
}

export const relays = new Relays();

export const loadPost = () => lazily(() => import("../post/post.js"));

/**
 * Waits for a network if need be.
 * @param {Channel} channel
 * @param {Correspondent} correspondent
 * @param {() => void} onUnreachable
 * @param {AbortSignal} signal
 * @returns {Promise<Mailbox | undefined>} Undefined if the signal came first, or shared tables are off.
 */
export async function openMailbox(channel, correspondent, onUnreachable, signal) {
  while (!signal.aborted) {
    const listed = await relays.fetch();
    if (listed && !listed.urls.length) return undefined;
    const post = listed && (await loadPost().catch(() => undefined));
    if (signal.aborted) break;
    if (listed && post) return new post.Mailbox(channel, listed, correspondent, signal);
    if (!offline.status.updateNeeded) onUnreachable();
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return undefined;
}
