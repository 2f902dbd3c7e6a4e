/** Copies tiles to the canvas. It touches only cells that changed, and lets light spread. */

import { drawTile, PALETTES } from "./tiles.js";

/** @import { Camera } from "./camera.js" */
/** @typedef {{origin: number, perCell: number, longest: number, fade: number}} Ripple In ms. */

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
const MOST_FADES = 2500;

export class Painter {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  #camera;
  /** @type {Uint16Array} */
  #looks = new Uint16Array();
  /** @type {Map<number, HTMLCanvasElement>} */
  #tiles = new Map();
  #tileSize = 0;
  #palette = PALETTES.light;
  /** @type {Map<number, {from: number, start: number, length: number}>} */
  #fades = new Map();
  #frame = 0;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /** Draw everything afresh, as after a change of camera or theme. */
  repaint(looks = this.#looks) {
    const { width, height, size } = this.#camera;
    const palette = PALETTES[document.documentElement.dataset.theme === "dark" ? "dark" : "light"];
    if (size !== this.#tileSize || palette !== this.#palette) this.#tiles.clear();
    this.#looks = looks;
    this.#tileSize = size;
    this.#palette = palette;
    this.#fades.clear();
    if (this.canvas.width === width && this.canvas.height === height) {
      this.#pen.clearRect(0, 0, width, height);
    } else Object.assign(this.canvas, { width, height });
    for (let cell = 0; cell < looks.length; cell++) this.#copy(cell, looks[cell], false);
  }

  /** @param {Uint16Array} looks For the same cells as before. @param {Ripple | null} ripple */
  update(looks, ripple) {
    const before = this.#looks;
    const { columns } = this.#camera;
    const now = performance.now();
    this.#looks = looks;
    for (let cell = 0; cell < looks.length; cell++) {
      if (looks[cell] === before[cell]) continue;
      if (!ripple || calm.matches || cell === ripple.origin || this.#fades.size > MOST_FADES) {
        this.#fades.delete(cell);
        this.#copy(cell, looks[cell], true);
        continue;
      }
      const distance = Math.hypot(
        (cell % columns) - (ripple.origin % columns),
        Math.floor(cell / columns) - Math.floor(ripple.origin / columns),
      );
      const start = now + Math.min((distance - 1) * ripple.perCell, ripple.longest);
      this.#fades.set(cell, { from: before[cell], start, length: ripple.fade });
    }
    this.#keepFading();
  }

  #keepFading() {
    if (this.#fades.size) this.#frame ||= requestAnimationFrame(() => this.#fade());
  }

  #fade() {
    const now = performance.now();
    for (const [cell, { from, start, length }] of this.#fades) {
      const share = (now - start) / length;
      if (share <= 0) continue;
      if (share >= 1) this.#fades.delete(cell);
      else this.#copy(cell, from, true);
      this.#pen.globalAlpha = Math.min(share, 1);
      this.#copy(cell, this.#looks[cell], share >= 1);
      this.#pen.globalAlpha = 1;
    }
    this.#frame = 0;
    this.#keepFading();
  }

  /** @param {number} cell @param {number} look @param {boolean} wipe */
  #copy(cell, look, wipe) {
    const { columns, size, left, top, width, height } = this.#camera;
    const x = left + (cell % columns) * size;
    const y = top + Math.floor(cell / columns) * size;
    if (x <= -size || y <= -size || x >= width || y >= height) return;
    let tile = this.#tiles.get(look);
    if (!tile) {
      tile = drawTile(look, size, this.#palette);
      this.#tiles.set(look, tile);
    }
    if (wipe) this.#pen.clearRect(x, y, size, size);
    this.#pen.drawImage(tile, x, y);
  }
}
