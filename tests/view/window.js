/** The little of a browser that the page's modules touch as they load. Import it before them. */

// lit must not find this document, and makes do without one.
import "lit-html";

Object.assign(globalThis, {
  PAGE_DATA: {
    settings: [{ key: "pace", value: "normal", choices: [["slow"], ["normal"], ["fast"], ["instant"]] }],
  },
  matchMedia: () => new EventTarget(),
  addEventListener() {},
  document: {
    documentElement: { dataset: {} },
    hidden: false,
    body: { append() {} },
    createElement: () => ({ setAttribute() {}, replaceChildren() {} }),
  },
});
