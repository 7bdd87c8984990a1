import assert from "node:assert/strict";
import { test } from "node:test";
import { readAddress } from "../../js/ui/links.js";

const MARKS = [".", ").", "!", ",", ">", "”", "…", "。", "\u200b"];
const TRACKING = ["&utm_medium=mail", "?fbclid=a_b-c", "&gclid=1.", "?utm_source=chat"];

function read(hash) {
  const { parts, query } = readAddress(new URL(hash, "https://a.example").hash);
  return [parts, String(query)];
}

for (const hash of ["#/zandari?players=2&seed=picnic", "#/watch/eJw_a-b", "#/daily/zandari/2026-03-05"]) {
  test(`what a sentence or an app adds to ${hash} changes nothing`, () => {
    for (const ending of [...MARKS, ...TRACKING]) assert.deepEqual(read(hash + ending), read(hash), ending);
  });
}
