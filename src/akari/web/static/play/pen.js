/** The switch that makes a tap a dot, for screens with no right-click. */

import { h } from "../ui/dom.js";
import { chips } from "../ui/fields.js";
import { icon } from "../ui/icons.js";

export function penSwitch() {
  let pen = "bulb";
  /** @type {[string, Node][]} */
  const pens = [
    ["bulb", h("span", {}, icon("bulb"), "Bulb")],
    ["dot", h("span", {}, icon("dot"), "Dot")],
  ];
  const element = chips("A tap places", pens, pen, (chosen) => {
    pen = chosen;
  });
  element.classList.add("pen");
  return { element, swapped: () => pen === "dot" };
}
