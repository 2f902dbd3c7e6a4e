/** The course's front page: where to go on, and every stage with its lessons. */

import { titleOf } from "../card/titles.js";
import { gridOf, sizeName } from "../grid.js";
import { capitalised, counted, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { picture } from "./layout.js";
import {
  drillsDone,
  isDone,
  mostHinted,
  nextStop,
  pathOf,
  stopsOf,
  toPractise,
} from "./progress.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Technique } from "../card/titles.js" */
/** @import { Stage, Stop } from "./progress.js" */

/** @param {Stop} stop */
export const titleOfStop = ({ name, stage }) =>
  stage ? `A whole puzzle: ${stage.title}` : name === "rules" ? "The rules" : titleOf(name);

const tick = () => h("span", { class: "good", role: "img", "aria-label": "Done" }, icon("tick"));

/** @param {string} name @param {Child} title @param {string} text */
const signpost = (name, title, text, kind = "") =>
  h(
    "a",
    { class: `card ${kind}`, href: `#/learn/${name}` },
    h("h2", {}, title),
    h("p", { class: "small" }, text),
  );

/** @param {Stop} stop @param {HTMLElement} board @param {string} title @param {(string | number | null)[]} details @param {string} text */
function tile(stop, board, title, details, text) {
  board.ariaHidden = "true";
  return h(
    "a",
    { class: "card pictured", href: `#/learn/${stop.name}` },
    board,
    h(
      "div",
      {},
      h("h3", {}, title, isDone(stop) && tick()),
      h("small", {}, details.filter(Boolean).join(" · ")),
      h("p", { class: "small" }, text),
    ),
  );
}

/** @param {Technique} technique */
function lessonTile({ name, title, case: number, level, description, grid, step }) {
  const done = drillsDone(name);
  const details = [
    number && `Case ${number}`,
    capitalised(level),
    done && `${counted(done, "drill")} done`,
  ];
  // At this size only the move can be made out.
  const move = step.frames
    .at(-1)
    ?.marks.filter(({ role }) => role === "conclusion" || role === "premise");
  return tile({ name }, picture("Example", gridOf(grid), move), title, details, description);
}

/** @param {Stop} stop @param {Stage} stage */
function puzzleTile(stop, { grid }) {
  const board = picture("Puzzle", gridOf(grid));
  const text = "It needs what this stage teaches, and nothing later.";
  return tile(stop, board, "A whole puzzle", [sizeName(gridOf(grid))], text);
}

/** @param {Stage} stage @param {number} number @param {Technique[]} techniques @param {Stop | undefined} next */
function stageSection(stage, number, techniques, next) {
  const stops = stopsOf(stage);
  const done = stops.filter(isDone).length;
  const tiles = stops.map((stop) => {
    const technique = techniques.find(({ name }) => name === stop.name);
    return technique ? lessonTile(technique) : puzzleTile(stop, stage);
  });
  return h(
    "details",
    { class: "course-stage", open: stops.some(({ name }) => name === next?.name) },
    h(
      "summary",
      {},
      h("h2", {}, `${number}. ${stage.title}`),
      done === stops.length ? tick() : h("small", {}, `${done} of ${stops.length}`),
      h("p", { class: "muted small" }, stage.text),
    ),
    h("div", { class: "tiles" }, ...tiles),
  );
}

/** @param {Stop[]} path */
function suggestion(path) {
  const [advised, weak] = [path.find(({ name }) => name === toPractise()), mostHinted(path)];
  const name = (advised ?? weak)?.name;
  const reason = advised
    ? "The review of your last game points here."
    : `This is where you most often need help: ${counted(weak?.hints ?? 0, "hint")} so far.`;
  return !!name && signpost(name, `Suggested: ${titleOf(name)}`, reason);
}

/** @param {Stage[]} stages @param {Technique[]} techniques */
export function coursePage(stages, techniques) {
  const path = pathOf(stages);
  const [next, done] = [nextStop(path), path.filter(isDone).length];
  const standing = done
    ? `${done} of ${path.length} done.`
    : "From the rules to counting, one idea at a time.";
  return h(
    "div",
    { class: "article" },
    h("h1", {}, "Learn"),
    h(
      "div",
      { class: "tiles" },
      next
        ? signpost(
            next.name,
            `${next === path[0] ? "Start" : "Go on"}: ${titleOfStop(next)}`,
            standing,
            "first",
          )
        : h(
            "p",
            { class: "card first" },
            "You have finished the course. Its drills never run out.",
          ),
      suggestion(path),
    ),
    h("div", {}, ...stages.map((stage, index) => stageSection(stage, index + 1, techniques, next))),
    h("h2", {}, "To read"),
    h(
      "div",
      { class: "tiles" },
      signpost("rules", "The rules", "Five rules, and a first puzzle with a guide."),
      signpost("routine", "A routine", "What to try first, and four mistakes to avoid."),
      signpost(
        "history",
        "History and variations",
        "Where it comes from, and the forms that it takes.",
      ),
    ),
  );
}
