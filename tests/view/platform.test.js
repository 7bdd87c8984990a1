import assert from "node:assert/strict";
import { test } from "node:test";

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const BROWSERS = {
  "iPhone Safari": [`${IPHONE} Version/18.5 Mobile/15E148 Safari/604.1`, true],
  "iPhone Chrome": [`${IPHONE} CriOS/137.0.7151.79 Mobile/15E148 Safari/604.1`, true],
  "iPhone Firefox": [`${IPHONE} FxiOS/139.0 Mobile/15E148 Safari/605.1.15`, true],
  "iPhone Edge": [`${IPHONE} EdgiOS/137.0.3296.65 Version/18.0 Mobile/15E148 Safari/604.1`, true],
  "Android Chrome": [
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/137.0.0.0 Mobile Safari/537.36",
    false,
  ],
};

for (const [name, [userAgent, expected]] of Object.entries(BROWSERS)) {
  test(`${name} is ${expected ? "" : "not "}Apple's WebKit`, async () => {
    Object.defineProperty(globalThis, "navigator", { value: { userAgent }, configurable: true });
    // The query has the module run afresh.
    const { isAppleWebKit } = await import(`../../js/engine/platform.js?${name}`);
    assert.equal(isAppleWebKit, expected);
  });
}
