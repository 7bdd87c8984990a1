import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { afterEach, test } from "node:test";
import { adoptCatalogue, figure, msg, plural, sense, spoken } from "../../js/words/catalogue.js";
import { capitalised, inARow, listed } from "../../js/words/lists.js";
import { plain, worded } from "../../js/words/messages.js";
import { shownName } from "../../js/words/names.js";
import { cutShort, initial } from "../../js/words/signs.js";
import { clockTime, day, longDate, monthName } from "../../js/words/times.js";

const CASES = JSON.parse(readFileSync(new URL("messages.json", import.meta.url), "utf8"));
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const label = (code) => (code === "JK" ? "joker" : code[0].replace("T", "10") + SUITS[code[1]]);

afterEach(() => adoptCatalogue({ language: "en-GB", messages: {}, forms: { one: 0, other: 1 } }));

// tests/engine/test_english.py reads the same cases. A terminal has no true minus sign.
for (const { case: name, message, names, sides, english } of CASES) {
  test(`the page words a message as Python does: ${name}`, () => {
    const seats = names.map((name) => ({ name }));
    assert.equal(worded(message, { seats, sides, card: label }).replace("−", "-"), english);
  });
}

test("a card is spoken by its name", () => {
  assert.equal(plain({ all: [{ card: "TD" }, { card: "JK" }] }), "ten of diamonds and joker");
});

test("a language brings its own order, plural forms, meanings and numbers", () => {
  adoptCatalogue({
    language: "bs",
    forms: { one: 0, few: 1, other: 2 },
    messages: {
      "{count} point": ["{count} bod", "{count} boda", "{count} bodova"],
      "{a} before {b}": "{b} poslije {a}",
      "a seat's name\x04You": "Ti",
    },
  });
  const points = [21, -22, 11, 2500].map((count) => plural("{count} point", "{count} points", count));
  assert.deepEqual(points, ["21 bod", "−22 boda", "11 bodova", "2.500 bodova"]);
  assert.equal(msg("{a} before {b}", { a: "x", b: "y" }), "y poslije x");
  assert.deepEqual([shownName("You"), msg("You"), sense("other", "You")], ["Ti", "You", "You"]);
  assert.equal(plural("{count} card", "{count} cards", 21), "21 cards", "What it lacks stays good English.");
});

test("a template in a place is kept for rendering, and can still be spoken", () => {
  const tag = { toString: () => "Ana" };
  const words = capitalised(msg("for {players}", { players: listed([tag, "Bo"]) }));
  assert.ok(words.flat(3).includes(tag));
  assert.equal(spoken(words), "For Ana and Bo");
});

test("absent labels leave no gap in a row", () => {
  assert.equal(inARow([false, "Daily", "", null, "Hand 2"], " · "), "Daily · Hand 2");
});

test("figures and times", () => {
  assert.deepEqual([-0, -1200].map(figure), ["0", "−1,200"]);
  assert.deepEqual([365_000, 3_599_600, 4_809_000].map(clockTime), ["6:05", "1:00:00", "1:20:09"]);
});

test("a language that borrows its formats keeps its own months and its word for yesterday", () => {
  const named = (august) => Array(12).fill("other").with(7, august);
  const months = { long: named("august"), short: named("aug"), alone: named("August") };
  adoptCatalogue({
    language: "bs",
    formats: "sr-Latn-BA",
    months,
    messages: { yesterday: "jučer" },
    forms: {},
  });
  const date = new Date(2020, 7, 3);
  assert.deepEqual(
    [longDate("2020-08-03"), day(date), monthName(date)],
    ["3. august 2020.", "3. aug", "August"],
  );
  assert.equal(day(new Date().setHours(-12)), "jučer");
});

for (const sign of ["🇧🇦", "👨‍👩‍👧‍👦", "👍🏽", "C\u030c"]) {
  test(`${sign} is one sign, as an initial and where a name is cut`, () => {
    assert.equal(initial(`${sign}ana`), sign);
    assert.equal(cutShort(`Ana${sign}`, 2 + sign.length), "Ana");
    assert.equal(cutShort(`Ana${sign}`, 3 + sign.length), `Ana${sign}`);
  });
}

test("an initial is a capital", () => assert.deepEqual(["žana", ""].map(initial), ["Ž", ""]));
