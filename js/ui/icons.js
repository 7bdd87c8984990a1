import { html } from "lit-html";

/** Strokes on a 24-unit square. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 6h16M4 12h16M4 18h16",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  hint: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0112 0c0 3.5-3 4.5-3 6.5z",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  settings: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8zM4.5 20c1-7 14-7 15 0",
  people:
    "M9 12a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 19c1-6 12-6 13 0M16 5.5a3.2 3.2 0 010 6M18 15c2 .5 3.2 2 3.5 4",
  bot: "M7 8h10a2 2 0 012 2v7a2 2 0 01-2 2H7a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4M9.5 12v1M14.5 12v1M10 16h4M2 12v3M22 12v3",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  cards: "M9 4h9a1 1 0 011 1v12a1 1 0 01-1 1H9a1 1 0 01-1-1V5a1 1 0 011-1zM5 8v11a2 2 0 002 2h8",
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  skip: "M5 6l7 6-7 6zM13 6l7 6-7 6z",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 4 1.5 5 3.3 5.5M17 6h3c0 4-1.5 5-3.3 5.5M12 15v5M8 20h8",
  share: "M12 15V4M8 7.5L12 4l4 3.5M5 12v7a1 1 0 001 1h12a1 1 0 001-1v-7",
  calendar: "M5 6h14v14H5zM5 11h14M9 3.5v4M15 3.5v4",
  down: "M6 5l6 6 6-6M6 13l6 6 6-6",
  talk: "M4 5h16v11h-9l-4 4v-4H4z",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  bell: "M5 17h14l-2-3V9A5 5 0 007 9v5zM10 20.5h4",
  call: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  sheet: "M5 3h14v18H5zM5 8h14M12 8v13M8 12h1M15 12h1M8 16h1M15 16h1",
  book: "M12 6C10 4 6 4 3 5v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  keys: "M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 2",
  check: "M5 12.5l4.5 4.5L19 7",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} onClick
 */
export const iconButton = (name, label, onClick) =>
  html`<button type="button" class="icon-button" aria-label=${label} title=${label} @click=${onClick}>${icon(name)}</button>`;
