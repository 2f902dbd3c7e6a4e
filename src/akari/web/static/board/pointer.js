/** Mouse, pen and touch on a board: strokes, panning and zooming. */

import { isWhite } from "../grid.js";
import { Stroke } from "./stroke.js";

/** @import { BoardView } from "./view.js" */
/** @typedef {{x: number, y: number}} Point In the camera's pixels. */

const LONG_PRESS_MS = 350;
/** A click that slips less than this share of a cell is still a click. */
const SLIP = 0.6;
const TOUCH_SLIP_PIXELS = 10;
/** A finger cannot aim at cells smaller than this, so its tap zooms in instead. */
const SMALLEST_TARGET = 13;
const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PIXELS = 30;

/** The last tap, if it was on a control. @type {PointerEvent | null} */
let controlTap = null;
addEventListener(
  "pointerup",
  (event) => {
    const { target } = event;
    controlTap = target instanceof Element && target.closest("button, a, dialog") ? event : null;
  },
  true,
);

/** Whether this is the second half of a double tap on a control, which the board has replaced. @param {PointerEvent} event */
const isEcho = (event) =>
  !!controlTap &&
  event.timeStamp - controlTap.timeStamp < DOUBLE_TAP_MS &&
  distance(event, controlTap) < DOUBLE_TAP_PIXELS;

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {BoardView} view */
export function followPointers(view) {
  const { camera, viewport } = view;
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** A finger is "undecided" until it lifts, rests or moves. */
  let mode = /** @type {"idle" | "undecided" | "stroke" | "pan"} */ ("idle");
  /** @type {Stroke | null} */
  let stroke = null;
  let start = { x: 0, y: 0 };
  let dragging = false;
  let timer = 0;

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top } = viewport.getBoundingClientRect();
    return { x: (clientX - left) * devicePixelRatio, y: (clientY - top) * devicePixelRatio };
  }

  /** @param {boolean} secondary */
  function beginStroke(secondary) {
    const cell = camera.cellUnder(start.x, start.y);
    mode = cell < 0 || view.brush.enabled?.() === false ? "pan" : "stroke";
    if (mode === "pan") return;
    view.point(cell);
    stroke = new Stroke(view, cell, secondary);
  }

  /** @param {typeof mode} next */
  function dropStroke(next) {
    clearTimeout(timer);
    stroke?.cancel();
    [stroke, mode, dragging] = [null, next, false];
  }

  viewport.addEventListener("pointerdown", (event) => {
    if (isEcho(event)) return;
    if (event.isPrimary) pointers.clear();
    start = pointOf(event);
    pointers.set(event.pointerId, start);
    viewport.setPointerCapture(event.pointerId);
    dropStroke("pan");
    if (pointers.size > 1 || (event.button !== 0 && event.button !== 2)) return;
    if (event.pointerType === "touch") {
      mode = "undecided";
      timer = setTimeout(() => beginStroke(true), LONG_PRESS_MS);
      return;
    }
    const cell = camera.cellUnder(start.x, start.y);
    const secondary = event.button === 2 || event.ctrlKey || event.shiftKey;
    const isHandle =
      !isWhite(view.grid.cells[cell]) && !view.brush.paint(view.grid, [cell], secondary).size;
    if (!(camera.zoomed && isHandle)) beginStroke(secondary);
  });

  viewport.addEventListener("pointermove", (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const point = pointOf(event);
    pointers.set(event.pointerId, point);
    if (mode === "undecided" && distance(point, start) > TOUCH_SLIP_PIXELS * devicePixelRatio) {
      dropStroke("pan");
      // A finger that sets off up or down the screen is scrolling, and must never paint.
      const sideways = Math.abs(point.x - start.x) > 2 * Math.abs(point.y - start.y);
      if (sideways && !camera.zoomed) beginStroke(false);
    }
    if (mode === "stroke") {
      dragging ||= distance(point, start) > SLIP * camera.size;
      const cell = camera.cellUnder(point.x, point.y);
      if (!dragging || cell < 0 || cell === view.cursor) return;
      view.point(cell);
      stroke?.extend(cell);
    } else if (mode === "pan") {
      const other = [...pointers.values()].find((each) => each !== point);
      if (other) {
        camera.zoomBy(distance(point, other) / (distance(before, other) || 1), other.x, other.y);
      }
      camera.panBy((point.x - before.x) / pointers.size, (point.y - before.y) / pointers.size);
      view.moved();
    }
  });

  viewport.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (mode === "undecided" && camera.cellPixels < SMALLEST_TARGET) {
      camera.zoomBy((2.5 * SMALLEST_TARGET) / camera.cellPixels, start.x, start.y);
      view.moved();
    } else if (mode === "undecided") beginStroke(false);
    stroke?.finish();
    stroke = null;
    dropStroke(pointers.size ? "pan" : "idle");
  });

  viewport.addEventListener("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    dropStroke("idle");
  });

  // The browser scrolls the page under any finger that is neither painting nor pinching.
  viewport.addEventListener(
    "touchmove",
    (event) => {
      if (event.cancelable && (stroke || pointers.size > 1)) event.preventDefault();
    },
    { passive: false },
  );

  viewport.addEventListener(
    "wheel",
    (event) => {
      const scale = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      if (event.ctrlKey || event.metaKey) {
        const { x, y } = pointOf(event);
        camera.zoomBy(Math.exp(-Math.max(-25, Math.min(25, event.deltaY * scale)) / 100), x, y);
      } else if (camera.zoomed) {
        const pace = -scale * devicePixelRatio;
        camera.panBy(event.deltaX * pace, event.deltaY * pace);
      } else return;
      event.preventDefault();
      view.moved();
    },
    { passive: false },
  );

  // A screen reader clicks without a pointer.
  viewport.addEventListener("click", ({ detail, target }) => {
    const cell = target instanceof HTMLElement ? target.dataset.cell : undefined;
    if (detail === 0 && cell) new Stroke(view, Number(cell), false).finish();
  });
  // Left to itself, the browser would move the focus, open its menu on a right-click, and after a
  // tap click whatever the move has brought under the finger.
  for (const type of ["mousedown", "contextmenu", "touchend"]) {
    viewport.addEventListener(type, (event) => event.cancelable && event.preventDefault());
  }
}
