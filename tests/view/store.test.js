import "./local-storage.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Claim } from "../../js/store/claim.js";
import * as saves from "../../js/store/saves.js";
import { saves as shelf } from "../../js/store/saves.js";
import { keepSettings } from "../../js/store/settings.js";
import * as storage from "../../js/store/storage.js";
import { changeSettings, settings } from "../../js/ui/settings.js";
import { held, leaveRoomFor, limits, writeInAnotherTab } from "./local-storage.js";

const saveOf = (moves, meta = {}) => ({
  game: "zandari",
  moves,
  meta: { id: "a", updated: "2026", ...meta },
});
const LISTING = { id: "a", game: "zandari", updated: "2026", is_finished: false, sides: [] };

beforeEach(() => {
  Object.assign(limits, { room: Infinity, isBlocked: false });
  for (const key of storage.keysStarting("")) storage.remove(key);
  storage.isNearlyFull();
  globalThis.BUILD = "this";
});

function keepListed(save = saveOf([])) {
  saves.writeSave(save);
  shelf.writeListing(LISTING);
  shelf.writeView("a", { log: [] });
}

test("a save is read only once the engine has listed it as sound", () => {
  saves.writeSave(saveOf([]));
  assert.equal(saves.readSave("a"), undefined);
  shelf.writeListing(LISTING);
  assert.deepEqual([saves.readSave("a"), saves.allListings()], [saveOf([]), [LISTING]]);
  shelf.writeListing({ id: "a", flaw: "damaged" });
  assert.deepEqual(
    [saves.readSave("a"), saves.allListings(), saves.allUnreadable().length],
    [undefined, [], 1],
  );
});

for (const [change, make] of Object.entries({
  "the build": () => (globalThis.BUILD = "next"),
  "the save": () => saves.writeSave(saveOf([1])),
  "their own text": () => {
    for (const key of ["view.a", `${shelf.prefixes.listings}a`])
      storage.writeText(key, storage.readText(key).replace("[]", "null"));
  },
})) {
  test(`a listing and a view are ignored once ${change} has changed`, () => {
    keepListed();
    assert.deepEqual([shelf.listing("a"), shelf.view("a")], [LISTING, { log: [] }]);
    make();
    assert.deepEqual([shelf.listing("a"), shelf.view("a")], [undefined, undefined]);
  });
}

test("a view that a release stored, with its English, is ignored", () => {
  keepListed();
  storage.writeJson("view.a", { build: BUILD, version: 1, check: "1x", snapshot: { log: ["{p0} dealt."] } });
  assert.equal(shelf.view("a"), undefined);
});

test("a save that the engine has not seen is listed by its game and date, whatever else it holds", () => {
  saves.writeSave(saveOf([], { summary: { winners: [0] }, seats: 5 }));
  storage.writeJson("save.b", { game: "zandari", meta: { updated: {}, summary: 7 } });
  for (const [id, text] of Object.entries({ c: "null", d: "{", e: '{"game": "whist"}' }))
    storage.writeText(`save.${id}`, text);
  const listed = saves.allListings().map(({ id, updated, is_finished }) => [id, updated, is_finished]);
  assert.deepEqual(listed, [
    ["a", "2026", true],
    ["b", "", false],
  ]);
});

test("when room runs out views go first, and what waits is written as soon as it fits", () => {
  storage.writeText("old", "x".repeat(500));
  keepListed();
  leaveRoomFor(0);
  saves.writeSave(saveOf([1]));
  assert.deepEqual([storage.storageTrouble(), held["cardtable.view.a"]], [null, undefined]);
  const long = saveOf(["x".repeat(400)]);
  keepListed(long);
  assert.deepEqual([storage.storageTrouble(), saves.hasUnsavedGames()], ["full", true]);
  assert.deepEqual(saves.readSave("a"), long);
  storage.remove("old");
  assert.deepEqual([storage.storageTrouble(), JSON.parse(held["cardtable.save.a"])], [null, long]);
});

test("a listing keeps its length whatever its save's text is", () => {
  const lengths = Array.from({ length: 20 }, (_, version) => {
    shelf.write("a", { version });
    shelf.writeListing(LISTING);
    return storage.readText(`${shelf.prefixes.listings}a`).length;
  });
  assert.equal(new Set(lengths).size, 1);
});

test("a listing that does not fit serves this tab, and is no trouble", () => {
  saves.writeSave(saveOf([]));
  leaveRoomFor(0);
  shelf.writeListing(LISTING);
  assert.deepEqual([saves.allListings(), storage.storageTrouble()], [[LISTING], null]);
});

test("what is safe in a file does not wait for room, but is held if storage is blocked", () => {
  leaveRoomFor(0);
  assert.deepEqual([storage.writeIfFits("a", "1"), storage.readText("a")], [false, null]);
  limits.isBlocked = true;
  storage.writeIfFits("a", "1");
  assert.deepEqual([storage.storageTrouble(), storage.unsavedKeys()], ["blocked", ["a"]]);
});

test("moves that did not fit are set aside when another tab plays on", () => {
  leaveRoomFor(0);
  saves.writeSave(saveOf(["ours"]));
  limits.room = Infinity;
  writeInAnotherTab("save.a", "theirs");
  assert.deepEqual(shelf.ids().map(shelf.text), ["theirs", JSON.stringify(saveOf(["ours"]))]);
});

test("a tab that slept through another's claim does not write", () => {
  const [losses, leaving] = [[], new AbortController()];
  const claim = new Claim("a", leaving.signal, (loss) => losses.push(loss));
  assert.ok(claim.write(saveOf([1])));
  held["cardtable.claim.a"] = '"another tab"';
  assert.deepEqual([claim.write(saveOf([1, 2])), losses], [false, ["displaced"]]);
  assert.deepEqual(storage.readJson("save.a"), saveOf([1]));
  leaving.abort();
});

test("a changed setting is written over what another tab has stored, and nothing else is", () => {
  keepSettings();
  held["cardtable.settings"] = '{"from_a_newer_version": 1}';
  changeSettings({ pace: "slow" });
  assert.deepEqual(storage.readJson("settings"), { from_a_newer_version: 1, pace: "slow" });
  writeInAnotherTab("settings", '{"pace": "fast"}');
  assert.equal(settings.pace, "fast");
});
