/** The rules, and a first puzzle solved hand in hand. */

import { marking } from "../board/stroke.js";
import { BoardView } from "../board/view.js";
import { changesOf, edited, gridOf, WHITE } from "../grid.js";
import { penSwitch } from "../play/pen.js";
import * as store from "../store/store.js";
import { actions, button, fill, h } from "../ui/dom.js";
import { bindKeys, boardKeys } from "../ui/shortcuts.js";
import { ghosts } from "../walk/frames.js";
import { prose } from "../walk/prose.js";
import { desk } from "./layout.js";

/** @import { Changes, Place } from "../grid.js" */

const RULES = [
  "Bulbs go in white cells.",
  "A bulb lights its own cell, and its row and column as far as a wall or the edge.",
  "No bulb may light another.",
  "Every white cell must end up lit. Being lit twice is fine.",
  "A number says how many bulbs touch its four sides. A plain wall asks nothing.",
];

const PUZZLE = ["#....2.", "....#.1", "..0...#", ".......", "#...4..", "#.1....", ".#....#"];

/** @type {{from: Place[], bulbs?: Place[], dots?: Place[], text: string}[]} */
// biome-ignore format: a table
const STAGES = [
  { from: [[4, 4]], bulbs: [[3, 4], [4, 3], [4, 5], [5, 4]],
    text: "The 4 needs a bulb on each of its four sides. Click or tap those cells, and watch the light spread." },
  { from: [[2, 2]], dots: [[1, 2], [2, 1]],
    text: "A 0 allows no bulb beside it. Note that with a dot in each of its two dark neighbours: right-click, or press and hold." },
  { from: [[0, 5]], bulbs: [[0, 4], [0, 6]],
    text: "The cell under the 2 is lit, so a bulb there would light another. That leaves the 2 just enough room for its bulbs." },
  { from: [[6, 0]], bulbs: [[6, 0]],
    text: "Walls shut in the bottom left corner, and no light can reach it. It has to light itself." },
  { from: [[6, 2]], bulbs: [[6, 2]],
    text: "r7c3 is dark, and everything that it sees is already lit, so no bulb can go there. How else can it be lit?" },
  { from: [[5, 2]], dots: [[5, 1]],
    text: "The 1 at r6c3 has its bulb now, so it fades. Dot its last dark neighbour." },
  { from: [[5, 1]], bulbs: [[1, 1]],
    text: "That dotted cell still needs light. Look up its column: only one cell there is neither lit nor dotted." },
  { from: [], bulbs: [[2, 0]], text: "One dark cell is left. Finish the puzzle." },
];

/** @param {AbortSignal} signal */
export function guidePage(signal) {
  let grid = gridOf(PUZZLE);
  let index = 0;
  let shown = false;
  const pen = penSwitch();
  const card = h("section", { class: "card", "aria-label": "Guide", "aria-live": "polite" });
  const view = new BoardView(
    "Board",
    marking(play, { enabled: () => index < STAGES.length, swapped: pen.swapped }),
  );
  const marks = () => ({ bulbs: [], dots: [], ...STAGES[index] });

  /** Only the moves that the stage asks for go in. @param {Changes} changes */
  function play(changes) {
    const wanted = changesOf(grid, marks());
    const right = [...changes].filter(([cell, mark]) => wanted.get(cell) === mark);
    if (!right.length) {
      const [[cell, mark]] = changes;
      const misused = wanted.has(cell) && mark !== WHITE;
      shown = true;
      draw(
        misused
          ? `That cell takes a ${marks().bulbs.length ? "bulb" : "dot"}.`
          : "Not yet. The green marks show this move.",
      );
      return;
    }
    grid = edited(grid, right);
    if ([...wanted].every(([cell, mark]) => grid.cells[cell] === mark))
      [index, shown] = [index + 1, false];
    if (index === STAGES.length) store.save("lesson", "rules", { done: 1 });
    draw();
  }

  function draw(correction = "") {
    const stage = STAGES[index];
    if (!stage) {
      view.show(grid, { won: true });
      card.classList.add("finish");
      fill(
        card,
        h("h2", {}, "Solved"),
        h("p", {}, "Every cell is lit and every number is met, without one guess."),
        actions(
          h("a", { href: "#/daily" }, "Play today's puzzle"),
          h("a", { href: "#/learn/routine" }, "Learn a routine"),
        ),
      );
      return;
    }
    view.show(grid, {
      highlights: [{ kind: "premise", places: stage.from }, ...(shown ? ghosts(marks()) : [])],
      rulers: true,
    });
    const show = () => {
      shown = true;
      draw();
      view.point(view.cursor);
    };
    fill(
      card,
      h("h2", {}, `Move ${index + 1} of ${STAGES.length}`),
      prose(stage.text, view),
      correction && h("p", { class: "problem" }, correction),
      !shown && actions(button("Show me where", show)),
    );
  }

  bindKeys(boardKeys(view), signal);
  draw();
  const rules = h("ol", {}, ...RULES.map((rule) => h("li", {}, rule)));
  return desk("The rules", "Light every white cell.", view, card, pen.element, rules);
}
