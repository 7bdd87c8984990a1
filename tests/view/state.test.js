import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Scene } from "../../js/board/scene.js";
import { boardModel, frozen, readOnly } from "../../js/board/state.js";
import { spoken } from "../../js/words/catalogue.js";

const SHOWN = {
  view: {
    sides: [
      [0, 2],
      [1, 3],
    ],
    hand: ["AS"],
  },
};

function modelOf(names) {
  const scene = new Scene();
  scene.reconcile({ hand: ["AS"] });
  return boardModel({ info: {}, seats: names.map((name) => ({ name })) }, scene, {});
}
const stateOf = (names) => readOnly(Object.assign(modelOf(names), { shown: frozen(SHOWN) }));

test("a layout can change nothing", () => {
  const state = stateOf(["You", "Ana"]);
  assert.throws(() => state.view.hand.pop(), TypeError);
  assert.throws(() => state.scene.zone("hand").pop(), TypeError);
  assert.throws(() => Object.assign(state.seats[0], { name: "Bo" }), TypeError);
  assert.throws(() => Object.assign(state, { canAct: true }), TypeError);
  assert.equal(state.scene.apply, undefined);
});

test("it follows the model, and has no snapshot before the first", () => {
  const model = modelOf(["You", "Ana"]);
  const state = readOnly(model);
  assert.throws(() => state.snapshot, /nothing to show/);
  Object.assign(model, { shown: SHOWN, canAct: true });
  assert.deepEqual([state.isSet, state.canAct, state.view], [true, true, SHOWN.view]);
});

test("You comes first in a side's name", () => {
  const state = stateOf(["Ana", "Bo", "You", "Cy"]);
  assert.deepEqual([state.sideName(0), spoken(state.sideTag(1))], ["You & Ana", "Bo & Cy"]);
});

test("a sentence keeps a stop with its card, and a name as it was typed", () => {
  const message = {
    text: "{player} took {card}. Oh!",
    places: { player: { player: 1 }, card: { card: "TD" } },
  };
  const parts = stateOf(["You", "{card}"]).prose(message).map(String);
  assert.deepEqual(parts, ["{card}", " took ", "ten of diamonds.", " Oh!"]);
});
