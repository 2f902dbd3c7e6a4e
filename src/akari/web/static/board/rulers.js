/** Row and column numbers. They lie along the board's edges, and stay in sight when it is zoomed. */

import { svg } from "../ui/dom.js";

/** @import { Place } from "../grid.js" */
/** @import { Camera } from "./camera.js" */

/** In CSS pixels, as all lengths here are. */
const BREADTH = 18;

/** @param {Camera} camera @param {Place[]} picked If it is one cell, its numbers stand out. */
export function drawRulers(camera, picked) {
  const { rows, columns, cellPixels } = camera;
  const [left, top, width, height] = [camera.left, camera.top, camera.width, camera.height].map(
    (length) => length / devicePixelRatio,
  );
  const [row, column] = picked.length === 1 ? picked[0] : [];
  const every = cellPixels >= 17 ? 1 : cellPixels >= 6 ? 5 : 20;
  /** @param {number} count @param {number} start @param {number} room @param {number} [chosen] */
  const ticks = (count, start, room, chosen) =>
    Array.from({ length: count }, (_, index) => ({
      name: `${index + 1}`,
      at: start + (index + 0.5) * cellPixels,
      class: index === chosen ? "chosen" : undefined,
    })).filter((tick, index) => {
      const inSight = tick.at > BREADTH && tick.at < room;
      return inSight && ((index + 1) % every === 0 || tick.class);
    });
  const [x, y] = [left, top].map((edge) => Math.max(edge, BREADTH) - 10);
  return [
    ...(top < BREADTH - 1 ? [svg("rect", { width, height: BREADTH })] : []),
    ...(left < BREADTH - 1 ? [svg("rect", { width: BREADTH, height })] : []),
    ...ticks(columns, left, width, column).map((tick) =>
      svg("text", { x: tick.at, y, class: tick.class }, tick.name),
    ),
    ...ticks(rows, top, height, row).map((tick) =>
      svg("text", { x, y: tick.at, class: tick.class }, tick.name),
    ),
  ];
}
