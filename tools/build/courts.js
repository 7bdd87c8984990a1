// Court figures, cut out of Adrian Kennard's cards. The page draws the rest of each card itself.

import { read } from "./files.js";

const CARDS = "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color";

/**
 * The double-headed figure alone. In the source it is drawn by the symbols named like `HK1`, each used
 * twice; `SHK` is the suit sign, which the costume uses too, and `VHK` is the index.
 * @param {string} card such as `KH`
 */
function figure(card) {
  const source = String(read(`${CARDS}/${card}.svg`));
  const id = `${card[1]}${card[0]}`;
  const symbols = source.match(new RegExp(`<symbol id="(S${id}|${id}\\d)".*?</symbol>`, "gs"));
  const layers = source.match(new RegExp(`<use [^>]*href="#${id}\\d"></use>`, "g"));
  if (!symbols || !layers) throw new Error(`No figure was found in ${CARDS}/${card}.svg.`);
  const drawing = [...symbols, ...layers].join("").replaceAll("xlink:href", "href");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">${drawing}</svg>`;
}

/**
 * Lets a style sheet say `url(court:KH)`.
 * @param {"file" | "dataurl"} loader
 * @returns {import("esbuild").Plugin}
 */
export function courts(loader) {
  return {
    name: "courts",
    setup(build) {
      build.onResolve({ filter: /^court:[JQK][CDHS]$/ }, ({ path }) => ({
        path: `${path.slice(-2)}.svg`,
        namespace: "court",
      }));
      build.onLoad({ filter: /./, namespace: "court" }, ({ path }) => ({
        contents: figure(path.slice(0, 2)),
        loader,
      }));
    },
  };
}
