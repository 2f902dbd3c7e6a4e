/** Carries a camera from shot to shot, so that the eye can follow it across the board. */

import { calm } from "./painter.js";

/** @import { Camera, Shot } from "./camera.js" */

const GLIDE_MS = 280;

export class Glide {
  #camera;
  #redraw;
  #request = 0;

  /** @param {Camera} camera @param {() => void} redraw */
  constructor(camera, redraw) {
    this.#camera = camera;
    this.#redraw = redraw;
  }

  /** @param {Shot} goal */
  to(goal) {
    this.stop();
    const [from, start] = [this.#camera.shot, performance.now()];
    if (from.size === goal.size && from.left === goal.left && from.top === goal.top) return;
    const advance = () => {
      const time = calm.matches ? 1 : Math.min(1, (performance.now() - start) / GLIDE_MS);
      const share = time * time * (3 - 2 * time);
      /** @param {keyof Shot} key */
      const between = (key) => from[key] + (goal[key] - from[key]) * share;
      // A cell is a whole number of pixels, so the corner is moved to suit the rounded size.
      const size = Math.round(between("size"));
      const { width, height } = this.#camera;
      /** @param {"left" | "top"} key @param {number} middle */
      const corner = (key, middle) => middle + ((between(key) - middle) * size) / between("size");
      this.#camera.shot = { size, left: corner("left", width / 2), top: corner("top", height / 2) };
      this.#redraw();
      this.#request = time < 1 ? requestAnimationFrame(advance) : 0;
    };
    advance();
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }
}
