/** Relays in memory, a WebSocket that reaches only them, and a clock. */
import { matchFilter } from "nostr-tools/filter";

const addressOf = ({ tags }) => tags.find(([name]) => name === "d")?.[1];

export class FakeRelay {
  stored = new Map();
  sockets = new Set();
  /** The time of each call, every event that it was sent, and every filter. */
  calls = [];
  sent = [];
  filters = [];
  isDown = false;
  isMute = false;
  dropsEvents = false;
  mostResults = 500;
  mostSubscriptions = 0;
  /** Each gives a reason to refuse, or nothing. */
  refuseEvent = () => undefined;
  refuseFilter = () => undefined;

  take(socket, [type, first, filter]) {
    if (type === "CLOSE") socket.subscriptions.delete(first);
    else if (type === "REQ") this.#subscribe(socket, first, filter);
    else {
      this.sent.push(first);
      const reason = this.refuseEvent(first);
      socket.tell(["OK", first.id, !reason, reason ?? ""]);
      if (!reason) this.add(first);
    }
  }

  add(event) {
    const key = event.pubkey + addressOf(event);
    if (this.stored.get(key)?.created_at >= event.created_at) return;
    if (addressOf(event) && !this.dropsEvents) this.stored.set(key, event);
    for (const socket of this.sockets) {
      for (const [id, filter] of socket.subscriptions) {
        if (matchFilter(filter, event)) socket.tell(["EVENT", id, event]);
      }
    }
  }

  #subscribe(socket, id, filter) {
    this.filters.push(filter);
    const reason = this.refuseFilter(filter);
    if (reason) return socket.tell(["CLOSED", id, reason]);
    socket.subscriptions.set(id, filter);
    this.mostSubscriptions = Math.max(this.mostSubscriptions, socket.subscriptions.size);
    const found = [...this.stored.values()].filter((event) => matchFilter(filter, event));
    for (const event of found.slice(0, Math.min(filter.limit, this.mostResults)))
      socket.tell(["EVENT", id, event]);
    socket.tell(["EOSE", id]);
  }
}

let inTransit = 0;

function later(step) {
  inTransit++;
  setImmediate(() => {
    inTransit--;
    step();
  });
}

/** Lets every message arrive, while no time passes. */
export async function settle() {
  do await new Promise(setImmediate);
  while (inTransit);
}

/** A relay's address is its index. */
export const socketsTo = (relays) =>
  class {
    subscriptions = new Map();
    /** It looks open, and carries nothing. */
    isDead = false;

    constructor(url) {
      this.relay = relays[url];
      this.relay.calls.push(Date.now());
      if (!this.relay.isDown) this.relay.sockets.add(this);
      later(() => (this.relay.isDown ? this.onerror() : this.onopen()));
    }

    send(text) {
      later(() => this.isDead || this.relay.isMute || this.relay.take(this, JSON.parse(text)));
    }

    tell(message) {
      const data = typeof message === "string" ? message : JSON.stringify(message);
      later(() => this.isDead || this.onmessage({ data }));
    }

    close() {
      this.isDead = true;
      this.relay.sockets.delete(this);
      later(() => this.onclose());
    }
  };

/** Gives the way to move it on. In Node 20's own, clearing a timer that has fired clears some other. */
export function fakeClock(now) {
  const timers = new Set();
  Date.now = () => now;
  globalThis.setTimeout = (run, delay) => {
    const timer = { run, at: now + delay };
    timers.add(timer);
    return timer;
  };
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  return (milliseconds) => {
    now += milliseconds;
    for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.run();
  };
}
