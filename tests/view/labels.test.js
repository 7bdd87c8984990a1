import assert from "node:assert/strict";
import { test } from "node:test";
import "./window.js";
import { initials, shortLabels } from "../../js/words/labels.js";

/** What may be cut is in brackets. */
const labels = (...names) => shortLabels(names).map(([start, middle, end]) => `${start}[${middle}]${end}`);

test("names that differ from the start may be cut anywhere", () => {
  assert.deepEqual(labels("You", "Uncle Muhamed"), ["[You]", "[Uncle Muhamed]"]);
});

test("a title that two people share is dropped, unless the rest is somebody else's name", () => {
  assert.deepEqual(labels("Uncle Muhamed", "Uncle Mustafa"), ["Muh[amed]", "Mus[tafa]"]);
  assert.deepEqual(labels("Aunt Eva", "Aunt Mira", "Eva"), ["[Aunt Eva]", "[Mira]", "[Eva]"]);
});

test("names that open alike keep the signs at which they part", () => {
  assert.deepEqual(labels("Player 1", "Player 2"), ["P[layer ]1", "P[layer ]2"]);
  assert.deepEqual(labels("Aleksandra", "Aleksandar"), ["A[leksand]ra", "A[leksand]ar"]);
  assert.deepEqual(labels("Ana", "Ana K."), ["A[na]", "A[na] K."]);
  assert.deepEqual(labels("Christopher Lee", "Christina"), ["C[hrist]op…", "C[hrist]ina"]);
});

test("no two people's tokens are alike", () => {
  for (const [names, marks] of [
    ["Ana,Bo", "A B"],
    ["Ana,amir,Bo", "An Am B"],
    ["Uncle Muhamed,Uncle Mustafa", "Mh Ms"],
    ["Ana,Ana K.", "A AK"],
    ["Player 1,Player 2", "1 2"],
    ["Mara,Marko,Mira,Mirko", "Ma Mk M Mo"],
    ["Ana,Ana", "A A2"],
  ])
    assert.equal(initials(shortLabels(names.split(","))).join(" "), marks);
  assert.deepEqual(initials([null, ["", "Robin", ""]]), ["", "R"]);
});
