/** A text as a Nostr event: signed with this device's key for a table, and encrypted with the table's secret. */
/** @import { NostrEvent } from "nostr-tools/pure" */
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getEventHash } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";

/** @typedef {{topic: string, secret: string, key: string}} Channel Each is 64 hex digits. */

/** Addressable: a relay keeps the latest from each key at each address. */
export const PAGE = 37373;
/** Ephemeral: a relay only passes it on. */
export const PRESENCE = 27373;
export const LONGEST_CONTENT = 65_536;
/** NIP-44 pads anything longer past that. */
export const LONGEST_TEXT = 40_960;

/**
 * @param {Channel} channel
 * @param {string} text
 * @param {number} date In seconds.
 * @param {{address: string, days: number}} [page] Without it, the event is presence.
 */
export function seal({ topic, secret, key }, text, date, page) {
  const tags = [["x", topic]];
  if (page) tags.push(["d", page.address], ["expiration", String(date + Math.round(page.days * 86_400))]);
  const content = encrypt(text, hexToBytes(secret));
  return finalizeEvent({ kind: page ? PAGE : PRESENCE, created_at: date, tags, content }, hexToBytes(key));
}

/**
 * @param {Channel} channel
 * @param {NostrEvent} event
 * @returns {string | undefined} Undefined unless someone who has the table's secret sealed it.
 */
export function unseal({ secret }, { content }) {
  try {
    return decrypt(content, hexToBytes(secret));
  } catch {
    return undefined;
  }
}

/**
 * A hash of the content alone, since a relay can forge an id.
 * @param {NostrEvent} event
 */
export const fingerprint = ({ content }) =>
  getEventHash({ content, kind: 0, created_at: 0, tags: [], pubkey: "0".repeat(64) });

/**
 * @param {NostrEvent} event
 * @param {string} name
 */
export const tagOf = ({ tags }, name) => tags.find((tag) => tag[0] === name)?.[1] ?? "";
