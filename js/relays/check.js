import { generateSecretKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import { PAGE, seal } from "./envelope.js";
import { Refusal, Socket } from "./socket.js";

/** @typedef {"works" | "unreachable" | "refuses" | "forgets" | "silent"} Verdict */

/** Sealed, it is about 3 KB. */
const TEXT = "test".repeat(512);
const TEN_MINUTES_IN_DAYS = 1 / 144;

/**
 * Writes a test page, and reads it back as a stranger would: a relay may serve events only to their author.
 * @param {string} url
 * @param {{WebSocket: typeof globalThis.WebSocket, now: () => number}} outside
 * @returns {Promise<{verdict: Verdict, milliseconds: number, reason: string | null}>}
 */
export async function checkRelay(url, { WebSocket, now }) {
  const [topic, secret, key, address] = Array.from({ length: 4 }, () => bytesToHex(generateSecretKey()));
  const page = { address, days: TEN_MINUTES_IN_DAYS };
  const event = seal({ topic, secret, key }, TEXT, Math.floor(now() / 1000), page);
  const start = now();
  /** @type {Verdict} What it is if the next step fails. */
  let verdict = "unreachable";
  let reason = null;
  /** @type {Socket | undefined} */
  let socket;
  const connect = async () => {
    socket?.close();
    verdict = "unreachable";
    socket = new Socket(url, WebSocket);
    await socket.opened;
    verdict = "silent";
    return socket;
  };
  try {
    await (await connect()).publish(event);
    const found = await (await connect()).query({ kinds: [PAGE], "#d": [address] });
    verdict = found.some(({ content }) => content === event.content) ? "works" : "forgets";
  } catch (error) {
    if (error instanceof Refusal) [verdict, reason] = ["refuses", error.message || null];
  }
  socket?.close();
  return { verdict, milliseconds: Math.round(now() - start), reason };
}
