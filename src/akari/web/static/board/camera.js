/** Where the board lies in its viewport. Lengths are whole device pixels, so lines stay crisp. */

/** @import { Place } from "../grid.js" */

const MARGIN = 18;
const LARGEST_CELL = 104;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  /** The viewport. */
  width = 0;
  height = 0;
  columns = 1;
  rows = 1;
  /** The side of a cell, and the board's top left corner. */
  size = 1;
  left = 0;
  top = 0;
  /** Unrounded, so that a slow pinch still adds up. */
  #zoom = 1;

  get #margin() {
    return Math.round(MARGIN * devicePixelRatio);
  }

  get #fitted() {
    const across = (this.width - 2 * this.#margin) / this.columns;
    const down = (this.height - 2 * this.#margin) / this.rows;
    return Math.max(1, Math.floor(Math.min(across, down, LARGEST_CELL * devicePixelRatio)));
  }

  get zoomed() {
    return this.size > this.#fitted;
  }

  /** The side of a cell in CSS pixels. */
  get cellPixels() {
    return this.size / devicePixelRatio;
  }

  fit() {
    this.#zoom = 1;
    this.zoomBy(1);
  }

  /** Zoom, keeping one point of the viewport still. @param {number} factor */
  zoomBy(factor, x = this.width / 2, y = this.height / 2) {
    this.#zoom = clamp(this.#zoom * factor, 1, (LARGEST_CELL * devicePixelRatio) / this.#fitted);
    const size = Math.round(this.#fitted * this.#zoom);
    const growth = size / this.size - 1;
    this.size = size;
    this.panBy((this.left - x) * growth, (this.top - y) * growth);
  }

  /** @param {number} right @param {number} down */
  panBy(right, down) {
    this.left = this.#within(this.left + right, this.columns, this.width);
    this.top = this.#within(this.top + down, this.rows, this.height);
  }

  /**
   * An edge never comes further in than it lies when the board is fitted.
   * @param {number} start @param {number} cells @param {number} room
   */
  #within(start, cells, room) {
    const gap = (room - cells * this.#fitted) / 2;
    return Math.round(clamp(start, room - cells * this.size - gap, gap));
  }

  /** Pan no further than it takes to show a cell and its neighbours. @param {Place} place */
  reveal([row, column]) {
    const [x, y] = [this.left + column * this.size, this.top + row * this.size];
    this.panBy(
      clamp(x, this.size, this.width - 2 * this.size) - x,
      clamp(y, this.size, this.height - 2 * this.size) - y,
    );
  }

  /** The cell under a point of the viewport, or -1. @param {number} x @param {number} y */
  cellUnder(x, y) {
    const column = Math.floor((x - this.left) / this.size);
    const row = Math.floor((y - this.top) / this.size);
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? row * this.columns + column : -1;
  }
}
