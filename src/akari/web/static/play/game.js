/** A position and the moves that led to it. No DOM, no store. */

import { changesBetween, edited, gridOf, isWhite, puzzleOf, rowsOf, WHITE } from "../grid.js";

/** @import { Changes, Grid } from "../grid.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @typedef {{cell: number, from: string, to: string}[]} Move */
/** @typedef {Pick<GameRecord, "grid" | "history" | "played" | "trial">} GameData */

/** @param {Move} move */
const moveText = (move) => move.map(({ cell, from, to }) => cell + from + to).join(" ");

/** @param {string} text @returns {Move} */
const moveOf = (text) =>
  text.split(" ").map((part) => ({
    cell: Number(part.slice(0, -2)),
    from: part.slice(-2, -1),
    to: part.slice(-1),
  }));

/** Whether moves can all be made on the bare puzzle, and the first few give the grid. @param {Grid} grid @param {Move[]} moves @param {number} played */
function leadsTo(grid, moves, played) {
  const cells = puzzleOf(grid).cells.split("");
  let reached = played === 0 && cells.join("") === grid.cells;
  for (const [index, move] of moves.entries()) {
    for (const { cell, from, to } of move) {
      if (cells[cell] !== from || !isWhite(from) || !isWhite(to)) return false;
      cells[cell] = to;
    }
    if (index + 1 === played) reached = cells.join("") === grid.cells;
  }
  return reached;
}

export class Game {
  /** @type {Move[]} */
  moves = [];
  played = 0;
  /** @type {number | null} */
  trial = null;

  /** Marks without a sound history become the first move, so they are never lost. @param {GameData} data */
  constructor({ grid, history, played, trial }) {
    const position = gridOf(grid);
    const moves = history.map(moveOf);
    this.puzzle = puzzleOf(position);
    this.grid = this.puzzle;
    if (leadsTo(position, moves, played)) {
      this.grid = position;
      this.moves = moves;
      this.played = played;
      this.trial = trial !== null && trial <= played ? trial : null;
    } else this.play(changesBetween(this.puzzle, position));
  }

  /** @param {Changes} changes */
  play(changes) {
    const move = [...changes]
      .map(([cell, to]) => ({ cell, from: this.grid.cells[cell], to }))
      .filter(({ from, to }) => from !== to);
    if (!move.length) return;
    this.moves.splice(this.played++, Infinity, move);
    this.grid = edited(this.grid, changes);
  }

  /** Clear the board, as a move that can be undone. */
  restart() {
    this.trial = null;
    this.play(
      new Map([...changesBetween(this.puzzle, this.grid).keys()].map((cell) => [cell, WHITE])),
    );
  }

  /** The position after some of the moves. @param {number} played */
  after(played) {
    const changes = this.moves.slice(0, played).flat();
    return edited(this.puzzle, new Map(changes.map(({ cell, to }) => [cell, to])));
  }

  /** Undo or redo. Going back past the start of a trial ends it. @param {number} played */
  goTo(played) {
    if (played < 0 || played > this.moves.length) return;
    [this.grid, this.played] = [this.after(played), played];
    if (this.trial !== null && played < this.trial) this.trial = null;
  }

  /** @returns {GameData} */
  toData() {
    const { played, trial } = this;
    return { grid: rowsOf(this.grid), history: this.moves.map(moveText), played, trial };
  }
}
