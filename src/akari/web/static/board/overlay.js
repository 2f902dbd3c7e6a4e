/** What is drawn over the cells: the outline, and highlights given as data. */

import { OUTSIDE, placeOf } from "../grid.js";
import { svg } from "../ui/dom.js";
import { GLASS, SOCKET } from "./tiles.js";

/** @import { Grid, Place } from "../grid.js" */
/** @import { Violation } from "../rules.js" */
/**
 * @typedef {object} Highlight
 * @property {"area" | "group" | keyof typeof SHAPES} kind
 * @property {Place[]} places
 * @property {string} [label] A badge on each place.
 */

// Each kind has a shape of its own, so that nothing is told by colour alone.
const SHAPES = {
  premise: "m50 9a41 41 0 1 0 .01 0z",
  conclusion: "m17 7h66q10 0 10 10v66q0 10-10 10h-66q-10 0-10-10v-66q0-10 10-10z",
  supposed: "m7 7h86v86h-86z",
  broken: "m31 4h38l27 27v38l-27 27h-38l-27-27v-38z",
  undetermined: "m37 39a13 13 0 1 1 20 11q-7 4-7 11m0 13v.1",
  spare: "m4 4h28l-28 28z",
  dot: "m50 40a10 10 0 1 0 .01 0z",
  bulb: "",
  forced: "",
};

/** @param {Place} place */
const corner = ([row, column]) => `${column * 100} ${row * 100}`;

/**
 * The edge of a set of cells.
 * @param {Iterable<Place>} places
 * @param {(row: number, column: number) => boolean} has
 */
function edgeOf(places, has) {
  let path = "";
  for (const [row, column] of places) {
    if (!has(row - 1, column)) path += `M${corner([row, column])}h100`;
    if (!has(row + 1, column)) path += `M${corner([row + 1, column])}h100`;
    if (!has(row, column - 1)) path += `M${corner([row, column])}v100`;
    if (!has(row, column + 1)) path += `M${corner([row, column + 1])}v100`;
  }
  return path;
}

/** @param {Grid} grid */
export function outline(grid) {
  const { width, height, cells } = grid;
  if (!cells.includes(OUTSIDE)) return `M0 0h${width * 100}v${height * 100}H0z`;
  /** @param {number} row @param {number} column */
  const has = (row, column) =>
    column >= 0 && column < width && (cells[row * width + column] ?? OUTSIDE) !== OUTSIDE;
  const places = Array.from(cells, (_, cell) => placeOf(grid, cell));
  return edgeOf(
    places.filter((place) => has(...place)),
    has,
  );
}

/** A line between each two bulbs that light each other. @param {Grid} grid @param {Violation[]} wrong */
export function clashLines(grid, wrong) {
  const line = (/** @type {Violation} */ { cells }) => {
    const [[row, column], [lastRow, lastColumn]] = cells.map((cell) => placeOf(grid, cell));
    return row === lastRow
      ? `M${corner([row, column])}m84 50h${(lastColumn - column) * 100 - 68}`
      : `M${corner([row, column])}m50 92v${(lastRow - row) * 100 - 84}`;
  };
  return wrong
    .filter(({ code }) => code === "clash")
    .map(line)
    .join("");
}

/** @param {Highlight} highlight */
function drawShapes({ kind, places }) {
  /** @param {string} shape */
  const onEach = (shape) => places.map((place) => `M${corner(place)}${shape}`).join("");
  const group = svg("g", { class: `highlight ${kind}` });
  if (kind === "area" || kind === "group") {
    const members = new Set(places.map(String));
    const edge = edgeOf(places, (...place) => members.has(String(place)));
    group.append(
      svg("path", { class: "wash", d: onEach("h100v100h-100z") }),
      svg("path", { d: edge }),
    );
  } else if (kind === "bulb") {
    for (const place of places) {
      group.append(svg("path", { d: GLASS + SOCKET, transform: `translate(${corner(place)})` }));
    }
  } else {
    const d = onEach(SHAPES[kind]);
    group.append(svg("path", { class: "casing", d }), svg("path", { d }));
  }
  return group;
}

/** @param {Highlight} highlight */
const drawBadges = ({ places, label }) =>
  (label ? places : []).map(([row, column]) => {
    const [x, y] = [column * 100 + 81, row * 100 + 19];
    return svg(
      "g",
      { class: "badge" },
      svg("circle", { cx: x, cy: y, r: 18 }),
      svg("text", { x, y }, label),
    );
  });

/** Badges come last, so that no shape covers them. @param {Highlight[]} highlights */
export const drawHighlights = (highlights) => [
  ...highlights.map(drawShapes),
  ...highlights.flatMap(drawBadges),
];
