/** How the page looks after its worker. tests/browser/test_worker.py does it with the real one. */

import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

const EMPTY_FILE = {
  name: "empty",
  url: "data:,",
  size: 0,
  integrity: "sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=",
};
Object.assign(globalThis, {
  SINGLE_FILE: false,
  WORKER_SOURCE: "",
  ENGINE_FILES: { pyodide: EMPTY_FILE },
  location: { protocol: "https:" },
});
globalThis.navigator ??= {};

let copies = 0;

/** A fresh engine whose workers do only what they are told. `boot` has the latest say that it is ready. */
async function started(t) {
  const { engine } = await import(`../../js/engine/client.js?${++copies}`);
  const workers = [];
  globalThis.Worker = class {
    requests = [];
    hasFile = new Promise((resolve) => {
      this.postMessage = (sent) => (sent.part ? resolve() : this.requests.push(JSON.parse(sent).op));
    });
    constructor() {
      workers.push(this);
    }
    terminate() {}
  };
  t.mock.method(console, "warn", () => {});
  t.mock.timers.enable({ apis: ["setInterval"] });
  const say = (data) => workers.at(-1).onmessage({ data });
  async function boot() {
    await workers.at(-1).hasFile;
    await setImmediate();
    say({ type: "ready" });
  }
  const pass = (seconds) => Array.from({ length: seconds }, () => t.mock.timers.tick(1000));
  engine.start();
  return { engine, workers, say, boot, pass };
}

test("calls wait for Python, and are answered in order", async (t) => {
  const { engine, workers, say, boot } = await started(t);
  const [first, second] = [engine.call("open"), engine.call("play")];
  assert.deepEqual(workers[0].requests, []);
  await boot();
  assert.deepEqual(workers[0].requests, ["open", "play"]);
  const error = {
    kind: "illegal",
    code: "no",
    message: { text: "Not the {card}.", places: { card: { card: "TD" } } },
  };
  for (const reply of [{ ok: 1 }, { error }]) say({ type: "reply", json: JSON.stringify(reply) });
  assert.equal(await first, 1);
  await assert.rejects(second, { kind: "illegal", code: "no", message: "Not the ten of diamonds." });
});

test("an idle worker is left alone", async (t) => {
  const { engine, workers, say, boot, pass } = await started(t);
  await boot();
  engine.call("open");
  say({ type: "reply", json: "{}" });
  pass(180);
  assert.deepEqual([workers.length, engine.status.state], [1, "ready"]);
});

test("a worker that never answers is replaced, but time out of sight is not held against it", async (t) => {
  const { engine, workers, boot, pass } = await started(t);
  await boot();
  const call = engine.call("open");
  document.hidden = true;
  pass(600);
  document.hidden = false;
  pass(29);
  assert.equal(workers.length, 1);
  pass(1);
  await assert.rejects(call, { kind: "crashed" });
  await boot();
  assert.deepEqual([workers.length, engine.status.state], [2, "ready"]);
});

test("the third crash stops it until Retry, and each change is told", async (t) => {
  const { engine, say, boot } = await started(t);
  const states = [];
  engine.addEventListener(
    "change",
    () => states.at(-1) === engine.status.state || states.push(engine.status.state),
  );
  for (let crashes = 0; crashes < 3; crashes++) {
    await boot();
    say({ type: "broken", detail: "" });
  }
  assert.match(engine.status.cause, /keeps stopping/);
  engine.start();
  await boot();
  assert.deepEqual(states.slice(-5), ["loading", "ready", "failed", "loading", "ready"]);
});
