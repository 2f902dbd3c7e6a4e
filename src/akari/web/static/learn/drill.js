/** Endless positions in which the player finds one technique's move. The service judges each answer. */

import { ask, attempt, Latest } from "../api.js";
import { frameOf } from "../card/prose.js";
import { BULB, gridOf, placeOf, rowsOf, WHITE } from "../grid.js";
import { byTouch } from "../play/pen.js";
import { button, counted, mainButton } from "../ui/dom.js";
import { wayOn } from "./layout.js";
import { drillsDone, noteDone } from "./progress.js";

/** @import { BoardView } from "../board/view.js" */
/** @import { Changes } from "../grid.js" */
/** @import { penSwitch } from "../play/pen.js" */
/** @import { Card } from "../card/card.js" */
/** @import { Frame } from "../card/prose.js" */
/** @import { Step } from "../card/tour.js" */
/** @import { Way } from "./layout.js" */
/**
 * @typedef {{grid: string[], steps: Step[], look: Frame}} Exercise `steps` has every correct use of the technique.
 * @typedef {{verdict: "right" | keyof typeof MISSES, frames: Frame[]}} Judgement
 * @typedef {{view: BoardView, card: Card, pen: ReturnType<typeof penSwitch>, following: Way}} Room
 */

const MISSES = {
  true: "True, for another reason",
  open: "That is not forced",
  wrong: "No: here is why",
};

export class Drill {
  /** Whether a mark on the board is an answer. */
  waiting = false;
  /** @type {Exercise | null} */
  #exercise = null;
  #requests = new Latest();
  #technique;
  #room;

  /** @param {string} technique @param {Room} room */
  constructor(technique, room) {
    this.#technique = technique;
    this.#room = room;
  }

  stop() {
    this.waiting = false;
    return this.#requests.renew();
  }

  next() {
    const { card } = this.#room;
    card.tell({ heading: "Drill", frames: [frameOf("Finding a position…")] });
    card.tint("working");
    this.#attempt(
      async (signal) => this.begin(await ask("drill", { technique: this.#technique }, signal)),
      () => this.next(),
    );
  }

  /** @param {Exercise} exercise */
  begin(exercise) {
    const { view, pen } = this.#room;
    this.#exercise = exercise;
    view.show(gridOf(exercise.grid));
    pen.prepare(exercise.steps.every(({ bulbs }) => !bulbs.length));
    this.#pose();
  }

  /** A drag makes many marks: the answer is the first that this technique does not prove, if any. @param {Changes} changes */
  answer(changes) {
    const { view, card, following } = this.#room;
    if ([...changes.values()].includes(WHITE)) {
      this.#pose(frameOf("The marks already here are right. Add one."));
      return;
    }
    const marks = [...changes].map(([cell, mark]) => ({ cell: placeOf(view.grid, cell), mark }));
    const proved = this.#exercise?.steps.flatMap(({ dots }) => dots.map(String));
    const answer = marks.find(({ cell }) => !proved?.includes(`${cell}`)) ?? marks[0];
    this.#attempt(
      async (signal) => {
        const request = { technique: this.#technique, grid: rowsOf(view.grid), ...answer };
        /** @type {Judgement} */
        const { verdict, frames } = await ask("answer", request, signal);
        if (verdict !== "right") {
          const misused = answer.mark === BULB && proved?.includes(`${answer.cell}`);
          card.tell({
            heading: misused ? "The right cell, but it takes a dot" : MISSES[verdict],
            frames,
            onward: mainButton("Try again", () => this.#pose()),
            anyTime: true,
          });
          return;
        }
        noteDone(this.#technique);
        card.tell(
          {
            heading: `Right: ${counted(drillsDone(this.#technique), "drill")} done`,
            frames,
            buttons: [button("Next drill", () => this.next())],
            onward: wayOn(following),
          },
          frames.length - 1,
        );
      },
      () => this.#pose(),
    );
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work @param {() => void} again */
  #attempt(work, again) {
    const { card } = this.#room;
    const signal = this.stop();
    attempt(
      () => work(signal),
      (cause) => {
        card.tell({
          heading: "Drill",
          frames: [frameOf(cause)],
          onward: mainButton("Try again", again),
        });
        card.tint("problem");
      },
    );
  }

  /** @param {Frame} [frame] In place of the question. */
  #pose(frame) {
    if (!this.#exercise) return;
    const { steps, look } = this.#exercise;
    const { card, pen } = this.#room;
    const marks = [
      steps.some(({ bulbs }) => bulbs.length) && "a bulb",
      steps.some(({ dots }) => dots.length) && (byTouch() ? "a dot" : "a dot (right-click)"),
    ];
    const question = `Place ${marks.filter(Boolean).join(" or ")} that this technique proves.`;
    const giveUp = () => {
      this.stop();
      const onward = mainButton("Next drill", () => this.next());
      card.tell({ heading: "The answer", frames: steps[0].frames, onward });
    };
    this.waiting = true;
    card.tell({
      heading: "Find the move",
      frames: [frame ?? frameOf(question)],
      buttons: [
        pen.element,
        frame === look
          ? button("Show the answer", giveUp)
          : button("Where to look", () => this.#pose(look)),
      ],
    });
  }
}
