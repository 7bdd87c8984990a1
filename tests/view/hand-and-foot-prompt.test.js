import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { prompt } from "../../js/games/hand-and-foot/prompt.js";
import { spoken } from "../../js/words/catalogue.js";
import { stageOf, turn } from "./hand-and-foot-turn.js";

const wordsAt = ({ board, choice }) => spoken(prompt(board, choice));

test("with nothing chosen, the prompt gives the next step", () => {
  const toDraw = (...legal_moves) => ({ drawn: false, legal_moves });
  for (const [given, words] of [
    [{ view: toDraw("draw") }, "Your turn. Draw from the stock."],
    [{ view: toDraw("draw", "take K:"), names: ["Bo", "Ana"] }, "Bo’s turn. Draw, or take the discards."],
    [{}, "Choose cards to meld, or one to discard."],
    [{ facts: { sides: [{ to_open: 90 }] } }, "Choose cards to open with 90, or one to discard."],
    [{ view: { turn: 1, legal_moves: ["yes", "no"] } }, "Ana asked: “May I go out?”"],
    [
      { view: { answer: "no" }, facts: { answered_by: 1 } },
      "Ana said no. Choose cards to meld, or one to discard.",
    ],
  ])
    assert.equal(wordsAt(turn(given)), words);
});

test("a player who lacks only a yes is told to ask", async () => {
  const at = turn();
  await at.answer({}, { should_ask: true });
  assert.equal(wordsAt(at), "You could go out. Ask your partner first.");
});

test("with cards chosen, it says where they can go or why they cannot", async () => {
  const discards = { move: "discard 2C" };
  for (const [targets, facts, words] of [
    [{ "meld:0": { move: "meld K: 2C" }, discards }, {}, "1 card chosen. Tap a lit place."],
    [{ discards }, {}, "Discard it, or choose more to meld."],
    [{ discards }, { next_taker: 1 }, "Discard it (Ana is next), or choose more to meld."],
    [{ new: { why: { text: "Too few." } } }, {}, "Too few."],
    [{}, {}, "1 card chosen."],
  ]) {
    const at = turn({ facts });
    at.choose("2C");
    await at.answer(targets);
    assert.equal(wordsAt(at), words);
  }
});

test("with cards staged, it keeps the count", async () => {
  const [label, why] = [{ text: "Open" }, { text: "Keep a card." }];
  for (const [finish, points, minimum, words] of [
    [{ label, why }, 30, 50, "30 of 50. Meld more, or tap a meld to put it back."],
    [{ label, move: "meld" }, 50, 50, "50 of 50. Press “Open”, or meld more first."],
    [{ label, why }, 50, 50, "Keep a card."],
    [{}, 30, 0, "These cards are not laid down yet."],
  ]) {
    const at = turn({ staged: "meld K: KH KS KD" });
    await at.answer({ finish }, stageOf(["KH", "KS", "KD"], points, minimum));
    assert.equal(wordsAt(at), words);
  }
});
