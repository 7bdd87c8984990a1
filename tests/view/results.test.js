import assert from "node:assert/strict";
import { test } from "node:test";
import { resultWords } from "../../js/ui/results.js";

test("a result says how it ended, in what time, and whether it was assisted", () => {
  for (const [result, words] of [
    [{ outcome: "won", seconds: 365, assisted: true }, "Won 1,100 to −7 in 6:05, assisted"],
    [{ outcome: "lost", seconds: 3725 }, "Lost 1,100 to −7 in 1:02:05"],
    [{ outcome: "shared", seconds: null, assisted: true }, "Tied 1,100 to −7, assisted"],
    [{ outcome: "played", seconds: null }, "Ended 1,100 to −7"],
  ])
    assert.equal(resultWords({ score: 1100, against: -7, ...result }), words);
});
