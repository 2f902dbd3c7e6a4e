/** What is drawn over the cells: the outline, clashes, marks, and the cells that are picked out. */

import { BULB, cellAt, DOT, edited, isWhite, OUTSIDE, placeOf, sameShape, WHITE } from "../grid.js";
import { svg } from "../ui/dom.js";
import { drawMarks, inked } from "./legend.js";
import { brackets, corner, drawGhosts, drawLinks, drawLocks, drawWaves, edgeOf } from "./shapes.js";

/** @import { Changes, Grid, Place } from "../grid.js" */
/** @import { Violation } from "../rules.js" */
/** @import { Mark } from "./legend.js" */
/**
 * @typedef {object} Decor
 * @property {Mark[]} [marks]
 * @property {Place[]} [ghosts] Faint bulbs.
 * @property {Place[]} [locked] Cells with a padlock.
 * @property {import("./shapes.js").Waves} [waves] Cells coloured by when they fall.
 */

/** A move is drawn unlit, or its light would hide the very darkness that proves it. @param {Mark} mark */
const isMove = ({ role, unlit }) => !!unlit || role === "conclusion" || role === "choice";

/** @param {Grid} grid @param {Mark[]} marks */
const withPuts = (grid, marks) =>
  edited(
    grid,
    marks.flatMap(({ cells, puts }) =>
      puts
        ? cells.map((place) => /** @type {[number, string]} */ ([cellAt(grid, place), puts]))
        : [],
    ),
  );

/** The position that some marks show, and as much of it as rests on no supposition. @param {Grid} grid @param {Mark[]} marks */
export function positionOf(grid, marks) {
  const put = marks.filter((mark) => !isMove(mark));
  const sure = put.filter(({ role }) => role !== "supposed" && role !== "forced");
  return { shown: withPuts(grid, put), sure: withPuts(grid, sure) };
}

/**
 * What a tap means on the cells of these marks: the move that they show, or taking a wrong mark off.
 * @param {Grid} grid @param {Mark[]} marks @param {string[]} roles @returns {Changes}
 */
export function movesShown(grid, marks, roles) {
  const moves = marks
    .filter(({ role }) => roles.includes(role))
    .flatMap(({ role, cells, puts }) => {
      const symbol = role === "mistake" ? WHITE : puts === WHITE ? "" : puts;
      return symbol
        ? cells.map((place) => /** @type {const} */ ([cellAt(grid, place), symbol]))
        : [];
    });
  return new Map(moves.filter(([cell, symbol]) => grid.cells[cell] !== symbol));
}

/** @param {Grid} grid */
function outline(grid) {
  const { width, height, cells } = grid;
  if (!cells.includes(OUTSIDE)) return `M0 0h${width * 100}v${height * 100}H0z`;
  return edgeOf(
    [...cells].flatMap((symbol, cell) => (symbol === OUTSIDE ? [] : [placeOf(grid, cell)])),
  );
}

/** A line between each two bulbs that light each other. @param {Grid} grid @param {Violation[]} wrong */
function clashLines(grid, wrong) {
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

/** Whether two or more cells all see each other. @param {Grid} grid @param {Place[]} places */
function inOneSegment(grid, places) {
  if (places.length < 2) return false;
  const [row, column] = places[0];
  const across = places.every((place) => place[0] === row);
  if (!across && !places.every((place) => place[1] === column)) return false;
  const cells = places.map((place) => cellAt(grid, place));
  for (let cell = Math.min(...cells); cell < Math.max(...cells); cell += across ? 1 : grid.width) {
    if (!isWhite(grid.cells[cell])) return false;
  }
  return true;
}

export class Overlay {
  #outline = svg("path", { class: "outline" });
  #clashes = svg("path", { class: "clashes" });
  #decor = svg("g");
  #picked = svg("path", { class: "picked" });
  element = svg(
    "svg",
    { "aria-hidden": "true" },
    this.#outline,
    this.#clashes,
    this.#decor,
    this.#picked,
  );
  /** @type {Grid} */
  #grid = { width: 0, height: 0, cells: "" };

  /** @param {Grid} grid @param {Violation[]} wrong */
  follow(grid, wrong) {
    if (!sameShape(grid, this.#grid)) {
      this.element.setAttribute("viewBox", `0 0 ${grid.width * 100} ${grid.height * 100}`);
      this.#outline.setAttribute("d", outline(grid));
    }
    this.#grid = grid;
    const clashes = clashLines(grid, wrong);
    if (clashes !== this.#clashes.getAttribute("d")) this.#clashes.setAttribute("d", clashes);
  }

  /** @param {Decor} decor */
  decorate({ marks = [], ghosts = [], locked = [], waves }) {
    const grid = this.#grid;
    /** @param {Mark} mark @param {string} symbol */
    const missing = ({ cells, puts }, symbol) =>
      puts === symbol ? cells.filter((place) => grid.cells[cellAt(grid, place)] !== symbol) : [];
    /** Until the path has followed an edit, it must not hide a new wall. @param {Place[]} places */
    const stillWhite = (places) => places.filter((at) => isWhite(grid.cells[cellAt(grid, at)]));
    const parts = [
      ...(waves ? [drawWaves({ ...waves, cells: waves.cells.map(stillWhite) })] : []),
      ...(locked.length ? [drawLocks(locked)] : []),
      ...(ghosts.length ? [inked(drawGhosts(ghosts, []), "conclusion")] : []),
      ...marks
        .filter(isMove)
        .map((mark) => inked(drawGhosts(missing(mark, BULB), missing(mark, DOT)), mark.role)),
      ...marks
        .filter(({ role, cells }) => role === "group" && inOneSegment(grid, cells))
        .map(({ role, cells, label }) => inked(drawLinks(cells), role, label)),
      ...(marks.length ? [drawMarks(marks)] : []),
    ];
    if (parts.length || this.#decor.firstChild) this.#decor.replaceChildren(...parts);
  }

  /** @param {Place[]} places */
  pickOut(places) {
    this.#picked.setAttribute("d", brackets(places));
  }
}
