import assert from "node:assert/strict";
import { test } from "node:test";
import "./window.js";
import { shortLabels } from "../../js/words/labels.js";

const labels = (...names) => shortLabels(names).map(({ start, end }) => (end ? `${start}|${end}` : start));

test("names that differ from the start are left whole", () => {
  assert.deepEqual(labels("You", "Uncle Muhamed", "Robin", "Rose"), [
    "You",
    "Uncle Muhamed",
    "Robin",
    "Rose",
  ]);
});

test("a title that two people share is dropped", () => {
  assert.deepEqual(labels("Uncle Muhamed", "Uncle Mustafa", "Aunt Ana"), ["Muhamed", "Mustafa", "Aunt Ana"]);
});

test("a title stays if the rest is somebody else's name", () => {
  assert.deepEqual(labels("Aunt Ana", "Aunt Mira", "Ana"), ["Aunt Ana", "Mira", "Ana"]);
});

test("names that open alike keep the signs at which they part", () => {
  assert.deepEqual(labels("Player 1", "Player 2"), ["Player |1", "Player |2"]);
  assert.deepEqual(labels("Aleksandra", "Aleksandar"), ["Aleksand|ra", "Aleksand|ar"]);
  assert.deepEqual(labels("Ana", "Ana K."), ["Ana", "Ana| K."]);
  assert.deepEqual(labels("Christopher Lee", "Christina"), ["Christ|oph…", "Christ|ina"]);
});
