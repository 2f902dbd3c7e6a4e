/** A click, a tap or a drag: shown while it lasts, and one move when it ends. */

import { BULB, DOT, isWhite, placeOf, WHITE } from "../grid.js";

/** @import { Changes, Grid } from "../grid.js" */
/** @import { BoardView } from "./view.js" */
/**
 * What input means on one page.
 * @typedef {object} Brush
 * @property {(grid: Grid, path: number[], secondary: boolean) => Changes} paint
 * @property {(grid: Grid, cell: number, key: string) => Changes | null} type
 * @property {(changes: Changes) => void} commit
 * @property {() => boolean} [enabled]
 */

export class Stroke {
  #view;
  #brush;
  #path;
  #secondary;

  /** @param {BoardView} view @param {number} cell @param {boolean} secondary */
  constructor(view, cell, secondary) {
    this.#view = view;
    this.#brush = view.brush;
    this.#path = [cell];
    this.#secondary = secondary;
    this.#preview();
  }

  /** Go on to a cell, through those that a quick hand skipped. @param {number} cell */
  extend(cell) {
    const { grid } = this.#view;
    const [row, column] = placeOf(grid, this.#path[this.#path.length - 1]);
    const [lastRow, lastColumn] = placeOf(grid, cell);
    const [down, right] = [lastRow - row, lastColumn - column];
    const count = Math.max(Math.abs(down), Math.abs(right));
    for (let step = 1; step <= count; step++) {
      const share = step / count;
      this.#path.push(
        Math.round(row + down * share) * grid.width + Math.round(column + right * share),
      );
    }
    if (count) this.#preview();
  }

  finish() {
    const changes = this.#changes();
    if (changes.size && this.#brush.enabled?.() !== false) this.#brush.commit(changes);
    this.cancel();
  }

  cancel() {
    this.#view.preview(null);
  }

  #changes() {
    return this.#brush.paint(this.#view.grid, this.#path, this.#secondary);
  }

  #preview() {
    this.#view.preview(this.#changes());
  }
}

/**
 * The player's brush: a click is a bulb, a right-click is a dot, and a drag paints or rubs out dots.
 * @param {Brush["commit"]} commit
 * @param {{enabled?: () => boolean, swapped?: () => boolean}} [options] Swapped, a click is a dot.
 * @returns {Brush}
 */
export function marking(commit, { enabled, swapped } = {}) {
  /** @param {Grid} grid @param {number} cell @param {string} mark @returns {Changes} */
  const toggle = ({ cells }, cell, mark) =>
    new Map(isWhite(cells[cell]) ? [[cell, cells[cell] === mark ? WHITE : mark]] : []);
  return {
    commit,
    enabled,
    paint(grid, path, secondary) {
      if (path.length === 1) return toggle(grid, path[0], secondary !== !!swapped?.() ? DOT : BULB);
      const [from, to] = grid.cells[path[0]] === DOT ? [DOT, WHITE] : [WHITE, DOT];
      return new Map(path.filter((cell) => grid.cells[cell] === from).map((cell) => [cell, to]));
    },
    type(grid, cell, key) {
      if (key === " " || key === "enter") return toggle(grid, cell, BULB);
      if (key === "x" || key === ".") return toggle(grid, cell, DOT);
      return key === "backspace" || key === "delete" ? toggle(grid, cell, WHITE) : null;
    },
  };
}

/** A brush that changes nothing, and only says which cell was chosen. @param {(cell: number) => void} pick @returns {Brush} */
export function picking(pick) {
  /** @param {Grid} grid @param {number} cell @returns {Changes} */
  const same = ({ cells }, cell) => new Map([[cell, cells[cell]]]);
  return {
    commit: (changes) => pick([...changes.keys()][0]),
    paint: (grid, path) => (path.length === 1 ? same(grid, path[0]) : new Map()),
    type: (grid, cell, key) => (key === " " || key === "enter" ? same(grid, cell) : null),
  };
}

/**
 * On the cells of these moves a tap makes the move, whatever the pen. Elsewhere `rest` has its say.
 * @param {Changes} moves @param {Brush} own The brush that makes them. @param {Brush} rest @returns {Brush}
 */
export function obeying(moves, own, rest) {
  /** @param {number} cell @returns {Changes | undefined} */
  const moveAt = (cell) => (moves.has(cell) ? new Map([[cell, `${moves.get(cell)}`]]) : undefined);
  /** @param {Changes} changes */
  const isShown = (changes) => [...changes].every(([cell, mark]) => moves.get(cell) === mark);
  const others = rest.enabled?.() !== false;
  return {
    commit: (changes) => (isShown(changes) ? own : rest).commit(changes),
    paint: (grid, path, secondary) =>
      (path.length === 1 && moveAt(path[0])) ||
      (others ? rest.paint(grid, path, secondary) : new Map()),
    type: (grid, cell, key) =>
      ((key === " " || key === "enter") && moveAt(cell)) ||
      (others ? rest.type(grid, cell, key) : null),
  };
}
