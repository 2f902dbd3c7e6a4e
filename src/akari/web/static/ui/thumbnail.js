/** A small picture of a board, by which to know it in a list. */

import { BULB, DOT, gridOf, isWhite, OUTSIDE } from "../grid.js";
import { svg } from "./dom.js";

/** @type {[look: string, has: (symbol: string) => boolean, shape: string][]} */
const LAYERS = [
  ["white", isWhite, "h1v1h-1z"],
  ["wall", (symbol) => !isWhite(symbol) && symbol !== OUTSIDE, "h1v1h-1z"],
  ["bulb", (symbol) => symbol === BULB, "m.5 .08a.42 .42 0 1 0 .01 0z"],
  ["dot", (symbol) => symbol === DOT, "m.35 .35h.3v.3h-.3z"],
];

/** @param {string[]} rows */
export function thumbnail(rows) {
  const { width, height, cells } = gridOf(rows);
  const paths = LAYERS.map(([look, has, shape]) => {
    const shapes = Array.from(cells, (symbol, cell) =>
      has(symbol) ? `M${cell % width} ${Math.floor(cell / width)}${shape}` : "",
    );
    return svg("path", { class: look, d: shapes.join("") });
  });
  const viewBox = `0 0 ${width} ${height}`;
  return svg("svg", { class: "thumbnail", viewBox, "aria-hidden": "true" }, ...paths);
}
