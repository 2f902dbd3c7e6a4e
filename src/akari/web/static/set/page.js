/** The Set page: an editor that judges the puzzle after every edit. */

import { BoardView } from "../board/view.js";
import { edited, gridOf, MAX_SIDE, OUTSIDE, puzzleOf, rowsOf, WALL, WHITE } from "../grid.js";
import { acceptPuzzles, showOpen } from "../opening.js";
import { addGame } from "../play/session.js";
import { go } from "../routes.js";
import { showShare } from "../sharing.js";
import * as store from "../store/store.js";
import { button, capitalised, h } from "../ui/dom.js";
import { chips, field, numberInput, select } from "../ui/fields.js";
import { tool } from "../ui/icons.js";
import { bindKeys, boardKeys, historyKeys } from "../ui/shortcuts.js";
import { showChooseClues } from "./clues.js";
import { allows, blank, History, painted, resized, SYMMETRIES } from "./draft.js";
import { Findings } from "./findings.js";

/** @import { Puzzle } from "../api.js" */
/** @import { Brush } from "../board/stroke.js" */
/** @import { Changes, Grid } from "../grid.js" */

const NUMBERS = [..."01234"].map((number) => /** @type {[string, string]} */ ([number, number]));
/** @type {[string, string][]} */
const PAINTS = [[WALL, "Wall"], ...NUMBERS, [WHITE, "White"], [OUTSIDE, "Outside"]];
const KEYS = new Map([
  ...NUMBERS,
  ...Object.entries({
    "#": WALL,
    "~": OUTSIDE,
    o: OUTSIDE,
    ".": WHITE,
    backspace: WHITE,
    delete: WHITE,
  }),
]);

/** @param {{title?: string, author?: string} | null} puzzle */
const creditsOf = (puzzle) => ({ title: puzzle?.title ?? "", author: puzzle?.author ?? "" });

/** The draft that Open last replaced comes first, so that undo finds it even after a reload. */
function storedHistory() {
  const [first, current] = ["replaced", "current"].flatMap(
    (name) => store.load("draft", name) ?? [],
  );
  const history = new History(first ? puzzleOf(gridOf(first.grid)) : blank(7, 7), creditsOf(first));
  if (current) history.push(puzzleOf(gridOf(current.grid)), creditsOf(current));
  return history;
}

/** It outlives the page, so that undo still works after a test-play. */
const history = storedHistory();

/** @param {AbortSignal} signal */
export function setPage(signal) {
  let paint = WALL;
  const width = numberInput(7, 1, MAX_SIDE);
  const height = numberInput(7, 1, MAX_SIDE);
  const symmetry = select(
    Object.keys(SYMMETRIES).map((name) => [name, capitalised(name)]),
    "half-turn",
  );
  const [title, author] = [h("input"), h("input")];
  const undo = tool("undo", "Undo", () => step(-1));
  const redo = tool("redo", "Redo", () => step(1));

  /** Painting a cell with what it already holds rubs it out. @type {Brush["paint"]} */
  const stroke = (grid, path, secondary) =>
    painted(grid, path, secondary || grid.cells[path[0]] === paint ? WHITE : paint, symmetry.value);
  const view = new BoardView("Board being set", {
    paint: stroke,
    commit: apply,
    type(grid, cell, key) {
      const symbol = KEYS.get(key);
      if (symbol) return painted(grid, [cell], symbol, symmetry.value);
      return key === " " || key === "enter" ? stroke(grid, [cell], false) : null;
    },
  });
  const findings = new Findings(view, apply, draw);

  const puzzle = () => ({ grid: rowsOf(history.grid), ...history.credits });

  function draw() {
    view.show(history.grid, { highlights: findings.highlights, rulers: true, bare: true });
  }

  function refresh() {
    const { grid } = history;
    [width.valueAsNumber, height.valueAsNumber] = [grid.width, grid.height];
    [title.value, author.value] = [history.credits.title, history.credits.author];
    for (const option of symmetry.options) option.disabled = !allows(grid, option.value);
    if (!allows(grid, symmetry.value)) symmetry.value = "half-turn";
    [undo.ariaDisabled, redo.ariaDisabled] = [`${!history.can(-1)}`, `${!history.can(1)}`];
    findings.inspect(grid);
    draw();
  }

  function save(name = "current") {
    store.save("draft", name, { ...puzzle(), symmetry: symmetry.value });
  }

  function restore() {
    const draft = store.load("draft", "current");
    if (draft) {
      history.push(puzzleOf(gridOf(draft.grid)));
      Object.assign(history.credits, creditsOf(draft));
      symmetry.value = draft.symmetry;
    }
    refresh();
  }

  /** @param {Grid} grid */
  function replace(grid) {
    history.push(grid);
    refresh();
    save();
  }

  /** @param {Changes} changes */
  function apply(changes) {
    replace(edited(history.grid, changes));
  }

  /** @param {-1 | 1} direction */
  function step(direction) {
    history.step(direction);
    replace(history.grid);
  }

  /** @param {Puzzle} opened */
  function take(opened) {
    save("replaced");
    history.push(puzzleOf(gridOf(opened.grid)), creditsOf(opened));
    replace(history.grid);
  }

  function noteFields() {
    Object.assign(history.credits, { title: title.value, author: author.value });
    save();
  }

  function resize() {
    if (width.reportValidity() && height.reportValidity()) {
      replace(resized(history.grid, width.valueAsNumber, height.valueAsNumber));
    }
  }

  for (const input of [width, height]) input.addEventListener("change", resize);
  for (const input of [title, author, symmetry]) input.addEventListener("input", noteFields);
  signal.addEventListener("abort", () => findings.stop());
  store.watch("draft", "current", restore, signal);
  bindKeys(
    {
      ...boardKeys(view),
      ...historyKeys(
        () => step(-1),
        () => step(1),
      ),
    },
    signal,
  );
  acceptPuzzles(take, signal);
  restore();

  const paints = chips("Paint", PAINTS, paint, (chosen) => {
    paint = chosen;
  });
  paints.classList.add("paints");
  return h(
    "div",
    { class: "desk" },
    h(
      "div",
      { class: "masthead" },
      h(
        "div",
        {},
        h("h1", {}, "Set a puzzle"),
        h("p", { class: "muted" }, "Click or drag to paint, or type 0 to 4."),
      ),
      view.zoomButtons,
    ),
    h("div", { class: "stage" }, view.element),
    h(
      "div",
      { class: "panel" },
      paints,
      h(
        "div",
        { class: "columns sizes" },
        field("Width", width),
        field("Height", height),
        field("Symmetry", symmetry),
      ),
      button("Choose clues for my walls", () => showChooseClues(history.grid, replace)),
      findings.element,
      h("div", { class: "columns credits" }, field("Title", title), field("Author", author)),
      h(
        "div",
        { class: "tools" },
        undo,
        redo,
        tool("bin", "Clear", () => replace(blank(history.grid.width, history.grid.height))),
        tool("open", "Open", () => showOpen(take)),
        tool("share", "Export", () => showShare(puzzle(), "Export")),
        tool("play", "Test-play", () => go(`/game/${addGame(puzzle())}`)),
      ),
    ),
  );
}
