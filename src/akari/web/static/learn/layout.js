/** What the pages of Learn share. */

import { BoardView } from "../board/view.js";
import { definitions, h } from "../ui/dom.js";

/** @import { Highlight } from "../board/overlay.js" */
/** @import { Grid } from "../grid.js" */
/** @import { Child } from "../ui/dom.js" */

export const crumb = () => h("p", { class: "crumb" }, h("a", { href: "#/learn" }, "All lessons"));

const WORDS = [
  ["Dark", "White, and not lit."],
  ["Dot", "Your note that a cell holds no bulb."],
  ["Free", "Dark, and not dotted."],
  ["Segment", "A run of white cells from wall to wall. Its cells see each other."],
  ["Sources", "The free cells that would light a dark cell, itself included."],
  ["Need", "A clue that misses a bulb, or a dark cell."],
  ["Blue ring", "What the step argues from."],
  ["Green square", "What it proves."],
  ["Letters", "Cells with the same letter hold one bulb at most between them."],
  ["? and 1, 2, 3", "A supposition, and the moves that it forces."],
];

export const glossary = () =>
  h("details", {}, h("summary", {}, "Words and marks"), definitions(WORDS));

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
