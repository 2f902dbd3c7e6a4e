/** Sentences about a board, in which pointing at a cell's name picks the cell out. */

import { h } from "../ui/dom.js";

/** @import { BoardView } from "../board/view.js" */

/** @param {string} text @param {BoardView} view */
export function prose(text, view) {
  const parts = text.split(/\b(r\d+c\d+)\b/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [row, column] = part.slice(1).split("c").map(Number);
    const onpointerenter = () => view.spot([row - 1, column - 1]);
    return h(
      "span",
      { class: "place", onpointerenter, onpointerleave: () => view.spot(null) },
      part,
    );
  });
  return h("p", {}, ...parts);
}
