import assert from "node:assert/strict";
import { test } from "node:test";
import { isRepeat } from "../../js/ui/aim.js";

const control = (meaning, left = 0) => ({
  element: {},
  meaning,
  box: { left, right: left + 100, top: 0, bottom: 40 },
});
const tap = (on, at, x = 50) => ({ element: on.element, controls: [on], at, x, y: 20 });
const [meld, takeBack, beside] = [control("Meld"), control("Take back"), control("Discard", 200)];
const onMeld = { ...tap(meld, 5000), controls: [meld, beside] };

test("a second tap on what took the first one's place is a repeat for 0.9 s", () => {
  const repeats = [20, 250, 900, 901].map((gap) => isRepeat(tap(takeBack, 5000 + gap), onMeld, false));
  assert.deepEqual(repeats, [true, true, true, false]);
});

test("so is one on the same button with new words, or on one that slid under the finger", () => {
  assert.ok(isRepeat(tap({ ...meld, meaning: "Open" }, 5300), onMeld, false));
  assert.ok(isRepeat(tap(beside, 5300), onMeld, false));
});

test("a tap elsewhere never waits", () => {
  const repeats = [82, 83].map((x) => isRepeat(tap(takeBack, 5020, x), onMeld, false));
  assert.deepEqual(repeats, [true, false]);
});

test("an unchanged control can be tapped again at once, unless once is enough", () => {
  const repeats = [false, true].map((isOnce) => isRepeat(tap(meld, 5150), onMeld, isOnce));
  assert.deepEqual(repeats, [false, true]);
});
