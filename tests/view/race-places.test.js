import assert from "node:assert/strict";
import { test } from "node:test";
import { pileName, pilesInPlace } from "../../js/games/california-speed/places.js";

test("a player's own piles take the four near places", () => {
  assert.deepEqual(pilesInPlace(0), [4, 5, 6, 7, 0, 1, 2, 3]);
  assert.deepEqual(pilesInPlace(1), [0, 1, 2, 3, 4, 5, 6, 7]);
});

test("a pile's name says no more than can be seen", () => {
  assert.equal(pileName(2, null, false, false), "Pile 2, face down");
  assert.equal(pileName(2, "TD", false, false), "Pile 2, ten of diamonds");
  assert.equal(pileName(2, "TD", false, true), "Pile 2, ten of diamonds, open");
  assert.equal(pileName(2, "TD", true, true), "Pile 2, ten of diamonds, still open");
});
