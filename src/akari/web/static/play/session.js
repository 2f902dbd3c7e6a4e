/** A stored game while it is open: its moves, its clock, and saving. */

import { ask, attempt, spareTime } from "../api.js";
import { dayOf } from "../dates.js";
import { changesBetween, gridOf, rowsOf } from "../grid.js";
import { noteUnaided } from "../learn/progress.js";
import { check } from "../rules.js";
import { cameWithMarks, hasSolved, isSolved, noteSolve } from "../store/games.js";
import * as store from "../store/store.js";
import { Game } from "./game.js";
import { Log } from "./log.js";

/** @import { GameRecord } from "../store/records.js" */

export class Session {
  /** When the clock was last started, or null while it stands. @type {number | null} */
  #since = null;
  #saving = 0;
  #openedOn = dayOf();
  #log;

  /** @param {string} name @param {GameRecord} record */
  constructor(name, record) {
    this.name = name;
    this.record = record;
    this.game = new Game(record);
    this.#log = new Log(this.game, record.log);
  }

  /** The game as the service takes it, to review. */
  get played() {
    const moves = this.#log.toRequest(cameWithMarks(this.name, this.record));
    return { grid: rowsOf(this.game.puzzle), ...moves };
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

  /** Take up what another tab or an import has stored, and say whether that changed the position. */
  reload() {
    const record = store.load("game", this.name);
    if (!record || this.#saving) return false;
    const before = this.game.grid.cells;
    // Time spent looking at a bare board is no part of a game that was played elsewhere.
    const isOurs = this.game.moves.length > 0 || !record.history.length;
    if (this.#since !== null && isOurs && !isSolved(record))
      record.ms = Math.max(record.ms, this.ms);
    this.record = record;
    this.#since &&= performance.now();
    this.game = new Game(record);
    this.#log = new Log(this.game, record.log);
    return this.game.grid.cells !== before;
  }

  moved() {
    this.#note();
    this.saveSoon();
  }

  #note() {
    this.record.begun ||= this.#openedOn;
    this.#log.note(this.ms);
  }

  /** Go on from a later picture of the game, by one move. @param {string[]} rows */
  takeUp(rows) {
    Object.assign(this.record, { pictured: true, paused: false });
    this.game.keepTrial();
    this.game.play(changesBetween(this.game.grid, gridOf(rows)));
    this.#note();
    if (check(this.game.grid).solved) this.finish();
    else this.save();
  }

  /** Save once the move has been drawn. */
  saveSoon() {
    this.#saving ||= setTimeout(() => this.save(), 50);
  }

  save() {
    clearTimeout(this.#saving);
    this.#saving = 0;
    const play = { ...this.game.toData(), log: this.#log.entries, ms: this.ms };
    store.save("game", this.name, { ...this.record, ...play });
  }

  /** Save on leaving. With no move to add it writes only the time, lest it undo another tab's moves. */
  leave() {
    const stored = store.load("game", this.name);
    if (this.#saving) this.save();
    else if (stored && stored.ms < this.ms)
      store.save("game", this.name, { ...stored, ms: this.ms });
  }

  /** Write only these fields, lest it undo another tab's moves or its deletion. @param {Partial<GameRecord>} fields */
  amend(fields) {
    Object.assign(this.record, fields);
    const stored = store.load("game", this.name);
    if (stored && JSON.stringify(stored) !== JSON.stringify({ ...stored, ...fields }))
      store.save("game", this.name, { ...stored, ...fields });
  }

  /** Have the puzzle rated, if it came with no stars. Failing that, it does without. @param {AbortSignal} signal */
  async rate(signal) {
    if (this.record.stars) return;
    await spareTime();
    await attempt(
      async () => {
        const { rating } = await ask("rate", { grid: rowsOf(this.game.puzzle) }, signal);
        if (rating) this.amend({ stars: rating.stars });
      },
      () => {},
    );
  }

  finish() {
    this.run(false);
    this.game.keepTrial();
    this.#note();
    if (!this.record.hints && !this.record.draft && !hasSolved(this.record.grid))
      this.#noteTechniques();
    noteSolve(this.name, this.record);
    // Last, since another tab reads the result as soon as it hears of the game.
    this.save();
  }

  /** Begin a solved puzzle afresh. */
  replay() {
    const grid = rowsOf(this.game.puzzle);
    this.record = {
      ...this.record,
      grid,
      history: [],
      played: 0,
      trial: null,
      ms: 0,
      hints: 0,
      pictured: false,
      begun: dayOf(),
    };
    this.game = new Game(this.record);
    this.#log = new Log(this.game, []);
  }

  /** Hints tell in brief what the player uses unaided. If this fails, they only say more. */
  async #noteTechniques() {
    const { played } = this;
    await spareTime();
    await attempt(
      async () => noteUnaided(Object.keys((await ask("review", played)).tally)),
      () => {},
    );
  }
}
