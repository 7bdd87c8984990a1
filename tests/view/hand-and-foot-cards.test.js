import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { grouped } from "../../js/games/hand-and-foot/hand.js";
import { meldsOf } from "../../js/games/hand-and-foot/melds.js";
import { byRank } from "../../js/games/hand-and-foot/ranks.js";
import { settings } from "../../js/ui/settings.js";
import { turn } from "./hand-and-foot-turn.js";

test("a hand is sorted by rank as the player likes, with twos and jokers together", () => {
  const { board, choice } = turn({ hand: "JK KS 5H 2C AD KC 3S" });
  for (const [hand_order, wilds, order] of [
    ["rising", "right", "3S|5H|KC KS|AD|2C JK"],
    ["falling", "right", "AD|KC KS|5H|3S|2C JK"],
    ["falling", "left", "2C JK|AD|KC KS|5H|3S"],
  ]) {
    Object.assign(settings, { hand_order, wilds });
    const ranks = byRank(board, choice.hand).map(({ pieces }) => pieces.map(({ code }) => code).join(" "));
    assert.equal(ranks.join("|"), order);
  }
});

test("a hand is stacked only if two rows would not hold it, and jokers never lie under twos", () => {
  Object.assign(settings, { hand_order: "rising", wilds: "right" });
  for (const [hand, sizes] of [
    [`${"5H ".repeat(11)}${"KS ".repeat(8)}2C 2D JK`, Array(22).fill(1)],
    [`${"5H ".repeat(12)}KS 2C 2D JK`, [12, 1, 2, 1]],
  ]) {
    const { board, choice } = turn({ hand });
    const heaps = grouped(board, choice.hand).groups.flatMap(({ heaps }) => heaps);
    assert.deepEqual(
      heaps.map(({ length }) => length),
      sizes,
    );
  }
});

const kings = (size) => ({ place: 0, rank: "K", kind: "clean", size, book: size >= 7 });
const factsOf = (melds) => ({ sides: [{ melds }] });
const lying = (count) => ({ "meld:0:0": "KS ".repeat(count) });

test("a book is squared up only when its last card has landed, and stays so while it grows", () => {
  for (const [before, after, landed, isBook] of [
    [5, 7, 6, false],
    [5, 7, 7, true],
    [7, 9, 8, true],
  ]) {
    const coming = { facts: factsOf([kings(after)]) };
    const { board } = turn({ zones: lying(landed), facts: factsOf([kings(before)]), coming });
    assert.equal(meldsOf(board, 0)[0].book, isBook);
  }
});
