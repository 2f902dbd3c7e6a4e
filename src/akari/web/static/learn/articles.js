/** The lessons that are only read. */

import { askOnce } from "../api.js";
import { gridOf } from "../grid.js";
import { site } from "../site.js";
import { actions, h } from "../ui/dom.js";
import { crumb, picture, wayOn } from "./layout.js";

/** @import { Place } from "../grid.js" */
/** @import { Way } from "./layout.js" */
/** @import { Child } from "../ui/dom.js" */

/** A picture for each of the five rules, whose words are the service's. */
const RULE_PICTURES = ["#.# .*. #.#", "... *#. ...", "... *.* ...", "*.. .#. ..*", ".*. *2. ..."];

/** The five rules, as three for a newcomer. */
const IN_BRIEF = [
  [
    "Light every white cell.",
    "A bulb shines along its row and its column, as far as a wall.",
    "#.#. .*.. #.#.",
  ],
  [
    "No bulb may shine on another.",
    "These two clash. A wall between would part them.",
    ".... *..* ....",
  ],
  [
    "A number counts its bulbs.",
    "This 2 has two right beside it. Diagonals do not count.",
    ".*.. *2.. ...#",
  ],
];

const ROUTINE = [
  ["Start with 4s and 0s.", "A 4 is ringed with bulbs, and a 0 with dots."],
  ["Find clues with no choice.", "A 3 on an edge, a 2 in a corner, or any clue that walls hem in."],
  ["Follow the beams.", "A lit cell takes no bulb, so each beam narrows the clues that it passes."],
  ["Dot what cannot be a bulb.", "Begin round the clues that are finished."],
  ["Find unlit cells with one source.", "If only one cell can light it, that cell is a bulb."],
  ["Go round the clues again.", "What you have just placed may have left one with no choice."],
];

/** @type {[title: string, text: string, rows: string, ringed: Place][]} */
const MISTAKES = [
  [
    "Counting a diagonal",
    "Only the four sides count. This 1 has no bulb yet.",
    "*... .1.. ....",
    [1, 1],
  ],
  [
    "Missing a long beam",
    "Light goes all the way. Two bulbs clash, however far apart.",
    "..#... *....* ...#..",
    [1, 5],
  ],
  [
    "Forgetting a bulb's own cell",
    "A bulb lights its own cell, so a walled-in cell needs its own bulb.",
    "..#.. .#*#. ..#..",
    [1, 2],
  ],
  [
    "Taking a wall for a 0",
    "A plain wall asks nothing. Any number of bulbs may touch it.",
    "..*.. .*#.. .....",
    [1, 2],
  ],
];

const VARIATIONS = [
  [
    "Large and oblong.",
    "Nothing in the rules asks for a square, and published boards reach 100×100.",
  ],
  ["Shaped.", "An irregular outline stops light just as a wall does."],
  [
    "Without numbers.",
    "Any white cell can begin a valid lighting, so such a board has one solution only if no two white cells touch. The others are open puzzles, where every valid lighting wins.",
  ],
];

/** @param {string[]} item */
const point = ([lead, text]) => h("li", {}, h("b", {}, lead), ` ${text}`);

/** @param {string} rows @param {Child[]} words */
function rule(rows, ...words) {
  const board = picture("Example", gridOf(rows.split(" ")));
  board.ariaHidden = "true";
  return h("li", { class: "pictured" }, board, h("p", {}, ...words));
}

/** @param {Way | null} back */
export const howToPlayPage = (back) =>
  h(
    "div",
    { class: "article narrow rules brief" },
    h("h1", {}, "How to play"),
    h("ol", {}, ...IN_BRIEF.map(([lead, text, rows]) => rule(rows, h("b", {}, lead), ` ${text}`))),
    actions(
      !site.embedded && wayOn({ label: "Solve a first puzzle", href: "#/learn/guide" }),
      back && h("a", { href: back.href }, back.label),
    ),
  );

export async function rulesPage() {
  const { aim, rules } = await askOnce("about");
  const items = rules.map((text, index) => rule(RULE_PICTURES[index], text));
  return h(
    "div",
    { class: "article narrow rules" },
    h("div", { class: "heading" }, h("h1", {}, "The rules"), crumb()),
    h("p", {}, aim),
    h("ol", {}, ...items),
    actions(wayOn({ label: "Solve a first puzzle", href: "#/learn/guide" })),
  );
}

export const routinePage = () =>
  h(
    "div",
    { class: "article narrow" },
    crumb(),
    h("h1", {}, "A routine"),
    h("p", {}, "These six habits, round and round, finish every easy puzzle."),
    h("ol", {}, ...ROUTINE.map(point)),
    h("h2", {}, "Four common mistakes"),
    h(
      "div",
      { class: "tiles" },
      ...MISTAKES.map(([title, text, rows, ringed]) =>
        h(
          "div",
          { class: "card" },
          picture(text, gridOf(rows.split(" ")), [{ role: "premise", cells: [ringed] }]),
          h("h3", {}, title),
          h("p", {}, text),
        ),
      ),
    ),
  );

export const historyPage = () =>
  h(
    "div",
    { class: "article narrow" },
    crumb(),
    h("h1", {}, "History and variations"),
    h(
      "p",
      {},
      "Akari comes from the Japanese publisher Nikoli. The name means “light”, and in English it is also called Light Up. In Japan it is Bijutsukan, the art gallery, whose every corner must be lit.",
    ),
    h(
      "p",
      {},
      "McPhail proved in 2005 that deciding whether a board has a solution is NP-complete, so no short list of tricks is likely to crack every board. Setters mean theirs to fall to short arguments, though, and those are what these lessons teach. The numbering of the ten cases is Michele Tomaiuolo's, of the University of Parma.",
    ),
    h("h2", {}, "Variations"),
    h("ul", {}, ...VARIATIONS.map(point)),
    h("p", {}, "You can play them all: choose New under ", h("a", { href: "#/" }, "Play"), "."),
  );
