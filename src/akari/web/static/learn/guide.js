/** A first puzzle, solved hand in hand. */

import { marking } from "../board/stroke.js";
import { BoardView } from "../board/view.js";
import { Card } from "../card/card.js";
import { frameOf } from "../card/prose.js";
import { areRows, BULB, cellAt, DOT, edited, gridOf, puzzleOf, rowsOf, WHITE } from "../grid.js";
import { isDailyWaiting } from "../play/dailies.js";
import { byTouch, penSwitch } from "../play/pen.js";
import * as store from "../store/store.js";
import { button, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { bindKeys, boardKeys } from "../ui/shortcuts.js";
import { crumb, desk, wayOn } from "./layout.js";
import { noteDone } from "./progress.js";

/** @import { Changes, Grid, Place } from "../grid.js" */
/** @import { Frame } from "../card/prose.js" */
/** @typedef {{from: Place, puts: string, cells: Place[], subject: string, rest: string}} Move Its words are the subject, which is ringed, and the rest. */

const PUZZLE = gridOf([
  "#....2.",
  "....#.1",
  "..0...#",
  ".......",
  "#...4..",
  "#.1....",
  ".#....#",
]);

/** @type {Move[]} */
// biome-ignore format: a table
const MOVES = [
  { from: [4, 4], puts: BULB, cells: [[3, 4], [4, 3], [4, 5], [5, 4]], subject: "The ringed 4",
    rest: "needs a bulb on each of its four sides. Tap those cells, and watch the light spread." },
  { from: [2, 2], puts: DOT, cells: [[1, 2], [2, 1]], subject: "The ringed 0",
    rest: `allows no bulb beside it. Note that with a dot in its two unlit neighbours: ${byTouch() ? "Dot is now chosen, so tap them" : "right-click them"}.` },
  { from: [0, 5], puts: BULB, cells: [[0, 4], [0, 6]], subject: "The ringed 2",
    rest: "can have no bulb in the lit cell under it, since no bulb may shine on another. That leaves just enough room for its two." },
  { from: [6, 0], puts: BULB, cells: [[6, 0]], subject: "The ringed corner",
    rest: "is shut in by walls, and no light can reach it from outside. It needs a bulb of its own." },
  { from: [6, 2], puts: BULB, cells: [[6, 2]], subject: "The ringed cell",
    rest: "is unlit. The other cells of its row are lit, so none of them can take a bulb to light it. It needs a bulb of its own." },
  { from: [5, 2], puts: DOT, cells: [[5, 1]], subject: "The ringed 1",
    rest: "has its bulb now, so it fades. Dot its last unlit neighbour." },
  { from: [5, 1], puts: BULB, cells: [[1, 1]], subject: "The ringed dot",
    rest: "still needs light. Look up its column: only one cell there is neither lit nor dotted. Put a bulb in it." },
  { from: [2, 0], puts: BULB, cells: [[2, 0]], subject: "The ringed cell",
    rest: "is unlit, and nothing else can light it. Finish the puzzle." },
];

/** @param {Move} move @returns {Changes} */
const changesFor = ({ cells, puts }) =>
  new Map(cells.map((place) => [cellAt(PUZZLE, place), puts]));

/** @param {Grid} grid */
const moveOn = (grid) =>
  MOVES.find((move) => [...changesFor(move)].some(([cell, mark]) => grid.cells[cell] !== mark));

/** The position that was left here, or else the start. */
function resumed() {
  const rows = store.load("bookmark", "guide")?.at.split("/");
  return areRows(rows) && puzzleOf(gridOf(rows)).cells === PUZZLE.cells ? gridOf(rows) : PUZZLE;
}

/** @param {Move} move @param {boolean} shown Whether the move itself is drawn. @returns {Frame} */
function frameFor({ from, puts, cells, subject, rest }, shown) {
  const marks = [
    { role: "premise", cells: [from] },
    ...(shown ? [{ role: "conclusion", cells, puts }] : []),
  ];
  const phrases = [
    { text: subject, role: "premise", cells: [from] },
    { text: ` ${rest}`, cells: [] },
  ];
  return { ...frameOf(`${subject} ${rest}`, marks), phrases };
}

/** @param {AbortSignal} signal @param {{name: string}} following The course's next stop. */
export function guidePage(signal, following) {
  let grid = resumed();
  const pen = penSwitch();
  const brush = marking(play, { enabled: () => !!moveOn(grid), swapped: pen.swapped });
  const view = new BoardView("Board", brush);
  const card = new Card(view, "Guide");

  /** @param {Grid} position */
  function reach(position) {
    grid = position;
    store.save("bookmark", "guide", { at: rowsOf(grid).join("/") });
    if (!moveOn(grid)) noteDone("rules");
    draw();
  }

  /** Only the marks that the move asks for go in. @param {Changes} changes */
  function play(changes) {
    const move = moveOn(grid);
    if (!move) return;
    const wanted = changesFor(move);
    const right = [...changes].filter(([cell, mark]) => wanted.get(cell) === mark);
    const [[cell, mark]] = changes;
    if (right.length) reach(edited(grid, right));
    else if (wanted.has(cell) && mark !== WHITE)
      draw(true, `That cell takes a ${move.puts === BULB ? "bulb" : "dot"}`);
    else draw(true, "Not yet: mark the boxed cells");
  }

  function draw(shown = false, correction = "") {
    const move = moveOn(grid);
    view.show(grid, { won: !move });
    if (move) {
      if (!shown) pen.prepare(move.puts === DOT);
      card.tell({
        heading: correction || `Move ${MOVES.indexOf(move) + 1} of ${MOVES.length}`,
        frames: [frameFor(move, shown)],
        buttons: [pen.element, !shown && button("Show me where", () => draw(true))],
      });
    } else {
      card.tell({
        heading: "Solved",
        frames: [frameOf("Every cell is lit and every number is met, without one guess.")],
        buttons: [
          iconButton("restart", "Start again", () => reach(PUZZLE)),
          isDailyWaiting() && h("a", { href: "#/daily" }, "Today's puzzle"),
        ],
        onward: wayOn({ label: "First lesson", href: `#/learn/${following.name}` }),
      });
    }
  }

  bindKeys(boardKeys(view), signal);
  draw();
  const links = crumb(h("a", { href: "#/learn/rules" }, "The rules"));
  return desk([links, h("h1", {}, "A first puzzle")], view, card.element);
}
