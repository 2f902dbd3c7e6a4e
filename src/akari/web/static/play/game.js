/** A position and the moves that led to it. No DOM, no store. */

import { changesBetween, edited, gridOf, isWhite, placeOf, puzzleOf, rowsOf } from "../grid.js";
import { changeOf, changeText } from "../store/history.js";

/** @import { Changes, Grid } from "../grid.js" */
/** @import { Change } from "../store/history.js" */
/** @import { GameRecord } from "../store/records.js" */
/** @typedef {Change[]} Move */
/** @typedef {Pick<GameRecord, "grid" | "history" | "played" | "trial" | "tried">} GameData */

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
  /** How many moves had been played when the trial under way began. @type {number | null} */
  trial = null;
  /** A move made on trial stays so until it is kept, however it is undone and redone. @type {Set<Move>} */
  #tried = new Set();

  /** Marks without a sound history become the first move, so they are never lost. @param {GameData} data */
  constructor({ grid, history, played, trial, tried }) {
    const position = gridOf(grid);
    const moves = history.map((move) => move.split(" ").map(changeOf));
    this.puzzle = puzzleOf(position);
    this.grid = this.puzzle;
    if (leadsTo(position, moves, played)) {
      this.grid = position;
      this.moves = moves;
      this.played = played;
      this.trial = trial !== null && trial <= played ? trial : null;
      this.#tried = new Set(tried.flatMap((index) => moves.slice(index, index + 1)));
    } else this.play(changesBetween(this.puzzle, position));
  }

  /** Where the player last marked the board. */
  get lastPlace() {
    const change = this.moves[this.played - 1]?.at(-1);
    return change ? placeOf(this.grid, change.cell) : null;
  }

  /** @param {Changes} changes */
  play(changes) {
    const move = [...changes]
      .map(([cell, to]) => ({ cell, from: this.grid.cells[cell], to }))
      .filter(({ from, to }) => from !== to);
    if (!move.length) return;
    this.moves.splice(this.played++, Infinity, move);
    this.grid = edited(this.grid, changes);
    if (this.trial !== null) this.#tried.add(move);
  }

  /** Clear the board, as a move that can be undone. */
  restart() {
    if (this.grid.cells === this.puzzle.cells) return;
    this.trial = null;
    this.play(changesBetween(this.grid, this.puzzle));
  }

  /** The position after some of the moves. @param {number} played */
  after(played) {
    const changes = this.moves.slice(0, played).flat();
    return edited(this.puzzle, new Map(changes.map(({ cell, to }) => [cell, to])));
  }

  /** Undo or redo, out of a trial or back into one. @param {number} played */
  goTo(played) {
    if (played < 0 || played > this.moves.length) return;
    let start = played;
    while (this.#tried.has(this.moves[start - 1])) start--;
    this.trial = start < played || this.trial === played ? start : null;
    [this.grid, this.played] = [this.after(played), played];
  }

  beginTrial() {
    this.trial ??= this.played;
  }

  keepTrial() {
    for (const move of this.moves.slice(this.trial ?? this.played, this.played)) {
      this.#tried.delete(move);
    }
    this.trial = null;
  }

  discardTrial() {
    this.goTo(this.trial ?? this.played);
    this.trial = null;
  }

  /** @returns {GameData} */
  toData() {
    const { moves, played, trial } = this;
    const history = moves.map((move) => move.map(changeText).join(" "));
    const tried = [...moves.keys()].filter((index) => this.#tried.has(moves[index]));
    return { grid: rowsOf(this.grid), history, played, trial, tried };
  }
}
