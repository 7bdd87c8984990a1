import assert from "node:assert/strict";
import { test } from "node:test";
import { pilesInPlace } from "../../js/games/california-speed/places.js";
import { cardsLeftWords, coverWords, pileName, pileWords } from "../../js/games/california-speed/speech.js";

const board = (bottom, lone = []) => ({
  bottom,
  facts: { lone },
  view: { tops: "4C 5C QC 7C 4D QH KH AH".split(" "), hand_sizes: [3, 12] },
  name: (seat) => ["You", "Ana"][seat],
});

test("a player's own piles take the four near places", () => {
  assert.deepEqual(pilesInPlace(0), [4, 5, 6, 7, 0, 1, 2, 3]);
  assert.deepEqual(pilesInPlace(1), [0, 1, 2, 3, 4, 5, 6, 7]);
});

test("piles are read in the order of their places", () => {
  assert.match(pileWords(board(0)), /^Pile 1, four of diamonds\. .* Pile 8, seven of clubs\.$/);
  assert.match(pileWords(board(1, [4])), /^Pile 1, four of clubs\. .*hearts\. Still open: pile 5\.$/);
});

test("a cover is read with the piles that it leaves open", () => {
  assert.equal(coverWords(board(0), 0, 0), "You: pile 5, four of clubs.");
  assert.equal(coverWords(board(1, [2, 4]), 1, 0), "Ana: pile 1, four of clubs. Still open: piles 3 and 5.");
});

test("both hands are counted", () => {
  assert.equal(cardsLeftWords(board(0)), "Cards left. You: 3. Ana: 12.");
});

test("a pile's name says no more than can be seen", () => {
  assert.equal(pileName(2, null, false, false), "Pile 2, face down");
  assert.equal(pileName(2, "TD", false, false), "Pile 2, ten of diamonds");
  assert.equal(pileName(2, "TD", false, true), "Pile 2, ten of diamonds, open");
  assert.equal(pileName(2, "TD", true, true), "Pile 2, ten of diamonds, still open");
});
