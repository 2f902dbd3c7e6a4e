/** A stored game while it is open: its moves, its clock, and saving. */

import { gridOf, rowsOf, sizeName } from "../grid.js";
import { check } from "../rules.js";
import { dayName, dayOf } from "../store/results.js";
import * as store from "../store/store.js";
import { capitalised } from "../ui/dom.js";
import { Game } from "./game.js";

/** @import { Puzzle } from "../api.js" */
/** @import { Grid } from "../grid.js" */
/** @import { GameRecord } from "../store/records.js" */

/** A game is named after its first position, by 64-bit FNV-1a, so opening that again resumes it. @param {Grid} grid */
function nameOf(grid) {
  let hash = 0xcbf29ce484222325n;
  for (const symbol of rowsOf(grid).join("/")) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(symbol.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/**
 * Put a puzzle among the games, and give its name. One that comes with marks is a game of its own,
 * so that a friend's link cannot replace the player's game of the same puzzle.
 * @param {Puzzle} puzzle @param {string} [daily]
 */
export function addGame(puzzle, daily) {
  const name = nameOf(gridOf(puzzle.grid));
  const old = store.load("game", name);
  const game = new Game(old ?? { grid: puzzle.grid, history: [], played: 0, trial: null });
  store.save("game", name, {
    ...game.toData(),
    title: puzzle.title || old?.title || "",
    author: puzzle.author || old?.author || "",
    source: puzzle.source || old?.source || "",
    level: puzzle.level || old?.level || "",
    daily: daily || old?.daily || "",
    ms: old?.ms ?? 0,
    hints: old?.hints ?? 0,
  });
  return name;
}

/** @param {GameRecord} record */
export const isSolved = (record) => check(gridOf(record.grid)).solved;

/** A game's heading, and the line under it. @param {GameRecord} record */
export function describe({ grid, title, author, level, daily }) {
  const size = sizeName(gridOf(grid));
  const kind = level ? `${capitalised(level)} ${size}` : size;
  const by = author ? `by ${author}` : "";
  const heading = daily ? "Daily puzzle" : title;
  const details = [daily && dayName(daily), heading && kind, by].filter(Boolean).join(" · ");
  return { heading: heading || (level ? kind : `${size} puzzle`), details };
}

export class Session {
  /** When the clock was last started, or null while it stands. @type {number | null} */
  #since = null;
  #saving = 0;

  /** @param {string} name @param {GameRecord} record */
  constructor(name, record) {
    this.name = name;
    this.record = record;
    this.game = new Game(record);
  }

  get ms() {
    return (
      this.record.ms + (this.#since === null ? 0 : Math.round(performance.now() - this.#since))
    );
  }

  /** Start or stop the clock. @param {boolean} running */
  run(running) {
    this.record.ms = this.ms;
    this.#since = running ? performance.now() : null;
  }

  /** Take up what another tab has played, and say whether that changed the position. */
  reload() {
    const record = store.load("game", this.name);
    if (!record || this.#saving) return false;
    const before = this.game.grid.cells;
    this.record = record;
    this.#since &&= performance.now();
    this.game = new Game(record);
    return this.game.grid.cells !== before;
  }

  /** Save once the move has been drawn. */
  saveSoon() {
    this.#saving ||= setTimeout(() => this.save(), 50);
  }

  save() {
    clearTimeout(this.#saving);
    this.#saving = 0;
    store.save("game", this.name, { ...this.record, ...this.game.toData(), ms: this.ms });
  }

  /** Save on leaving. With no move to add it writes only the time, lest it undo another tab's moves. */
  leave() {
    const stored = store.load("game", this.name);
    if (this.#saving) this.save();
    else if (stored?.history.length && stored.ms < this.ms) {
      store.save("game", this.name, { ...stored, ms: this.ms });
    }
  }

  /** Note the solve, unless the puzzle has been solved before. */
  finish() {
    this.run(false);
    this.game.trial = null;
    if (!store.load("result", this.name)) {
      const { level, daily, ms, hints } = this.record;
      const size = `${this.game.grid.width}x${this.game.grid.height}`;
      store.save("result", this.name, { size, level, daily, day: dayOf(), ms, hints });
    }
    // Last, since another tab reads the result as soon as it hears of the game.
    this.save();
  }

  /** Begin a solved puzzle afresh. */
  replay() {
    this.record = {
      ...this.record,
      grid: rowsOf(this.game.puzzle),
      history: [],
      played: 0,
      ms: 0,
      hints: 0,
    };
    this.game = new Game(this.record);
  }
}
