/** A localStorage that can be filled, blocked and written by another tab. Import it before the store. */
import "./window.js";

const events = new EventTarget();
export const limits = { room: Infinity, isBlocked: false };

const size = (texts) => Object.entries(texts).flat().join("").length;

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, text) {
    if (size({ ...this, [key]: text }) > limits.room) throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  }

  removeItem(key) {
    delete this[key];
  }
}

export const held = new Storage();

export function leaveRoomFor(characters) {
  limits.room = size(held) + characters;
}

export function writeInAnotherTab(key, text) {
  held[`cardtable.${key}`] = text;
  events.dispatchEvent(Object.assign(new Event("storage"), { key: `cardtable.${key}` }));
}

Object.assign(PAGE_DATA, { games: [{ name: "zandari" }] });
Object.assign(globalThis, { BUILD: "this", addEventListener: events.addEventListener.bind(events) });
Object.defineProperty(globalThis, "localStorage", {
  get() {
    if (limits.isBlocked) throw new DOMException("", "SecurityError");
    return held;
  },
});
