/** What the player's games say of a new reading: a puzzle is corrected once, and not again. No DOM. */

import { cellAt, edited, gridOf, isWhite, puzzleOf, rowsOf, WHITE } from "../grid.js";
import { changeOf, editBetween } from "../store/history.js";

/** @import { Scan } from "./picture.js" */
/** @typedef {{grid: string[], corrections: string}} Known A game, or as much of it as matters. */

/** With more of its cells in doubt, a reading could pass for another puzzle. */
const MOST_DOUBTED = 1 / 3;

/** @param {Scan} scan @param {Known} game */
function isOf(scan, { grid, corrections }) {
  const [read, puzzle] = [scan.grid, grid].map((rows) => puzzleOf(gridOf(rows)));
  if (read.width !== puzzle.width || read.height !== puzzle.height) return false;
  const doubted = new Set(scan.doubts.map(({ cell }) => cellAt(read, cell)));
  const misread = new Map(
    corrections
      .match(/\S+/g)
      ?.map(changeOf)
      .map((was) => [was.cell, was.from]),
  );
  const isExcused = (/** @type {number} */ cell) =>
    (doubted.has(cell) && doubted.size <= MOST_DOUBTED * read.cells.length) ||
    misread.get(cell) === read.cells[cell];
  return [...read.cells].every((symbol, cell) => symbol === puzzle.cells[cell] || isExcused(cell));
}

/**
 * The reading with the walls and clues of the first game that it is a picture of, and only the doubts
 * about marks. Null if there is none.
 * @param {Scan} scan @param {Known[]} games @returns {Scan | null}
 */
export function recognised(scan, games) {
  const game = games.find((each) => isOf(scan, each));
  if (!game) return null;
  const [read, puzzle] = [gridOf(scan.grid), puzzleOf(gridOf(game.grid))];
  const marks = [...read.cells].flatMap((symbol, cell) =>
    isWhite(symbol) && puzzle.cells[cell] === WHITE ? [/** @type {const} */ ([cell, symbol])] : [],
  );
  const grid = edited(puzzle, new Map(marks));
  const doubts = scan.doubts.flatMap(({ cell, maybe }) => {
    const now = grid.cells[cellAt(grid, cell)];
    const left = maybe.filter((symbol) => isWhite(now) && isWhite(symbol) && symbol !== now);
    return left.length ? [{ cell, maybe: left }] : [];
  });
  return { ...scan, grid: rowsOf(grid), doubts };
}

/** How the walls and clues that were read differ from those that were meant. @param {string[]} read @param {string[]} meant */
export const correctionsOf = (read, meant) =>
  editBetween(puzzleOf(gridOf(read)), puzzleOf(gridOf(meant)));
