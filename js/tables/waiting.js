/** @type {(milliseconds: number) => Promise<void>} */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @type {(source: EventTarget, type: string) => Promise<Event>} */
export const next = (source, type) =>
  new Promise((resolve) => source.addEventListener(type, resolve, { once: true }));
