/** Help with the game in hand: hints, why a cell is so, the first wrong move, and Show me. */

import { attempt, Latest } from "../api.js";
import { askExplanation, askHint, askMistake, askWhy, readyToTell } from "../card/advice.js";
import { Card } from "../card/card.js";
import { DEEPEST, dotsLeft, movesLeft, movesOf, nextDepth, talkOf } from "../card/hinting.js";
import { frameOf } from "../card/prose.js";
import { Tour } from "../card/tour.js";
import {
  changesBetween,
  DOT,
  gridOf,
  isWhite,
  placeName,
  placeOf,
  rowsOf,
  WHITE,
} from "../grid.js";
import { noteHint } from "../learn/progress.js";
import { beganAs } from "../store/games.js";
import { button, h, mainButton } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { memoryOf, writeDown } from "./memory.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Changes } from "../grid.js" */
/** @import { Keys } from "../ui/shortcuts.js" */
/** @import { Hint } from "../card/advice.js" */
/** @import { Explanation } from "../card/tour.js" */
/** @import { Game } from "./game.js" */
/** @import { Left } from "./memory.js" */
/**
 * What the coach may do to the game.
 * @typedef {object} Host
 * @property {string} name The game's, in the store.
 * @property {() => Game} game
 * @property {() => boolean} available Neither paused nor solved.
 * @property {(changes: Changes) => void} play
 * @property {(played: number) => void} goTo
 * @property {() => void} helped Note that help was taken.
 */

const SLOW_MS = 250;
const VERDICTS = { bulb: "is a bulb", dot: "has no bulb", open: "is open" };

/** @param {Hint} hint */
const takeOff = (hint) => (movesOf(hint).size > 1 ? "Take them off" : "Take it off");

export class Coach {
  /** @type {Hint | null} */
  #hint = null;
  /** @type {Tour | null} */
  #tour = null;
  #requests = new Latest();
  #card;
  #view;
  #host;
  #memory;

  /** @param {BoardView} view @param {Host} host */
  constructor(view, host) {
    this.#view = view;
    this.#host = host;
    this.#memory = memoryOf(host.name);
    const close = iconButton("close", "Close the help", () => this.clear());
    this.#card = new Card(view, "Help", close);
    this.element = this.#card.element;
    this.element.classList.add("coach");
    /** @type {Keys} */
    this.keys = {
      h: () => this.hint(),
      e: () => this.why(),
      s: () => this.explain(),
      w: () => this.findMistake(),
      ...this.#card.keys,
      escape: () => this.clear(),
    };
    this.buttons = h(
      "div",
      { class: "help" },
      mainButton(h("span", {}, icon("bulb"), "Hint"), () => this.hint()),
      button("Why?", () => this.why()),
      button("Show me", () => this.explain()),
      button("Where did I go wrong?", () => this.findMistake()),
    );
    queueMicrotask(() => {
      const { left } = this.#memory;
      this.#memory.left = undefined;
      if (left?.cells === host.game().grid.cells) this.#resume(left);
    });
  }

  clear() {
    this.#forget();
    this.#card.hide();
  }

  /** The page is going, perhaps to a lesson: what is up will be up again on the way back. */
  leave() {
    this.remember();
    this.clear();
  }

  /** Note what is up, in case the tab is reloaded or the browser puts it away. */
  remember() {
    const tour = this.#tour && { explanation: this.#tour.explanation, step: this.#tour.step };
    const { cells } = this.#host.game().grid;
    this.#memory.left = { cells, index: this.#card.index, hint: this.#hint, tour };
    writeDown(this.#host.name, this.#memory);
  }

  /** A hint stays up only while the player is part way through its move. @param {Changes} changes Just played. */
  played(changes) {
    const hint = this.#hint;
    const wanted = hint ? movesOf(hint) : new Map();
    const following = [...changes].every(([cell, mark]) => wanted.get(cell) === mark);
    const laying = [...changes].every(
      ([cell, mark]) => mark === DOT && this.#memory.laid.has(cell),
    );
    const more = hint && (laying || movesLeft(hint, this.#host.game().grid).size > 0);
    if (!following || !more) this.clear();
    else if (!this.#card.atEnd) this.#card.skip();
  }

  /** A first hint, or more of the one that is up, or the one after it. */
  hint() {
    const hint = this.#hint;
    if (!hint || hint.depth < DEEPEST) this.#askHint(hint ? nextDepth(hint) : 0);
    else if (!this.#card.atEnd) this.#card.turn(1);
    else {
      this.#play(movesLeft(hint, this.#host.game().grid));
      this.#askHint(1);
    }
  }

  why() {
    if (!this.#host.available()) return;
    this.#forget();
    this.#say("Why?", "Tap a white cell, to see why it holds a bulb or why it cannot.");
    this.#view.askForCell((cell) => this.#explainCell(cell));
  }

  findMistake() {
    this.#consult("Where did I go wrong?", async (signal) => {
      const game = this.#host.game();
      const { start, move, hint } = await askMistake(game, signal);
      // Marks that came with the puzzle are stored as a first move, which the player never made.
      const given = Number(start === 0 && beganAs(this.#host.name, rowsOf(game.after(1))));
      const inherited = given && move === 0 && (await askHint(game, DEEPEST, signal));
      this.#forget();
      if (game.played > start) this.#host.helped();
      if (inherited) {
        this.#showInherited(inherited);
        return;
      }
      if (move === null || !hint) {
        this.#say("Nowhere", "Everything on the board fits a solution. Carry on.");
        return;
      }
      const rewind = () => this.#host.goTo(start + move);
      this.#card.tell({
        heading: `Move ${move + 1 - given} of ${game.played - start - given} went wrong`,
        frames: hint.frames,
        grid: gridOf(hint.grid),
        onward: mainButton("Rewind to before it", rewind),
        anyTime: true,
      });
    });
  }

  explain() {
    this.#consult("Show me", async (signal) => {
      const game = this.#host.game();
      const explanation = await askExplanation(game, signal);
      const wrong = explanation.status === "contradiction" && game.grid.cells !== game.puzzle.cells;
      const hint = wrong && (await askHint(game, DEEPEST, signal));
      this.#forget();
      this.#host.helped();
      if (hint) {
        const mend = () => {
          this.#play(movesOf(hint));
          this.explain();
        };
        const onward = mainButton(`${takeOff(hint)}, and show me`, mend);
        this.#card.tell(talkOf(hint, { deepen: () => {}, onward }));
      } else {
        const tour = this.#showTour(explanation);
        tour.open(0);
        if (explanation.steps.length) tour.run();
      }
    });
  }

  /** The game was wrong from the start, so a rewind would take the right marks too. @param {Hint} hint */
  #showInherited(hint) {
    const game = this.#host.game();
    const [opening, wrong] = [game.after(1), movesOf(hint)];
    const onward = mainButton(takeOff(hint), () => this.#play(wrong));
    const talk = talkOf(hint, { deepen: () => {}, onward });
    const left = [...wrong.keys()].some((cell) => opening.cells[cell] === game.grid.cells[cell]);
    this.#card.tell(left ? { ...talk, heading: "It came with a mistake" } : talk);
  }

  /** @param {Left} left */
  #resume({ hint, tour, index }) {
    if (!hint && !tour) return;
    this.#consult("Hint", async (signal) => {
      await readyToTell(signal);
      if (hint) this.#showHint(hint, index);
      else if (tour) this.#showTour(tour.explanation).open(tour.step, index);
    });
  }

  /** Whether the player has put a dot of their own on the board. */
  get #keepsDots() {
    const { cells } = this.#host.game().grid;
    return [...cells].some((symbol, cell) => symbol === DOT && !this.#memory.laid.has(cell));
  }

  /** End what is under way, and leave the card for whatever comes next. */
  #forget() {
    this.#requests.renew();
    this.#tour?.stop();
    this.#view.askForCell(null);
    this.#hint = this.#tour = null;
  }

  /** @param {Changes} changes */
  #play(changes) {
    if (changes.size) this.#host.play(changes);
  }

  /** @param {string} heading @param {string} text */
  #say(heading, text) {
    this.#card.tell({ heading, frames: [frameOf(text)] });
  }

  /** @param {string} heading @param {(signal: AbortSignal) => Promise<void>} work */
  async #consult(heading, work) {
    if (!this.#host.available()) return;
    const signal = this.#requests.renew();
    this.#tour?.stop();
    /** @param {string} tone @param {string} text */
    const report = (tone, text) => {
      if (signal.aborted) return;
      this.#say(heading, text);
      this.#card.tint(tone);
    };
    const slow = setTimeout(() => report("working", "Thinking…"), SLOW_MS);
    await attempt(
      () => work(signal).finally(() => clearTimeout(slow)),
      (cause) => {
        report("problem", cause);
        this.#hint = this.#tour = null;
      },
    );
  }

  /** @param {number} depth */
  #askHint(depth) {
    this.#consult("Hint", async (signal) => {
      const hint = await askHint(this.#host.game(), depth, signal);
      const before = this.#hint?.depth === DEEPEST ? null : this.#hint;
      if (!before) this.#host.helped();
      // Dotting round a finished clue is no lesson that a player who keeps no dots has missed.
      const chore = hint.technique === "finished-clue" && !this.#keepsDots;
      if (hint.status === "step" && hint.technique && !before?.technique && !chore)
        noteHint(hint.technique);
      this.#showHint(hint);
    });
  }

  /** @param {Hint} hint */
  #showHint(hint, index = 0) {
    this.#forget();
    this.#hint = hint;
    const { grid } = this.#host.game();
    const dots = this.#keepsDots ? new Map() : dotsLeft(hint, grid);
    const play = () => this.#play(movesLeft(hint, this.#host.game().grid));
    const allLaid = movesLeft(hint, grid).size === dots.size;
    const onward = allLaid
      ? mainButton("Next hint", () => this.hint())
      : mainButton(hint.status === "mistake" ? takeOff(hint) : "Play it", play);
    const talk = talkOf(hint, { deepen: (depth) => this.#askHint(depth), onward });
    const laid = h("small", { hidden: true }, "Dotted for you");
    // The next hint builds on these dots, so a player who keeps none is given them.
    const shown = () => {
      laid.hidden = !this.#card.atEnd || !dots.size;
      if (laid.hidden) return;
      for (const cell of dots.keys()) this.#memory.laid.add(cell);
      this.#play(dotsLeft(hint, this.#host.game().grid));
    };
    this.#card.tell({ ...talk, buttons: [...(talk.buttons ?? []), laid], shown }, index);
  }

  /** @param {number} cell */
  #explainCell(cell) {
    const game = this.#host.game();
    const place = placeOf(game.grid, cell);
    if (!isWhite(game.grid.cells[cell])) {
      this.#requests.renew();
      this.#say("Why?", `${placeName(place)} is not white, so it takes no bulb. Tap a white cell.`);
      return;
    }
    this.#consult("Why?", async (signal) => {
      const { status, frames } = await askWhy(game, place, signal);
      this.#host.helped();
      const heading =
        status === "mistake" ? "Something is wrong" : `${placeName(place)} ${VERDICTS[status]}`;
      this.#card.tell({ heading, frames, onward: mainButton("Done", () => this.clear()) });
    });
  }

  /** @param {Explanation} explanation */
  #showTour(explanation) {
    const adopt = () => {
      const changes = [...changesBetween(this.#host.game().grid, tour.position)];
      this.clear();
      // It only ever adds to the player's marks.
      this.#play(new Map(changes.filter(([, mark]) => mark !== WHITE)));
    };
    const tour = new Tour(this.#card, explanation, button("Play on from here", adopt));
    this.#tour = tour;
    return tour;
  }
}
