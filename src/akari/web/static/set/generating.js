/** The dialogs that hand a draft to the generator. What comes back is one edit, which can be undone. */

import { ask, attempt, Latest } from "../api.js";
import { BULB, gridOf, isClue, OUTSIDE, puzzleOf, rowsOf, WALL, WHITE } from "../grid.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { actions, button, capitalised, fill, h } from "../ui/dom.js";
import { checkbox } from "../ui/fields.js";
import { statusLine } from "../ui/notices.js";
import { LOCKED } from "./draft.js";
import { isSymmetric } from "./symmetry.js";

/** @import { Grid } from "../grid.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {(grid: Grid, locks?: Grid) => void} Edit */

/** What the generator is told of a cell that it may choose, and of a wall whose number it may. */
const FREE = "?";
const ANY_WALL = "@";

/**
 * Offer the levels, and generate at the one chosen.
 * @param {string} title @param {Grid} grid @param {() => object} request @param {(grid: Grid) => void} take
 * @param {Child[]} content
 */
function offerLevels(title, { width, height }, request, take, ...content) {
  const levels = actions();
  const { element: message, tell } = statusLine();
  const requests = new Latest();
  /** @param {() => Promise<unknown>} work */
  const run = (work) => attempt(work, (cause) => tell("problem", cause));

  /** @param {string} level */
  async function generate(level) {
    tell("working", `Looking for a puzzle that is ${level}…`);
    const signal = AbortSignal.any([life, requests.renew()]);
    const answer = await ask("generate", { ...request(), level }, signal);
    closeDialog();
    take(puzzleOf(gridOf(answer.grid)));
  }

  const prompt = h("p", { class: "muted" }, "For one solution, at this level:");
  const life = openDialog(title, ...content, prompt, levels, message);
  run(async () => {
    const answer = await ask("levels", { width, height }, life);
    fill(
      levels,
      ...answer.levels.map((level) => button(capitalised(level), () => run(() => generate(level)))),
    );
  });
}

/** @param {Draft} draft @param {Edit} edit */
export function showChooseClues({ grid, locks }, edit) {
  const pattern = rowsOf(grid).map((row) => row.replace(/[0-4]/g, WALL));
  const cells = Array.from(grid.cells, (symbol, cell) => {
    const lock = locks.cells[cell];
    if (lock === BULB) return BULB;
    return lock === WHITE && (symbol === WALL || isClue(symbol)) ? ANY_WALL : symbol;
  }).join("");
  const binds = /[#0-4*]/.test(cells);
  const numbers = binds
    ? "Locked cells stay too, and so do the bulbs that you asked for. The other numbers"
    : "All their numbers";
  offerLevels(
    "Choose clues for my walls",
    grid,
    () => (binds ? { complete: rowsOf({ ...grid, cells }) } : { pattern }),
    edit,
    h("p", {}, `Your walls and outline stay. ${numbers} are chosen afresh.`),
  );
}

/** A draft as the generator takes it. @param {Grid} grid @param {Grid} locks @param {boolean} numbered */
function fixedPart(grid, locks, numbered) {
  const cells = Array.from(grid.cells, (symbol, cell) => {
    const lock = locks.cells[cell];
    if (lock === BULB) return BULB;
    if (lock === WHITE && symbol !== OUTSIDE) return FREE;
    return numbered && symbol === WALL ? ANY_WALL : symbol;
  });
  return rowsOf({ ...grid, cells: cells.join("") });
}

/** @param {Draft} draft @param {Edit} edit */
export function showFinish({ grid, locks: own, symmetry }, edit) {
  const hasLocks = own.cells.includes(LOCKED);
  const implied = Array.from(grid.cells, (symbol, cell) =>
    symbol === WHITE || symbol === OUTSIDE ? own.cells[cell] : LOCKED,
  );
  const locks = hasLocks ? own : { ...grid, cells: implied.join("") };
  let numbered = false;
  let symmetric = isSymmetric(grid, symmetry);
  const request = () => ({
    complete: fixedPart(grid, locks, numbered),
    symmetry: symmetric ? symmetry : "none",
    style: "mixed",
  });
  offerLevels(
    "Finish it for me",
    grid,
    request,
    (finished) => edit(finished, locks),
    h(
      "p",
      {},
      hasLocks
        ? "Locked cells and the outline stay. Every other cell is chosen afresh."
        : "Your walls and clues will be locked, and the other cells filled in. To keep a cell white, paint it with Lock first.",
    ),
    checkbox("Locked walls may be given numbers", numbered, (checked) => {
      numbered = checked;
    }),
    symmetry !== "none" &&
      checkbox(`Keep the symmetry: ${symmetry.replaceAll("-", " ")}`, symmetric, (checked) => {
        symmetric = checked;
      }),
  );
}
