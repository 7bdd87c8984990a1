import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Pace } from "../../js/board/pace.js";
import { adoptSettings } from "../../js/ui/settings.js";

function paced(t, setting, signal = new AbortController().signal) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  adoptSettings({ pace: setting });
  return new Pace(signal);
}
const isOver = (pause) => Promise.race([pause.then(() => true), setImmediate(false)]);

for (const [setting, milliseconds] of Object.entries({ slow: 1800, normal: 1000, fast: 400 })) {
  test(`a pause follows the ${setting} setting`, async (t) => {
    const pause = paced(t, setting).pause(1000);
    t.mock.timers.tick(milliseconds - 1);
    assert.equal(await isOver(pause), false);
    t.mock.timers.tick(1);
    assert.equal(await isOver(pause), true);
  });
}

test("the instant setting has no pauses", async (t) =>
  assert.ok(await isOver(paced(t, "instant").pause(1000))));

test("hurrying ends the waits under way, and skips pauses until it slows down", async (t) => {
  const pace = paced(t, "slow");
  const waits = Promise.all([pace.pause(1000), pace.unlessHurried(new Promise(() => {}))]);
  pace.hurry();
  assert.deepEqual([await isOver(waits), await isOver(pace.pause(1000))], [true, true]);
  pace.slowDown();
  assert.equal(await isOver(pace.pause(1000)), false);
});

test("a table that has been left never waits again", async (t) => {
  const leaving = new AbortController();
  const pace = paced(t, "slow", leaving.signal);
  leaving.abort();
  pace.slowDown();
  assert.ok(await isOver(pace.pause(1000)));
});
