import assert from "node:assert/strict";
import { test } from "node:test";
import { spoken } from "../../js/words/catalogue.js";
import { stageOf, turn } from "./hand-and-foot-turn.js";

const KINGS = ["KH", "KS", "KD"];
const codesOf = (pieces) => pieces.map(({ code }) => code);

test("the engine is asked about the chosen cards, and a tap plays its answer", async () => {
  const { choice, choose, answer, questions, played } = turn();
  choose(...KINGS);
  assert.deepEqual(questions.at(-1).asked, { selected: KINGS, stage: "" });
  await answer({ new: { move: "meld K: KH KS KD", note: { text: "Done." } } });
  await choice.tap("new");
  assert.deepEqual([played, choice.selected.size, choice.note], [["meld K: KH KS KD"], 0, { text: "Done." }]);
});

test("a tap that comes before the answer waits for it", async () => {
  const { choice, choose, answer, played } = turn();
  choose("2C");
  await choice.tap("discards");
  assert.deepEqual(played, []);
  await answer({ discards: { move: "discard 2C" } });
  assert.deepEqual(played, ["discard 2C"]);
});

test("a waiting tap and a late answer are dropped when the choice changes", async () => {
  const { choice, choose, answer, questions, played } = turn();
  choose("2C");
  await choice.tap("discards");
  choose("KH");
  await answer({ discards: { move: "discard 2C" } }, {}, questions[0]);
  assert.deepEqual(choice.target("discards"), {});
  await answer({ discards: { move: "discard KH" } });
  assert.deepEqual(played, []);
});

test("a refusal is said", async () => {
  const { choice, answer, said, played } = turn();
  await answer({ new: { why: { text: "Too few." } } });
  await choice.tap("new");
  assert.deepEqual([said, played], [["Too few."], []]);
});

test("before the engine is up, only a draw can be made", async () => {
  const { choice, said, played } = turn({ isOpen: false, view: { drawn: false, legal_moves: ["draw"] } });
  await choice.tap("discards");
  await choice.tap("stock");
  assert.deepEqual([said, played], [["One moment: the game is still loading."], ["draw"]]);
});

test("out of turn cards can be chosen, and nothing is asked or played", async () => {
  const { choice, choose, questions, played } = turn({ canAct: false, view: { legal_moves: ["draw"] } });
  choose(...KINGS);
  await choice.tap("stock");
  assert.deepEqual([choice.selected.size, questions, played], [3, [], []]);
});

test("staged cards leave the hand, and Escape lets go of the chosen ones before them", async () => {
  const { board, choice, choose, answer } = turn();
  choose(...KINGS);
  await answer({ new: { stage: "meld K: KH KS KD" } });
  await choice.tap("new");
  await answer({}, stageOf(KINGS, 30, 50));
  assert.deepEqual([codesOf(choice.hand), board.stagedPicture.points], [["5H", "5H", "2C"], 30]);
  choose("2C");
  choice.putBack();
  assert.deepEqual([choice.selected.size, board.staged], [0, "meld K: KH KS KD"]);
  choice.putBack();
  await answer({});
  assert.deepEqual([choice.hand.length, board.staged], [6, ""]);
});

test("a staged take is laid out from its stored picture, with the top discard first", () => {
  const { stage } = stageOf(["KH", "KS"], 30, 0, true);
  const { choice } = turn({ isOpen: false, staged: "take K: KH KS", stagedPicture: stage });
  choice.settle();
  assert.deepEqual(codesOf(choice.staged), ["KC", "KH", "KS"]);
});

test("a staged move that the engine does not know is dropped", async () => {
  const { board, answer } = turn({ staged: "meld A: AC AD AH" });
  await answer({});
  assert.equal(board.staged, "");
});

test("Take back puts back what is staged, then the last meld, and else says why not", () => {
  const { board, choice, played, said } = turn({ staged: "meld K: KH", snapshot: { can_take_back: true } });
  choice.takeBack();
  assert.deepEqual([board.staged, played], ["", []]);
  choice.takeBack();
  board.snapshot.can_take_back = false;
  choice.takeBack();
  assert.deepEqual([played, said], [["(taken back)"], ["There is no meld that you can take back now."]]);
});

test("the Discard button never takes the pile", async () => {
  const { board, choice, answer, said } = turn({ view: { drawn: false } });
  await answer({ discards: { stage: "take K: KH KS" } });
  choice.discard();
  assert.deepEqual([board.staged, said], ["", ["Draw before you discard."]]);
});

test("only cards that are still held stay chosen", () => {
  const { board, choice, choose } = turn();
  choose("KH", "2C");
  board.scene.reconcile({ "hand:0": ["2C", "5H"], discards: ["KH"] });
  choice.settle();
  assert.deepEqual([...choice.selected], [choice.hand[0].key]);
});

test("the prompt follows a partner's answer, and counts the chosen cards until the engine has a better", async () => {
  const { choice, choose, answer } = turn({ facts: { answer: { text: "Ana said no." } } });
  assert.equal(spoken(choice.prompt()), "Ana said no. Choose.");
  choose(...KINGS);
  assert.equal(spoken(choice.prompt()), "Ana said no. 3 cards chosen.");
  await answer({}, { prompt: { text: "Tap a lit place." } });
  assert.equal(spoken(choice.prompt()), "Ana said no. Tap a lit place.");
});
