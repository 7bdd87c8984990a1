import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { moveButtons, offer } from "../../js/games/hand-and-foot/buttons.js";
import { stageOf, turn } from "./hand-and-foot-turn.js";
import { textOf } from "./stand-in-board.js";

/** Each button's words, and its look unless it is a ghost. */
function buttonsIn(template) {
  if (!template?.strings) return [];
  if (!template.strings[0].startsWith("<button")) return template.values.flatMap(buttonsIn);
  const look = /primary|plain/.exec(template.values[0]);
  return [look ? `${textOf(template)} (${look})` : textOf(template)];
}
const row = ({ choice }) => buttonsIn(moveButtons(choice));
const offered = ({ choice }) => buttonsIn(offer(choice));

test("the five buttons keep their places, and Discard never offers to take the pile", async () => {
  const at = turn({ view: { drawn: false, legal_moves: ["draw"] } });
  await at.answer({ discards: { label: { text: "Take discards" }, stage: "take K: KH KS", lit: true } });
  assert.deepEqual(row(at), ["Draw (primary)", "Meld", "Add all that fit", "Take back", "Discard"]);
  assert.deepEqual(offered(at), ["Take discards (primary)"]);
});

test("a discard is named, and is gold unless it is risky", async () => {
  const label = { text: "Discard {card}", places: { card: { card: "2C" } } };
  for (const [discards, words] of [
    [{ label, move: "discard 2C", lit: true }, "Discard two of clubs (primary)"],
    [{ label, move: "discard 2C", lit: true, caution: {} }, "Discard two of clubs (plain)"],
    [{ label: { text: "Go out" }, move: "discard 2C", lit: true }, "Go out (primary)"],
    [{ why: { text: "Keep a card." } }, "Discard"],
  ]) {
    const at = turn();
    await at.answer({ discards });
    assert.equal(row(at).at(-1), words);
  }
});

test("a question or a hint replaces the five, and a watcher has none", () => {
  const asked = turn({ view: { legal_moves: ["yes", "no"] } });
  assert.deepEqual(row(asked), ["No, not yet (primary)", "Yes, go out (primary)"]);
  assert.deepEqual(row(turn({ hint: {} })), ["Hide the hint (plain)", "Play it (primary)"]);
  assert.deepEqual(row(turn({ isOnlyWatched: true })), []);
});

test("the whole rank of the last card chosen is offered, unless it is alone", () => {
  const at = turn();
  for (const [code, words] of [
    ["KH", ["All K"]],
    ["5H", ["Both 5"]],
    ["2C", []],
  ]) {
    at.choose(code);
    assert.deepEqual(offered(at), words);
  }
});

test("asking takes the draw's place when only a yes is lacking, whatever is chosen", async () => {
  const at = turn({ view: { legal_moves: ["ask"] } });
  await at.answer({}, { should_ask: true });
  assert.deepEqual(offered(at), []);
  at.choose("KH");
  assert.deepEqual([row(at)[0], ...offered(at)], ["Ask to go out (primary)", "All K"]);
});

test("opening and asking are offered in gold only when they would do", async () => {
  const label = { text: "Open" };
  const [staged, mayAsk] = [{ staged: "meld K: KH" }, { view: { legal_moves: ["ask"] } }];
  for (const [given, targets, more, words] of [
    [staged, { finish: { label, why: { text: "Too little." } } }, stageOf(["KH"], 10, 50), ["Open"]],
    [staged, { finish: { label, move: "meld", lit: true } }, stageOf(["KH"], 50, 50), ["Open (primary)"]],
    [mayAsk, {}, {}, ["Ask to go out"]],
    [{}, {}, {}, []],
  ]) {
    const at = turn(given);
    await at.answer(targets, more);
    assert.deepEqual(offered(at), words);
  }
});
