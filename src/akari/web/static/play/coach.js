/** Help with the game in hand: hints, the first wrong move, and the whole explanation. */

import { ask, attempt, Latest } from "../api.js";
import { BULB, cellAt, changesBetween, changesOf, gridOf, placeOf, rowsOf } from "../grid.js";
import { actions, button, fill, h, mainButton } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { ghosts, summary } from "../walk/frames.js";
import { prose } from "../walk/prose.js";
import { loadTitles } from "../walk/titles.js";
import { Walker } from "../walk/walker.js";

/** @import { Hint, Step } from "../api.js" */
/** @import { Highlight } from "../board/overlay.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Changes, Grid } from "../grid.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Game } from "./game.js" */
/**
 * What the coach may do to the game.
 * @typedef {object} Table
 * @property {() => Game} game
 * @property {(changes: Changes) => void} play
 * @property {(played: number) => void} goTo
 * @property {() => void} helped Note that help was taken.
 * @property {() => void} redraw
 */

const DEEPEST = 3;
const HEADINGS = ["Where to look", "Which technique", "The move"];
const NEXT_DEPTH = ["Which technique?", "Show the move"];
const SLOW_MS = 250;

export class Coach {
  element = h("section", {
    class: "card coach",
    "aria-label": "Help",
    "aria-live": "polite",
    hidden: true,
    tabindex: -1,
  });
  /** Drawn over the player's position. @type {Highlight[]} */
  highlights = [];
  /** While there is one, it has the board. @type {Walker | null} */
  walker = null;
  /** @type {Hint | null} */
  #hint = null;
  #requests = new Latest();
  #view;
  #table;

  /** @param {BoardView} view @param {Table} table */
  constructor(view, table) {
    this.#view = view;
    this.#table = table;
  }

  clear() {
    this.#requests.renew();
    if (this.element.matches(":focus-within")) this.#view.point(this.#view.cursor);
    this.highlights = [];
    this.walker = null;
    this.#hint = null;
    this.element.hidden = true;
    fill(this.element);
  }

  close() {
    this.clear();
    this.#table.redraw();
  }

  /** A hint stays up only while the player is part way through its move. @param {Changes} changes Just played. */
  played(changes) {
    const { grid } = this.#table.game();
    const step = this.#hint?.status === "step" && this.#hint.step;
    const wanted = step ? changesOf(grid, step) : new Map();
    const allowed = this.#hint && step ? this.#movesOf(this.#hint) : wanted;
    const following = [...changes].every(([cell, mark]) => allowed.get(cell) === mark);
    if (!following || [...wanted].every(([cell, mark]) => grid.cells[cell] === mark)) this.clear();
  }

  /** A first hint, or more of the one that is up. */
  hint() {
    if (this.#hint?.depth === DEEPEST) return;
    // When nothing is forced, there is no technique to name.
    const depth = this.#hint?.status === "open" ? DEEPEST : (this.#hint?.depth ?? 0) + 1;
    this.#consult("Hint", async (signal) => {
      const hint = await ask("hint", { grid: rowsOf(this.#table.game().grid), depth }, signal);
      if (!this.#hint) this.#table.helped();
      this.#showHint(hint);
    });
  }

  findMistake() {
    this.#consult("Where did I go wrong?", async (signal) => {
      const game = this.#table.game();
      const moves = game.moves
        .slice(0, game.played)
        .map((move) => move.map(({ cell, to }) => [...placeOf(game.grid, cell), to]));
      const { move, hint } = await ask("mistake", { grid: rowsOf(game.puzzle), moves }, signal);
      this.#hint = null;
      if (game.played) this.#table.helped();
      if (move !== null && hint) this.#showMistake(move, hint);
      else
        this.#say("Nowhere", [], h("p", {}, "Everything on the board fits a solution. Carry on."));
    });
  }

  explain() {
    this.#consult("Show me", async (signal) => {
      const { grid, puzzle } = this.#table.game();
      let answer = await ask("explain", { grid: rowsOf(grid) }, signal);
      const afresh =
        grid.cells !== puzzle.cells && (answer.status === "contradiction" || !answer.steps.length);
      if (afresh) answer = await ask("explain", { grid: rowsOf(puzzle) }, signal);
      this.#table.helped();
      const walker = this.#walk(
        afresh ? "From the start" : "Show me",
        gridOf(answer.grid),
        answer.steps,
        answer.text,
        [
          button("Play on from here", () => {
            this.clear();
            this.#table.play(changesBetween(grid, walker.position));
          }),
        ],
      );
      if (answer.steps.length) walker.play();
    });
  }

  /** @param {string} heading @param {(signal: AbortSignal) => Promise<void>} work */
  async #consult(heading, work) {
    const signal = this.#requests.renew();
    /** @param {string} kind @param {string} text */
    const tell = (kind, text) =>
      signal.aborted || this.#say(heading, [], h("p", { class: kind }, text));
    const slow = setTimeout(() => tell("working", "Thinking…"), SLOW_MS);
    loadTitles();
    await attempt(
      () => work(signal).finally(() => clearTimeout(slow)),
      (cause) => tell("problem", cause),
    );
  }

  /** @param {string} heading @param {Child[]} content */
  #fill(heading, ...content) {
    const hadFocus = this.element.matches(":focus-within");
    const close = iconButton("close", "Close the help", () => this.close());
    fill(this.element, h("div", { class: "heading" }, h("h2", {}, heading), close), ...content);
    this.element.hidden = false;
    const first = this.element.querySelector(".main") ?? this.element;
    if (hadFocus && first instanceof HTMLElement) first.focus({ preventScroll: true });
    // On a small screen, show as much of the help as leaves the whole board in sight.
    for (const part of [this.element, this.#view.element])
      part.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} heading @param {Highlight[]} highlights @param {Child[]} content */
  #say(heading, highlights, ...content) {
    this.highlights = highlights;
    this.walker = null;
    this.#fill(heading, ...content);
    this.#table.redraw();
    this.#view.aim(highlights.flatMap(({ places }) => places));
  }

  /** @param {string} heading @param {Grid} start @param {Step[]} steps @param {string} ending @param {Child[]} buttons */
  #walk(heading, start, steps, ending, buttons) {
    this.walker = new Walker(this.#view, start, steps, ending);
    this.#fill(heading, this.walker.element, actions(...buttons));
    return this.walker;
  }

  /** The marks that a full hint asks for. @param {Hint} hint @returns {Changes} */
  #movesOf({ status, step, lead_up, choice, mistakes }) {
    const { grid } = this.#table.game();
    if (status === "mistake") return new Map(mistakes.map((place) => [cellAt(grid, place), "."]));
    if (choice) return new Map([[cellAt(grid, choice), BULB]]);
    return new Map((step ? [...lead_up, step] : []).flatMap((each) => [...changesOf(grid, each)]));
  }

  /** @param {Hint} hint */
  #showHint(hint) {
    const { status, depth, step, lead_up, choice } = hint;
    const moves = this.#movesOf(hint);
    const wrong = status === "mistake";
    const full = depth === DEEPEST;
    const steps = step ? [...lead_up, step] : [];
    const act = mainButton(wrong ? "Take it off" : "Play it", () => this.#table.play(moves));
    const walk = () => {
      const start = hint.position ? gridOf(hint.position) : this.#table.game().grid;
      this.#walk("Move by move", start, steps, "", [
        act,
        button("Back", () => this.#showHint(hint)),
      ]);
    };
    /** @type {Highlight[]} */
    let highlights = [{ kind: "area", places: hint.look }];
    if (wrong && hint.mistakes.length) highlights = [{ kind: "broken", places: hint.mistakes }];
    else if (step) highlights = [...lead_up.flatMap(ghosts), ...summary(step)];
    else if (choice)
      highlights = [
        { kind: "supposed", places: [choice] },
        ...ghosts({ bulbs: [choice], dots: [] }),
      ];
    this.#hint = hint;
    this.#say(
      wrong ? "Something is wrong" : status === "step" ? HEADINGS[depth - 1] : "Hint",
      highlights,
      prose(hint.text, this.#view),
      actions(
        full
          ? moves.size > 0 && act
          : mainButton(status === "step" ? NEXT_DEPTH[depth - 1] : "Tell me more", () =>
              this.hint(),
            ),
        step &&
          (wrong || lead_up.length > 0 || step.branches.length > 0) &&
          button("Walk through it", walk),
        !wrong && hint.technique && h("a", { href: `#/learn/${hint.technique}` }, "Lesson"),
      ),
    );
  }

  /** @param {number} move The first wrong one, from 0. @param {Hint} hint On the position after it. */
  #showMistake(move, hint) {
    const game = this.#table.game();
    const { step, lead_up, mistakes } = hint;
    const rewind = mainButton("Rewind to before it", () => this.#table.goTo(move));
    const walk = () => {
      const start = hint.position ? gridOf(hint.position) : game.after(move);
      const back = button("Back", () => this.#showMistake(move, hint));
      this.#walk("Why it is wrong", start, step ? [...lead_up, step] : [], "", [rewind, back]);
    };
    this.#say(
      `Move ${move + 1} of ${game.played} went wrong`,
      [{ kind: "broken", places: mistakes }],
      prose(hint.text, this.#view),
      actions(rewind, step && button("Walk through it", walk)),
    );
  }
}
