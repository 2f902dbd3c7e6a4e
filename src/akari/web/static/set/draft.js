/** The grid being set: symmetry, resizing and undo. No DOM, no store. */

import { cellAt, gridOf, isClue, OUTSIDE, placeOf, rowsOf, WALL, WHITE } from "../grid.js";

/** @import { Changes, Grid, Place } from "../grid.js" */

/**
 * The images of a place, given the last row and column.
 * @type {Record<string, (row: number, column: number, bottom: number, right: number) => Place[]>}
 */
export const SYMMETRIES = {
  none: () => [],
  "half-turn": (row, column, bottom, right) => [[bottom - row, right - column]],
  "quarter-turn": (row, column, bottom, right) => [
    [bottom - row, right - column],
    [column, right - row],
    [bottom - column, row],
  ],
  mirror: (row, column, _, right) => [[row, right - column]],
  "four-way-mirror": (row, column, bottom, right) => [
    [row, right - column],
    [bottom - row, column],
    [bottom - row, right - column],
  ],
};

/** @param {Grid} grid @param {string} symmetry */
export const allows = (grid, symmetry) =>
  Object.hasOwn(SYMMETRIES, symmetry) &&
  (symmetry !== "quarter-turn" || grid.width === grid.height);

/**
 * Put a symbol on some cells, and keep the pattern of walls symmetric. Numbers are not copied.
 * @param {Grid} grid @param {number[]} cells @param {string} symbol @param {string} symmetry
 * @returns {Changes}
 */
export function painted(grid, cells, symbol, symmetry) {
  const solid = symbol !== WHITE && symbol !== OUTSIDE;
  const images = cells
    .flatMap((cell) =>
      SYMMETRIES[symmetry](...placeOf(grid, cell), grid.height - 1, grid.width - 1),
    )
    .map((place) => cellAt(grid, place))
    .filter((cell) => !(solid && isClue(grid.cells[cell])));
  const changes = new Map(images.map((cell) => [cell, solid ? WALL : symbol]));
  for (const cell of cells) changes.set(cell, symbol);
  return changes;
}

/** Rows and columns come and go at the bottom and the right. @param {Grid} grid @param {number} width @param {number} height */
export function resized(grid, width, height) {
  const rows = rowsOf(grid);
  return gridOf(
    Array.from({ length: height }, (_, row) =>
      (rows[row] ?? "").padEnd(width, WHITE).slice(0, width),
    ),
  );
}

/** @param {number} width @param {number} height @returns {Grid} */
export const blank = (width, height) => ({ width, height, cells: WHITE.repeat(width * height) });

const LONGEST_HISTORY = 1000;

/** @typedef {{title: string, author: string}} Credits */

/** The edits of one puzzle share its credits, so undo changes them only on passing an Open. */
export class History {
  #versions;
  #index = 0;

  /** @param {Grid} grid @param {Credits} credits */
  constructor(grid, credits) {
    this.#versions = [{ grid, credits }];
  }

  get grid() {
    return this.#versions[this.#index].grid;
  }

  get credits() {
    return this.#versions[this.#index].credits;
  }

  /** @param {Grid} grid */
  push(grid, credits = this.credits) {
    const same = grid.width === this.grid.width && grid.cells === this.grid.cells;
    if (same && credits === this.credits) return;
    const kept = this.#versions.slice(0, this.#index + 1);
    this.#versions = [...kept, { grid, credits }].slice(-LONGEST_HISTORY);
    this.#index = this.#versions.length - 1;
  }

  /** @param {-1 | 1} direction */
  can(direction) {
    return this.#index + direction in this.#versions;
  }

  /** Undo or redo. @param {-1 | 1} direction */
  step(direction) {
    if (this.can(direction)) this.#index += direction;
  }
}
