import { keysStarting, readJson, readText, remove, writeDisposable, writeJson } from "./storage.js";

/** @param {string} prefix */
export const idsUnder = (prefix) => keysStarting(prefix).map((key) => key.slice(prefix.length));

/**
 * Saves or pads, as texts under their keys. Only the engine can tell a sound one. What it says of each is kept
 * beside it, and is undefined once that is damaged, or the text or the build has changed.
 * @template {{id: string}} Listing
 */
export class Shelf {
  /** @param {{texts: string, listings: string, views: string}} prefixes */
  constructor(prefixes) {
    this.prefixes = prefixes;
  }

  ids = () => idsUnder(this.prefixes.texts);

  /** @param {string} id */
  key = (id) => this.prefixes.texts + id;

  /** @param {string} id */
  text = (id) => readText(this.key(id));

  /** @type {(id: string, kept: object) => void} */
  write = (id, kept) => writeJson(this.key(id), kept);

  /** @type {(id: string) => Listing | undefined} */
  listing = (id) => this.#readBeside(this.prefixes.listings, id);

  /** @param {Listing} listing */
  writeListing = (listing) => this.#writeBeside(this.prefixes.listings, listing.id, listing);

  /** @type {(id: string) => any} The last view, to paint before Python is up. */
  view = (id) => this.#readBeside(this.prefixes.views, id);

  /** @type {(id: string, view: object | undefined) => void} */
  writeView = (id, view) => this.#writeBeside(this.prefixes.views, id, view);

  /** @type {(prefix: string, id: string) => any} */
  #readBeside(prefix, id) {
    const { check, value } = readJson(prefix + id) ?? {};
    return check && check === this.#checksum(id, JSON.stringify(value)) ? value : undefined;
  }

  /** @type {(prefix: string, id: string, value: object | undefined) => void} */
  #writeBeside(prefix, id, value) {
    if (!value) return remove(prefix + id);
    // A view is large and is written at every move, so it is spelled only once.
    const json = JSON.stringify(value);
    writeDisposable(prefix + id, `{"check":"${this.#checksum(id, json)}","value":${json}}`);
  }

  /** @type {(id: string, json: string) => string} FNV-1a. It finds accidents, not forgeries. */
  #checksum(id, json) {
    const text = BUILD + this.text(id) + json;
    let hash = 0x811c9dc5;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    // Of one length, so that a listing still fits in its own place when storage is full.
    return (hash >>> 0).toString(36).padStart(7, "0");
  }
}
