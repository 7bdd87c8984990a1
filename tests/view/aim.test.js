import assert from "node:assert/strict";
import { test } from "node:test";
import { Aim } from "../../js/ui/aim.js";

const control = (meaning, left = 0) => ({
  element: {},
  meaning,
  box: { left, right: left + 100, top: 0, bottom: 40 },
});
const tap = ({ element, meaning }, at, x = 50) => ({ element, meaning, at, x, y: 20 });
const [meld, takeBack, beside] = [control("Meld"), control("Take back"), control("Discard", 200)];

function afterTappingMeld() {
  const aim = new Aim();
  aim.noteChange([meld, beside], 1000);
  aim.noteTap(tap(meld, 5000), [meld, beside]);
  return aim;
}

test("a second tap on what took the first one's place is a repeat for 0.9 s", () => {
  const repeats = [20, 250, 900, 901].map((gap) =>
    afterTappingMeld().isRepeat(tap(takeBack, 5000 + gap), false),
  );
  assert.deepEqual(repeats, [true, true, true, false]);
});

test("so is one on the same button with new words, or on one that slid under the finger", () => {
  assert.ok(afterTappingMeld().isRepeat(tap({ ...meld, meaning: "Open" }, 5300), false));
  assert.ok(afterTappingMeld().isRepeat(tap(beside, 5300), false));
});

test("a tap elsewhere never waits", () => {
  const repeats = [82, 83].map((x) => afterTappingMeld().isRepeat(tap(takeBack, 5020, x), false));
  assert.deepEqual(repeats, [true, false]);
});

test("an unchanged control can be tapped again at once, unless once is enough", () => {
  const repeats = [false, true].map((isOnce) => afterTappingMeld().isRepeat(tap(meld, 5150), isOnce));
  assert.deepEqual(repeats, [false, true]);
});

test("a tap on what took another's place unasked is late for 0.6 s", () => {
  const aim = afterTappingMeld();
  aim.noteChange([takeBack, beside], 7000);
  assert.deepEqual(
    [7599, 7600].map((at) => aim.isLate(tap(takeBack, at))),
    [true, false],
  );
  assert.ok(!aim.isLate(tap(beside, 7100, 250)), "It has stayed put.");
  assert.ok(!aim.isLate(tap(control("New", 400), 7100, 450)), "Nothing was there before.");
  assert.ok(!aim.isLate(tap(control("Meld"), 7100)), "It was only drawn afresh.");
  aim.forgetPlaces();
  assert.ok(!aim.isLate(tap(takeBack, 7100)), "The page has scrolled.");
});

test("the answer to a tap is expected", () => {
  const aim = afterTappingMeld();
  aim.noteChange([takeBack], 5250);
  assert.ok(!aim.isLate(tap(takeBack, 5300)));
});
