import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { CardChoice } from "../../js/games/zandari/choice.js";
import { spoken } from "../../js/words/catalogue.js";
import { codes, standInBoard } from "./stand-in-board.js";

const TWO_WAYS = ["8H takes 8C", "8H takes 5D 3S"];
const SEVERAL_SETS = [...TWO_WAYS, "8H takes 8C 5D 3S"];

/** The player has chosen the card of the first move. `KS` is held too, and cannot be played. */
function choosing(moves, others) {
  const plays = { KS: [] };
  for (const move of moves) {
    const [card, , ...takes] = codes(move);
    plays[card] = [...(plays[card] ?? []), { move, takes }];
  }
  const view = { hand: Object.keys(plays), table: codes("8C 5D 3S 6C") };
  const at = standInBoard({ view, facts: { plays }, ...others });
  const choice = new CardChoice(at.board, at.actions);
  choice.tapHand(codes(moves[0])[0]);
  return { ...at, choice, prompt: () => spoken(choice.prompt()) };
}

test("a card with one outcome says so, and is played by a second tap", () => {
  for (const [move, words] of [
    ["KH", "king of hearts takes nothing. Tap it again to lay it."],
    ["8H takes 5D 3S", "Tap eight of hearts again to take five of diamonds and three of spades."],
    ["JH takes 8C 5D 3S 6C", "Tap jack of hearts again to take these 4 cards."],
  ]) {
    const { choice, played, prompt } = choosing([move]);
    assert.deepEqual([prompt(), played], [words, []]);
    choice.tapHand(choice.card);
    assert.deepEqual(played, [move]);
  }
});

test("a tap on any card of the only capture makes it", () => {
  const { choice, played } = choosing(["8H takes 5D 3S"]);
  choice.tapTable("3S");
  assert.deepEqual(played, ["8H takes 5D 3S"]);
});

test("picking narrows the lit cards, can be undone, and plays once it is complete", () => {
  const { choice, played, said, prompt } = choosing(TWO_WAYS);
  assert.equal(prompt(), "Pick what eight of hearts takes from the lit cards.");
  choice.tapHand("8H");
  assert.match(said.at(-1), /^eight of hearts can take in more than one way/);
  choice.tapTable("5D");
  assert.deepEqual([[...choice.reachable], played], [["5D", "3S"], []]);
  choice.tapTable("5D");
  assert.deepEqual([...choice.reachable], ["8C", "5D", "3S"]);
  choice.tapTable("3S");
  choice.tapTable("5D");
  assert.deepEqual(played, ["8H takes 5D 3S"]);
});

test("a capture that could grow waits for a second tap", () => {
  const { choice, played, prompt } = choosing(SEVERAL_SETS);
  choice.tapTable("5D");
  assert.equal(prompt(), "Pick more of the lit cards.");
  choice.tapTable("3S");
  assert.match(prompt(), /again to take five of diamonds and three of spades, or pick more\.$/);
  assert.deepEqual(played, []);
  choice.confirm();
  assert.deepEqual(played, ["8H takes 5D 3S"]);
});

test("an illegal move is offered to the engine, to hear why not", () => {
  const { choice, played, prompt } = choosing(TWO_WAYS);
  choice.tapTable("5D");
  choice.tapTable("6C");
  choice.tapHand("KS");
  assert.equal(prompt(), "You cannot play king of spades now. Tap it again to see why.");
  choice.tapHand("KS");
  assert.deepEqual(played, ["8H takes 5D 6C", "KS"]);
});

test("before the engine is up, an illegal move is refused and not queued", () => {
  const { choice, played, said } = choosing(TWO_WAYS, { isOpen: false });
  choice.tapTable("6C");
  assert.deepEqual([played, said], [[], ["That move is not allowed."]]);
});

test("the table cannot be picked from before the hand", () => {
  const { choice, said, prompt } = choosing(TWO_WAYS);
  choice.choose(undefined);
  choice.tapTable("8C");
  assert.deepEqual([prompt(), said], ["Your turn. Choose a card.", ["Choose a card from your hand first."]]);
});

test("out of turn a card can be chosen and put back, but not played", () => {
  const { choice, played } = choosing(["8H takes 8C"], { canAct: false });
  choice.tapTable("8C");
  assert.equal(choice.card, "8H");
  choice.tapHand("8H");
  assert.deepEqual([choice.card, played], [undefined, []]);
});

test("cards that have gone are forgotten", () => {
  const { board, choice } = choosing(SEVERAL_SETS);
  choice.tapTable("8C");
  choice.tapTable("5D");
  board.view.table = ["5D"];
  choice.settle();
  assert.deepEqual([choice.card, choice.picked], ["8H", ["5D"]]);
  board.view.hand = [];
  choice.settle();
  assert.deepEqual([choice.card, choice.picked], [undefined, []]);
});
