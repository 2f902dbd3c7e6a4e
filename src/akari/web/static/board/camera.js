/** Where the board lies in its viewport. Lengths are whole device pixels, so lines stay crisp. */

/** @import { Place } from "../grid.js" */
/** @typedef {{size: number, left: number, top: number}} Shot Where a camera stands. */

const MARGIN = 18;
const LARGEST_CELL = 104;
/** In CSS pixels: marks and their letters can be read on cells this large. */
const LEGIBLE_CELL = 26;
/** To keep a whole argument in sight, they may be this small. */
const TIGHT_CELL = 22;
/** What the camera zooms to, when it must and there is room. */
const ROOMY_CELL = 34;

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

  /** If it is zoomed, the cells keep their size and the middle stays in the middle. @param {number} width @param {number} height */
  resize(width, height) {
    const { zoomed, size } = this;
    const [left, top] = [
      this.left + (width - this.width) / 2,
      this.top + (height - this.height) / 2,
    ];
    [this.width, this.height] = [width, height];
    if (zoomed) this.shot = { size, left, top };
    else this.fit();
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

  /** @returns {Shot} */
  get shot() {
    return { size: this.size, left: this.left, top: this.top };
  }

  set shot({ size, left, top }) {
    this.size = Math.max(this.#fitted, Math.round(size));
    this.#zoom = this.size / this.#fitted;
    [this.left, this.top] = [left, top];
    this.panBy(0, 0);
  }

  /**
   * A shot that shows all of some cells, and others too if all are then legible.
   * It is the present one if that will do.
   * @param {Place[]} places @param {Place[]} others
   */
  shotOf(places, others) {
    if (!places.length || !this.width) return this.shot;
    const wide = this.#shotOf([...places, ...others]);
    return wide.size >= TIGHT_CELL * devicePixelRatio ? wide : this.#shotOf(places);
  }

  /** @param {Place[]} places @returns {Shot} */
  #shotOf(places) {
    const [down, across] = [0, 1].map((axis) => ({
      first: places.reduce((least, place) => Math.min(least, place[axis]), Infinity),
      end: places.reduce((most, place) => Math.max(most, place[axis] + 1), 0),
    }));
    const [margin, legible] = [this.#margin, LEGIBLE_CELL * devicePixelRatio];
    // Half a cell to spare on each side shows the walls that the cells lie against.
    const largest = Math.floor(
      Math.min(
        (this.width - 2 * margin) / (across.end - across.first + 1),
        (this.height - 2 * margin) / (down.end - down.first + 1),
      ),
    );
    const suits = this.size >= legible && this.size <= largest;
    const wanted = suits ? this.size : Math.min(largest, Math.round(ROOMY_CELL * devicePixelRatio));
    // A little more size is not worth the sight of the whole board.
    const whole = !suits && (this.#fitted >= legible || wanted < 1.25 * this.#fitted);
    const size = whole ? this.#fitted : wanted;
    /** @param {number} start @param {typeof down} span @param {number} cells @param {number} room */
    const aim = (start, { first, end }, cells, room) => {
      const seen = start + first * size >= margin && start + end * size <= room - margin;
      if (seen && size === this.size) return start;
      const spare = room - cells * size;
      const centred = (room - (first + end) * size) / 2;
      // No room is spent on what lies beyond the board's edge.
      return Math.round(spare >= 2 * margin ? spare / 2 : clamp(centred, spare - margin, margin));
    };
    return {
      size,
      left: aim(this.left, across, this.columns, this.width),
      top: aim(this.top, down, this.rows, this.height),
    };
  }

  /** The cell under a point of the viewport, or -1. @param {number} x @param {number} y */
  cellUnder(x, y) {
    const column = Math.floor((x - this.left) / this.size);
    const row = Math.floor((y - this.top) / this.size);
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? row * this.columns + column : -1;
  }
}
