/** A letter as a Nostr event: signed with a throw-away key, and encrypted with the table's secret. */
/** @import { NostrEvent } from "nostr-tools/pure" */
/** @import { Channel } from "../engine/bridge.js" */
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

/** Application data, of which a relay keeps the latest from each key. */
const KIND = 30078;
const LIFE_SECONDS = 30 * 24 * 60 * 60;
/** What relays commonly allow. */
const LONGEST_CONTENT = 65_536;

/** @param {Channel} channel */
export const filterFor = ({ topic }) => ({ kinds: [KIND], "#d": [topic] });

/** @param {Channel} channel */
export const authorOf = ({ key }) => getPublicKey(hexToBytes(key));

/**
 * @param {Channel} channel
 * @param {string} letter
 * @param {number} seconds Its date.
 */
export function seal({ topic, secret, key }, letter, seconds) {
  const tags = [
    ["d", topic],
    ["expiration", String(seconds + LIFE_SECONDS)],
  ];
  const content = encrypt(letter, hexToBytes(secret));
  return finalizeEvent({ kind: KIND, created_at: seconds, tags, content }, hexToBytes(key));
}

/**
 * @param {Channel} channel
 * @param {NostrEvent} event
 * @returns {string | undefined} Undefined unless someone who has the table's code sealed it.
 */
export function unseal({ secret }, { content }) {
  try {
    return content.length <= LONGEST_CONTENT ? decrypt(content, hexToBytes(secret)) : undefined;
  } catch {
    return undefined;
  }
}
