/** Draws the shapes that the legend names. Lengths are hundredths of a cell. */

import { svg } from "../ui/dom.js";
import { GLASS, SOCKET } from "./tiles.js";

/** @import { Place } from "../grid.js" */
/** @import { Mark } from "./legend.js" */
/**
 * @typedef {object} Waves
 * @property {Place[][]} cells The first few `of` so many sets of cells, each of which falls together.
 * @property {number} of
 * @property {{bulbs: Place[], dots: Place[]}} [placed] Shown in place of the waves' numbers.
 */

/** @type {Record<string, string | undefined>} */
const ON_EACH_CELL = {
  ring: "m50 9a41 41 0 1 0 .01 0z",
  square: "m17 7h66q10 0 10 10v66q0 10-10 10h-66q-10 0-10-10v-66q0-10 10-10z",
  "dashed-square": "m7 7h86v86h-86z",
  diamond: "m50 1l49 49l-49 49l-49-49z",
  octagon: "m31 4h38l27 27v38l-27 27h-38l-27-27v-38z",
  // Open in the middle, where the wrong mark is.
  cross: "m8 8l22 22m40 40l22 22m0-84l-22 22m-40 40l-22 22",
  question: "m37 39a13 13 0 1 1 20 11q-7 4-7 11m0 13v.1",
  corner: "m6 6h24l-24 24z",
};
const GHOST_DOT = "m50 39a11 11 0 1 0 .01 0z";
const PADLOCK = "m68 78h24v17h-24zm5 0v-6a7 7 0 0 1 14 0v6";
const BRACKETS = "m-6 24v-30h30m52 0h30v30m0 52v30h-30m-52 0h-30v-30";
/** An area's outline lies this far inside it, so that two areas that touch stay two. */
const INSET = 6;
/** More waves mean a board so large that its cells have no room for numbers. */
const MOST_NUMBERED = 99;
const BADGE_CENTRES = [
  [78, 22],
  [22, 22],
  [78, 78],
  [22, 78],
];
// biome-ignore format: a table
const SIDES = [[-1, 0], [0, 1], [1, 0], [0, -1]];

/** @param {Place} place */
export const corner = ([row, column]) => `${column * 100} ${row * 100}`;

/** @param {Place[]} places @param {string} path */
const onEach = (places, path) => places.map((place) => `M${corner(place)}${path}`).join("");

/** The edge of a set of cells, as a path. @param {Place[]} places */
export function edgeOf(places, inset = 0) {
  const members = new Set(places.map(String));
  let path = "";
  for (const [row, column] of places) {
    /** @param {number} down @param {number} right */
    const has = (down, right) => members.has(`${row + down},${column + right}`);
    for (const [down, right] of SIDES.filter(([down, right]) => !has(down, right))) {
      // Each end of this side stops short at an outer corner, and runs on at an inner one.
      const [from, to] = [-1, 1].map((way) => {
        const [rows, columns] = [way * Math.abs(right), way * Math.abs(down)];
        const reach =
          50 + inset * (has(rows, columns) ? Number(has(rows + down, columns + right)) : -1);
        const x = column * 100 + 50 + right * (50 - inset) + columns * reach;
        return `${x} ${row * 100 + 50 + down * (50 - inset) + rows * reach}`;
      });
      path += `M${from}L${to}`;
    }
  }
  return path;
}

/** @param {string} shape As the legend names it. @param {Mark} mark */
export function drawShape(shape, { role, cells }) {
  const isArea = shape.endsWith("area");
  const each = ON_EACH_CELL[shape];
  const d = isArea ? edgeOf(cells, INSET) : each && onEach(cells, each);
  return svg(
    "g",
    { class: `mark ${shape}`, "data-role": role },
    isArea && svg("path", { class: "wash", d: onEach(cells, "h100v100h-100z") }),
    !!d && svg("path", { class: "casing", d }),
    !!d && svg("path", { d }),
  );
}

/** A cell's badges take a corner each. @param {Mark[]} marks */
export function drawBadges(marks) {
  /** @type {Map<string, number>} */
  const borne = new Map();
  return marks.flatMap(({ role, cells, label = "" }) =>
    (label ? cells : []).map((place) => {
      const count = borne.get(`${place}`) ?? 0;
      borne.set(`${place}`, count + 1);
      const [x, y] = BADGE_CENTRES[count % BADGE_CENTRES.length];
      const badge = svg(
        "g",
        { class: "badge", transform: `translate(${corner(place)})` },
        svg("circle", { cx: x, cy: y, r: 24 }),
        svg("text", { x, y, "font-size": label.length > 1 ? 29 : 37 }, label),
      );
      return { badge, role, label };
    }),
  );
}

/** Bulbs and dots that are not on the board yet. @param {Place[]} bulbs @param {Place[]} dots */
export const drawGhosts = (bulbs, dots) =>
  svg(
    "g",
    { class: "ghosts" },
    svg("path", { class: "dots", d: onEach(dots, GHOST_DOT) }),
    ...bulbs.map((place) =>
      svg("path", { d: GLASS + SOCKET, transform: `translate(${corner(place)})` }),
    ),
  );

/** A thread through the badges of cells in a line, so that the eye finds them all. @param {Place[]} places */
export const drawLinks = (places) =>
  svg("path", {
    class: "links",
    d: `M${places.map(corner).join("L")}`,
    transform: `translate(${BADGE_CENTRES[0]})`,
  });

/** @param {Place[]} places */
export const drawLocks = (places) => svg("path", { class: "locks", d: onEach(places, PADLOCK) });

/** From pale yellow to deep blue, so that lightness alone tells the order. @param {number} share */
export const waveColour = (share) => `oklch(${95 - 33 * share}% 0.12 ${100 + 175 * share})`;

/** @param {Waves} waves */
export const drawWaves = ({ cells, of, placed }) =>
  svg(
    "g",
    { class: "waves" },
    ...cells.flatMap((places, index) => [
      svg("path", {
        d: onEach(places, "m2 2h98v98h-98z"),
        fill: waveColour(index / Math.max(of - 1, 1)),
      }),
      ...(!placed && of <= MOST_NUMBERED ? places : []).map(([row, column]) =>
        svg("text", { x: column * 100 + 50, y: row * 100 + 50 }, `${index + 1}`),
      ),
    ]),
    placed && drawGhosts(placed.bulbs, placed.dots),
  );

/** Corner brackets, which no role uses. @param {Place[]} places */
export const brackets = (places) => onEach(places, BRACKETS);
