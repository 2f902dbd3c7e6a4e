/** What the sentences' words and the board's marks mean. */

import { attempt } from "../api.js";
import { loadLegend, swatch } from "../board/legend.js";
import { openDialog } from "../ui/dialog.js";
import { capitalised, definitions, h } from "../ui/dom.js";

const WORDS = [
  ["Unlit", "White, with no light on it yet."],
  ["Dot", "A note that a cell holds no bulb."],
  ["Free", "Unlit, and not dotted: it could take a bulb."],
  ["Hollow", "A hollow bulb or dot is only shown. In a hint, tap it to place it."],
  ["Segment", "A run of white cells from wall to wall. Its cells see each other."],
  ["Sources", "The free cells that would light an unlit cell, itself included."],
];

export function showGlossary() {
  const key = h("ul", { class: "key" });
  openDialog("Words and marks", definitions(WORDS), key);
  attempt(
    async () => {
      for (const { role, shape, words } of await loadLegend()) {
        const label = shape === "badge" || shape === "tag" ? "1" : "";
        if (shape !== "none") key.append(h("li", {}, swatch(role, label), capitalised(words)));
      }
    },
    (cause) => key.replaceWith(h("p", { class: "problem" }, cause)),
  );
}
