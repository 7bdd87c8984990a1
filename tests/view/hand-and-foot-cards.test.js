import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { scoreWords } from "../../js/games/hand-and-foot/dialogs.js";
import { grouped } from "../../js/games/hand-and-foot/hand.js";
import { meldsOf, shelves } from "../../js/games/hand-and-foot/melds.js";
import { byRank, isWild, piecesNamed } from "../../js/games/hand-and-foot/ranks.js";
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
  assert.deepEqual(
    ["2C", "JK", "JS", null].map((code) => isWild(board, { code })),
    [true, true, false, false],
  );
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

test("of equal cards the last are meant, each once", () => {
  const { hand } = turn({ hand: "5H KS 5H 5H" }).choice;
  assert.deepEqual([...piecesNamed(hand, ["5H", "5H", "QD"])], [hand[3], hand[2]]);
});

const kings = (size) => ({ place: 0, rank: "K", kind: "clean", size, book: size >= 7 });
const factsOf = (melds, shelves) => ({ sides: [{ melds, shelves }] });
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

test("a shelf says what it has and what is needed, and one with neither is left out", () => {
  const facts = factsOf(
    [kings(7)],
    [
      { kind: "clean", needed: 0, places: [0] },
      { kind: "dirty", needed: 2, places: [] },
      { kind: "wild", needed: 0, places: [] },
      { kind: "sevens", needed: 1, places: [] },
    ],
  );
  const { board } = turn({ zones: lying(7), facts });
  assert.deepEqual(
    shelves(board, 0, meldsOf(board, 0)).map(({ label }) => label),
    ["1 clean book", "0 dirty books, 2 needed to go out", "0 clean books of sevens, 1 needed to go out"],
  );
});

test("a score is said with its target and what lies on the table", () => {
  for (const [target, on_table, words] of [
    [null, 0, "1,200 points."],
    [null, 605, "1,200 points, and 605 on the table."],
    [5000, 0, "1,200 points of 5,000."],
    [5000, 605, "1,200 points of 5,000, and 605 on the table."],
  ])
    assert.equal(
      scoreWords({ view: { scores: [1200], rules: { target } }, facts: { sides: [{ on_table }] } }, 0),
      words,
    );
});
