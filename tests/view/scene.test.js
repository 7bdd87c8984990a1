import assert from "node:assert/strict";
import { test } from "node:test";
import { Scene } from "../../js/board/scene.js";

function laid(zones) {
  const scene = new Scene();
  scene.reconcile(zones);
  return scene;
}
const all = (field, pieces) => pieces.map((piece) => piece[field]);

test("a step moves the topmost of equal cards, which keeps its key", () => {
  const scene = laid({ hand: ["7H", "KS", "7H"], table: ["2C"] });
  const { key } = scene.zone("hand")[2];
  assert.deepEqual(scene.apply({ source: "hand", target: "table", cards: ["7H"] }), [{ key, code: "7H" }]);
  assert.deepEqual(all("code", scene.zone("hand")), ["7H", "KS"]);
  assert.deepEqual(all("code", scene.zone("table")), ["2C", "7H"]);
});

test("a card turns up as it is played, and forgets its face as it is hidden", () => {
  const scene = laid({ hand: [null] });
  const { key } = scene.zone("hand")[0];
  scene.apply({ source: "hand", target: "table", cards: ["QD"] });
  assert.deepEqual(scene.zone("table"), [{ key, code: "QD" }]);
  scene.apply({ source: "table", target: "pile", cards: [null] });
  assert.deepEqual(scene.zone("pile"), [{ key, code: null }]);
});

test("a fresh deck clears the table, and a line for the log moves nothing", () => {
  const scene = laid({ "hand:0": ["AS"], "hand:1": [] });
  scene.apply({ source: null, target: null, cards: [] });
  assert.deepEqual(scene.names("hand:"), ["hand:0"]);
  scene.apply({ source: null, target: "stock", cards: [null, null] });
  assert.deepEqual(scene.names(""), ["stock"]);
});

test("cards are held only until they move", () => {
  const scene = laid({ table: ["2C", "3C"] });
  const step = { source: "table", target: "pile", cards: ["3C"] };
  scene.hold(step);
  assert.deepEqual(all("held", scene.zone("table")), [undefined, true]);
  assert.deepEqual(all("held", scene.apply(step)), [undefined]);
});

test("a snapshot follows a card that plainly moved, but gives away no hidden one", () => {
  const scene = laid({ hand: ["AS", "KD"], stock: [null] });
  const [ace, king, hidden] = all("key", [...scene.zone("hand"), ...scene.zone("stock")]);
  scene.reconcile({ table: ["KD"], hand: ["AS"], other: [null] });
  assert.deepEqual(all("key", [...scene.zone("hand"), ...scene.zone("table")]), [ace, king]);
  assert.notEqual(scene.zone("other")[0].key, hidden);
});
