/** Every change that the player made to a game, with the clock. Unlike its history, undoing adds to it. */

import { placeOf } from "../grid.js";
import { changeOf, editBetween, travelled } from "../store/history.js";

/** @import { Grid } from "../grid.js" */
/** @import { Game } from "./game.js" */

/** Marks on trial are only supposed, so they count once they are kept. @param {Game} game */
const settled = (game) => (game.trial === null ? game.grid : game.after(game.trial));

/** @param {string} entry @returns {[ms: number | null, edit: string]} */
function partsOf(entry) {
  const [ms, edit = ""] = entry.split("|");
  return [/^\d+$/.test(ms) ? Number(ms) : null, edit];
}

export class Log {
  #game;
  /** Where the entries lead. @type {Grid} */
  #grid;

  /** One that does not lead to the game gives way to its history, which has no times. @param {Game} game @param {string[]} entries */
  constructor(game, entries) {
    const edits = entries.map((entry) => partsOf(entry)[1]);
    this.#game = game;
    this.#grid = settled(game);
    const isSound = travelled(game.puzzle, edits, 0, edits.length)?.cells === this.#grid.cells;
    const history = game.toData().history.slice(0, game.trial ?? game.played);
    this.entries = isSound ? [...entries] : history.map((edit) => `|${edit}`);
  }

  /** Note what has changed since the last time. @param {number} ms */
  note(ms) {
    const edit = editBetween(this.#grid, settled(this.#game));
    if (!edit) return;
    // Another tab's clock may have been ahead.
    const [latest] = partsOf(this.entries.at(-1) ?? "");
    this.entries.push(`${Math.max(ms, latest ?? 0)}|${edit}`);
    this.#grid = settled(this.#game);
  }

  /** As the service takes a game. @param {boolean} cameWithMarks */
  toRequest(cameWithMarks) {
    const entries = this.entries.map(partsOf);
    const moves = entries.map(([, edit]) =>
      edit
        .split(" ")
        .map(changeOf)
        .map(({ cell, to }) => [...placeOf(this.#grid, cell), to]),
    );
    const ms = entries.map(([time]) => time);
    const given = Number(cameWithMarks && ms[0] === null);
    return { moves, ms: given ? [0, ...ms.slice(1)] : ms, given };
  }
}
