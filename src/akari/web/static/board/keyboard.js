/** The keys that work while a board has the focus. */

import { cellAt, placeOf } from "../grid.js";
import { clamp } from "./camera.js";
import { Stroke } from "./stroke.js";

/** @import { BoardView } from "./view.js" */

/** Rows down and columns right. @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {BoardView} view */
export function followKeys(view) {
  /** While Shift is held, the cursor drags. @type {Stroke | null} */
  let stroke = null;

  function finishStroke() {
    const finished = stroke;
    stroke = null;
    finished?.finish();
  }

  view.viewport.addEventListener("keydown", (event) => {
    const { grid, cursor, brush } = view;
    const step = STEPS[event.key];
    if (!step || !event.shiftKey) finishStroke();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const enabled = brush.enabled?.() !== false;
    if (step) {
      const [row, column] = placeOf(grid, cursor);
      const next = cellAt(grid, [
        clamp(row + step[0], 0, grid.height - 1),
        clamp(column + step[1], 0, grid.width - 1),
      ]);
      if (event.shiftKey && enabled && next !== cursor) {
        stroke ??= new Stroke(view, cursor, false);
        stroke.extend(next);
      }
      view.focus(next);
    } else {
      const changes = brush.type(grid, cursor, event.key.toLowerCase());
      if (!changes) return;
      view.focus();
      if (enabled && changes.size && !event.repeat) brush.commit(changes);
    }
    event.preventDefault();
  });
  view.viewport.addEventListener("keyup", ({ key }) => key === "Shift" && finishStroke());
  view.viewport.addEventListener("focusout", ({ relatedTarget }) => {
    if (!view.viewport.contains(/** @type {Node | null} */ (relatedTarget))) {
      queueMicrotask(() => view.viewport.matches(":focus-within") || finishStroke());
    }
  });
}
