/** The legend, as the service gives it: for each role of a mark, its shape, colour and meaning. */

import { askOnce, attempt } from "../api.js";
import { h, svg } from "../ui/dom.js";
import { drawBadges, drawShape } from "./shapes.js";

/** @import { Place } from "../grid.js" */
/**
 * @typedef {{role: string, words: string, shape: string, light: string, dark: string,
 *   others: [string, string][]}} Style The letters after A take the other colours by turns.
 * @typedef {object} Mark Cells that play one role.
 * @property {string} role
 * @property {Place[]} cells
 * @property {string} [label] A badge on each cell.
 * @property {string} [puts] What the cells show, whatever the board has there.
 * @property {boolean} [unlit] What it puts is only drawn, and sheds no light yet.
 */

/** In the order of drawing. Empty until it has been loaded. @type {Style[]} */
let legend = [];

export async function loadLegend() {
  /** @type {{legend: Style[]}} */
  const answer = await askOnce("legend");
  legend = answer.legend;
  return legend;
}

/** Do something now, or as soon as the legend has come. @param {() => void} draw */
function withLegend(draw) {
  if (legend.length) draw();
  else
    attempt(
      () => loadLegend().then(draw),
      () => {},
    );
}

/** Give an element a role's colour, as --ink. @template {HTMLElement | SVGElement} E @param {E} element @param {string} role */
export function inked(element, role, label = "") {
  withLegend(() => {
    const style = legend.find((each) => each.role === role);
    if (!style) return;
    const colours = [[style.light, style.dark], ...style.others];
    const turn = (label.at(-1) ?? "A").charCodeAt(0) - "A".charCodeAt(0);
    const [light, dark] = colours.at(turn % colours.length) ?? [];
    element.style.setProperty("--ink", `var(--light, ${light}) var(--dark, ${dark})`);
  });
  return element;
}

/** Badges come last, so that no shape covers them. @param {Mark[]} marks */
export function drawMarks(marks) {
  const group = svg("g");
  const draw = () => {
    const shapes = legend.flatMap(({ role, shape }) =>
      marks
        .filter((mark) => mark.role === role && mark.cells.length)
        .map((mark) => inked(drawShape(shape, mark), role, mark.label)),
    );
    group.append(
      ...shapes,
      ...drawBadges(marks).map(({ badge, role, label }) => inked(badge, role, label)),
    );
  };
  if (marks.length) withLegend(draw);
  return group;
}

/** A role's shape, or with a label its badge, as small as a letter. @param {string} role */
export const swatch = (role, label = "") =>
  label
    ? inked(h("span", { class: "tag", "data-label": label, "aria-hidden": "true" }), role, label)
    : svg(
        "svg",
        { class: "swatch", viewBox: "0 0 100 100", "aria-hidden": "true" },
        drawMarks([{ role, cells: [[0, 0]] }]),
      );
