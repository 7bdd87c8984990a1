/** What modules expect of a page as they load. Import this before them. */
globalThis.PAGE_DATA ??= { settings: {} };
globalThis.matchMedia ??= () => Object.assign(new EventTarget(), { matches: false });
globalThis.addEventListener ??= () => {};
