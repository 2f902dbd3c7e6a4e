/** Light and broken rules, for instant feedback. It mirrors rules.py, and deduces nothing. */

import { BULB, DOT, isClue, isWhite, neighbours, WHITE } from "./grid.js";

/** @import { Grid } from "./grid.js" */
/**
 * @typedef {"clash" | "clue-over" | "clue-starved" | "no-source" | "clue-unfinished" | "dark"} Code
 * @typedef {{code: Code, cells: number[]}} Violation
 * @typedef {object} Check
 * @property {Uint8Array} light For each cell, the beams that reach it: ACROSS, DOWN or both.
 * @property {Violation[]} wrong What only taking a mark back can mend.
 * @property {Violation[]} unfinished
 * @property {number[]} met The clues that have exactly their bulbs.
 * @property {boolean} solved
 */

export const ACROSS = 1;
export const DOWN = 2;

/**
 * Visit every segment: those in rows, then those in columns.
 * @param {Grid} grid
 * @param {(first: number, end: number, stride: number, beam: number) => void} visit
 */
function eachSegment({ width, height, cells }, visit) {
  /** @param {number} start @param {number} count @param {number} stride @param {number} beam */
  const scan = (start, count, stride, beam) => {
    const stop = start + count * stride;
    let first = start;
    for (let cell = start; cell <= stop; cell += stride) {
      if (cell < stop && isWhite(cells[cell])) continue;
      if (cell > first) visit(first, cell, stride, beam);
      first = cell + stride;
    }
  };
  for (let row = 0; row < height; row++) scan(row * width, width, 1, ACROSS);
  for (let column = 0; column < width; column++) scan(column, height, width, DOWN);
}

/**
 * The beams that would shine from some cells.
 * @param {Grid} grid
 * @param {(cell: number) => boolean} shines
 * @param {(one: number, other: number) => void} [facing] Told of each two that see each other.
 */
function beams(grid, shines, facing) {
  const light = new Uint8Array(grid.cells.length);
  eachSegment(grid, (first, end, stride, beam) => {
    let last = -1;
    for (let cell = first; cell < end; cell += stride) {
      if (!shines(cell)) continue;
      if (last >= 0) facing?.(last, cell);
      last = cell;
    }
    if (last >= 0) for (let cell = first; cell < end; cell += stride) light[cell] |= beam;
  });
  return light;
}

/** A move is judged when it is pressed, when it is played and when it is drawn. @type {[Grid, Check] | null} */
let latest = null;

/** How a grid stands against the rules. Any valid lighting is solved. @param {Grid} grid */
export function check(grid) {
  if (latest?.[0].cells !== grid.cells || latest[0].width !== grid.width)
    latest = [grid, judge(grid)];
  return latest[1];
}

/** @param {Grid} grid @returns {Check} */
function judge(grid) {
  const { cells } = grid;
  /** @type {Violation[]} */
  const wrong = [];
  /** @type {Violation[]} */
  const unfinished = [];
  const met = [];
  const dark = [];
  /** @param {number} cell */
  const isBulb = (cell) => cells[cell] === BULB;
  const light = beams(grid, isBulb, (...pair) => wrong.push({ code: "clash", cells: pair }));
  /** @param {number} cell */
  const isFree = (cell) => cells[cell] === WHITE && !light[cell];
  const inReach = beams(grid, isFree);

  for (let cell = 0; cell < cells.length; cell++) {
    if (isClue(cells[cell])) {
      const beside = neighbours(grid, cell);
      const bulbs = beside.filter(isBulb);
      const missing = Number(cells[cell]) - bulbs.length;
      if (missing === 0) met.push(cell);
      else if (missing < 0) wrong.push({ code: "clue-over", cells: [cell, ...bulbs] });
      else if (missing > beside.filter(isFree).length) {
        wrong.push({ code: "clue-starved", cells: [cell] });
      } else unfinished.push({ code: "clue-unfinished", cells: [cell] });
    } else if (!light[cell]) {
      if (inReach[cell]) dark.push(cell);
      else if (cells[cell] === DOT) wrong.push({ code: "no-source", cells: [cell] });
    }
  }
  if (dark.length) unfinished.push({ code: "dark", cells: dark });
  return { light, wrong, unfinished, met, solved: !wrong.length && !unfinished.length };
}
