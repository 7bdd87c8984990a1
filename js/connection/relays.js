/** Which relays this site uses. */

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
