/**
 * @typedef {import("lit-html").TemplateResult} Template
 * @typedef {Template | string | number | null | undefined | symbol | object} Content Anything lit can render.
 *
 * @typedef {{parts: string[], query: URLSearchParams}} Route
 * @typedef {(host: HTMLElement, route: Route, leaving: AbortSignal) => void | Promise<void>} Screen
 * @typedef {{load: () => Screen | Promise<Screen>}} LazyScreen It gives the screen at once if it has it.
 */

export {};
