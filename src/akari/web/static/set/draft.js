/** A draft while it is open: its grid, its locks and the edits that led to them. No DOM, no store. */

import { BULB, edited, gridOf, isWhite, puzzleOf, resized, rowsOf, WHITE } from "../grid.js";
import { editBetween, layerOf, travelled } from "../store/history.js";
import { allows } from "./symmetry.js";

/** @import { Grid } from "../grid.js" */
/** @import { DraftRecord } from "../store/records.js" */

/** In the grid of locks, a cell to keep as it is. A bulb there is a lock too, and a white cell is none. */
export const LOCKED = "#";
/** A browser gives a site about five million characters, so the oldest edits go beyond these. */
const MOST_EDITS = 1000;
const LONGEST_HISTORY = 400_000;

/** The credits and the symmetry are no part of the history, so that undo never touches them. */
export class Draft {
  /** @type {string[]} */
  #history = [];
  #played = 0;

  /** A history that does not fit the grid is dropped, and the grid is kept. @param {DraftRecord} record */
  constructor({ grid, locks, title, author, symmetry, history, played }) {
    this.grid = puzzleOf(gridOf(grid));
    this.locks = gridOf(locks);
    this.title = title;
    this.author = author;
    this.chosenSymmetry = symmetry;
    [this.#history, this.#played] = [history, played];
    if (!this.#after(0) || !this.#after(history.length)) [this.#history, this.#played] = [[], 0];
  }

  /** The symmetry that was chosen, where the size allows it. */
  get symmetry() {
    return allows(this.grid, this.chosenSymmetry) ? this.chosenSymmetry : "half-turn";
  }

  /** @param {Grid} grid @param {Grid} [locks] By default they stay where they are. */
  edit(grid, locks = resized(this.locks, grid.width, grid.height)) {
    const buried = [...locks.cells].flatMap((lock, cell) =>
      lock === BULB && !isWhite(grid.cells[cell]) ? [cell] : [],
    );
    const kept = edited(locks, new Map(buried.map((cell) => [cell, WHITE])));
    const edit = `${editBetween(this.grid, grid)}|${editBetween(this.locks, kept)}`;
    if (edit === "|") return;
    const history = [...this.#history.slice(0, this.#played), edit].slice(-MOST_EDITS);
    let length = history.reduce((sum, each) => sum + each.length, 0);
    while (length > LONGEST_HISTORY && history.length > 1) length -= `${history.shift()}`.length;
    [this.#history, this.#played] = [history, history.length];
    [this.grid, this.locks] = [grid, kept];
  }

  /** @param {-1 | 1} direction */
  can(direction) {
    return this.#played + Math.min(direction, 0) in this.#history;
  }

  /** Undo or redo. @param {-1 | 1} direction */
  step(direction) {
    const layers = this.#after(this.#played + direction);
    if (!layers) return;
    [this.grid, this.locks] = layers;
    this.#played += direction;
  }

  /** @returns {DraftRecord} */
  toRecord() {
    return {
      grid: rowsOf(this.grid),
      locks: rowsOf(this.locks),
      title: this.title,
      author: this.author,
      symmetry: this.chosenSymmetry,
      history: this.#history,
      played: this.#played,
    };
  }

  /** The grid and the locks after some of the edits. @param {number} played @returns {Grid[] | null} */
  #after(played) {
    const [grid, locks] = [this.grid, this.locks].map((layer, index) =>
      travelled(layer, layerOf(this.#history, index), this.#played, played),
    );
    return grid && locks && [grid, locks];
  }
}
