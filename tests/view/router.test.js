import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { address, readAddress } from "../../js/ui/links.js";
import { refresh, startRouter } from "../../js/ui/router.js";

function read(hash) {
  const { parts, query } = readAddress(hash);
  return [parts, Object.fromEntries(query)];
}

for (const hash of [
  "#/zandari?players=2&seed=picnic",
  "#/zandari/?players=2&amp;seed=picnic).",
  "#/zandari?utm_source=mail&players=2&seed=picnic&fbclid=x",
  "#/zandari?players=2&seed=picnic%E2%80%9D",
]) {
  test(`${hash} is read as it was meant`, () => {
    assert.deepEqual(read(hash), [["zandari"], { players: "2", seed: "picnic" }]);
  });
}

test("a value keeps its own last mark", () => {
  for (const seed of ["hello!", "a,b.", "“q”", "a&b=c"])
    assert.deepEqual(read(`${address("zandari", { seed })}.`), [["zandari"], { seed }]);
});

/** Starts the router in a made-up window. */
function browse(href) {
  const [events, navigation, location] = [new EventTarget(), new EventTarget(), new URL(href)];
  const seen = { screens: [], dialogs: [], focused: 0, location };
  Object.assign(document, {
    createElement: () => ({ querySelector: () => ({ focus: () => seen.focused++ }) }),
    querySelectorAll: () => seen.dialogs,
  });
  Object.assign(globalThis, {
    location,
    window: { navigation: Object.assign(navigation, { currentEntry: { index: 3 } }) },
    history: { replaceState: (_state, _title, href) => Object.assign(location, { href }) },
    addEventListener: events.addEventListener.bind(events),
    scrollTo() {},
  });
  startRouter(
    { replaceChildren() {} },
    () =>
      (_, { parts }, leaving) =>
        seen.screens.push({ parts, leaving }),
  );
  return Object.assign(seen, {
    go(hash) {
      location.hash = hash;
      events.dispatchEvent(new Event("hashchange"));
    },
    /** Whether it was let through. */
    traverse: (index) =>
      navigation.dispatchEvent(
        Object.assign(new Event("navigate", { cancelable: true }), {
          navigationType: "traverse",
          destination: { index },
        }),
      ),
    openDialog() {
      const dialog = { open: true, close: () => Object.assign(dialog, { open: false }) };
      seen.dialogs.push(dialog);
    },
  });
}

test("a new screen ends the last, closes its dialogs and takes the focus", () => {
  const page = browse("https://example.test/cards/#/stats");
  assert.equal(page.focused, 0);
  page.openDialog();
  page.go("#/game/abc");
  assert.deepEqual([page.dialogs[0].open, page.focused], [false, 1]);
  refresh();
  assert.deepEqual(
    page.screens.map(({ parts, leaving }) => [parts.join("/"), leaving.aborted]),
    [
      ["stats", true],
      ["game/abc", true],
      ["game/abc", false],
    ],
  );
});

test("the page's own query is dropped", () => {
  assert.equal(
    browse("https://example.test/cards/?fbclid=x#/stats").location.href,
    "https://example.test/cards/#/stats",
  );
});

test("Back closes the dialogs one by one before it leaves", () => {
  const page = browse("https://example.test/");
  page.openDialog();
  page.openDialog();
  assert.equal(page.traverse(4), true, "Forward is not held up.");
  assert.equal(page.traverse(2), false);
  assert.deepEqual(
    page.dialogs.map(({ open }) => open),
    [true, false],
  );
  assert.deepEqual([page.traverse(2), page.traverse(2)], [false, true]);
});
