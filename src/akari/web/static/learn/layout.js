/** What the pages of Learn share. */

import { BoardView } from "../board/view.js";
import { h } from "../ui/dom.js";

/** @import { Highlight } from "../board/overlay.js" */
/** @import { Grid } from "../grid.js" */
/** @import { Child } from "../ui/dom.js" */

export const crumb = () => h("p", { class: "crumb" }, h("a", { href: "#/learn" }, "All lessons"));

/** A board that is only looked at. @param {string} label @param {Grid} grid @param {Highlight[]} [highlights] */
export function picture(label, grid, highlights) {
  const view = new BoardView(label);
  view.show(grid, { highlights });
  return view.element;
}

/** @param {string} title @param {string} subtitle @param {BoardView} view @param {Child[]} panel */
export const desk = (title, subtitle, view, ...panel) =>
  h(
    "div",
    { class: "desk" },
    h(
      "div",
      { class: "masthead" },
      h("div", {}, crumb(), h("h1", {}, title), h("p", { class: "muted" }, subtitle)),
    ),
    h("div", { class: "stage" }, view.element),
    h("div", { class: "panel" }, ...panel),
  );
