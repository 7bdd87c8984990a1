/** @import { Content } from "./types.js" */
import { html, nothing } from "lit-html";

/** @type {(heading: Content, cells: Content[], kind?: string) => Content} */
export const tableRow = (heading, cells, kind) =>
  html`<tr class=${kind ?? nothing}><th scope="row">${heading}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`;

/** @type {(corner: Content, sides: number[], name: (side: number) => Content) => Content} A column for each side, in its colour. */
export const sidesHead = (corner, sides, name) =>
  html`<thead><tr><th scope="col">${corner}</th>${sides.map((side) => html`<th scope="col" class="side-${side}">${name(side)}</th>`)}</tr></thead>`;
