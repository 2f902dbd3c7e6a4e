/** Endless positions in which the player finds one technique's move. */

import { ask, attempt, Latest } from "../api.js";
import { BULB, changesOf, DOT, edited, gridOf, rowsOf, WHITE } from "../grid.js";
import * as store from "../store/store.js";
import { actions, button, counted, h, mainButton } from "../ui/dom.js";
import { placesOf } from "../walk/frames.js";

/** @import { Step, Technique } from "../api.js" */
/** @import { Highlight } from "../board/overlay.js" */
/** @import { Changes, Grid } from "../grid.js" */
/** @import { Blackboard } from "./lesson.js" */

const HOW_TO_DOT = "right-click, or press and hold";

/** Where to look, without showing the answer. @param {Grid} grid @param {Step} step @returns {Highlight} */
function surroundings(grid, step) {
  const answers = placesOf(step);
  const places = step.premises.filter((place) => !answers.some((it) => `${it}` === `${place}`));
  if (places.length) return { kind: "premise", places };
  const [row] = answers[0];
  return { kind: "area", places: Array.from({ length: grid.width }, (_, column) => [row, column]) };
}

export class Drill {
  /** The position, while it waits for an answer. @type {{grid: Grid, steps: Step[]} | null} */
  open = null;
  #looked = false;
  #requests = new Latest();
  #technique;
  #blackboard;

  /** @param {Technique} technique @param {Blackboard} blackboard */
  constructor(technique, blackboard) {
    this.#technique = technique;
    this.#blackboard = blackboard;
  }

  stop() {
    this.open = null;
    return this.#requests.renew();
  }

  next() {
    const signal = this.stop();
    this.#blackboard.write("Drill", h("p", { class: "working" }, "Finding a position…"));
    attempt(
      async () => {
        const { grid, steps } = await ask("drill", { technique: this.#technique.name }, signal);
        [this.open, this.#looked] = [{ grid: gridOf(grid), steps }, false];
        this.#pose();
      },
      (cause) =>
        this.#blackboard.write(
          "Drill",
          h("p", { class: "problem" }, cause),
          actions(mainButton("Try again", () => this.next())),
        ),
    );
  }

  /** Any correct use of the technique counts. @param {Changes} changes */
  answer(changes) {
    if (!this.open) return;
    const { grid, steps } = this.open;
    /** @param {number} cell @param {string} mark */
    const stepFor = (cell, mark) => steps.find((step) => changesOf(grid, step).get(cell) === mark);
    const used = [...changes].map(([cell, mark]) => stepFor(cell, mark));
    if (used[0] && used.every(Boolean)) {
      const done = (store.load("lesson", this.#technique.name)?.done ?? 0) + 1;
      store.save("lesson", this.#technique.name, { done });
      this.#close(`Right: ${counted(done, "drill")} done`, grid, used[0]);
    } else if ([...changes.values()].includes(WHITE))
      this.#pose("The marks already here are right. Add one.");
    else if ([...changes].every(([cell, mark]) => mark === BULB && stepFor(cell, DOT)))
      this.#pose(`That is the right cell, but it takes a dot: ${HOW_TO_DOT}.`);
    else {
      const signal = this.#requests.renew();
      const other = "That is true, but this technique does not show it.";
      attempt(
        async () => {
          const { status } = await ask(
            "hint",
            { grid: rowsOf(edited(grid, changes)), depth: 1 },
            signal,
          );
          this.#pose(status === "mistake" ? "No: that mark is wrong." : other);
        },
        () => this.#pose("That is not this technique's move."),
      );
    }
  }

  #pose(correction = "") {
    if (!this.open) return;
    const { grid, steps } = this.open;
    const [step] = steps;
    const marks = [
      steps.some(({ bulbs }) => bulbs.length) && "a bulb",
      steps.some(({ dots }) => dots.length) && `a dot (${HOW_TO_DOT})`,
    ];
    const look = () => {
      this.#looked = true;
      this.#pose();
    };
    this.#blackboard.view.show(grid, {
      highlights: this.#looked ? [surroundings(grid, step)] : [],
      rulers: true,
    });
    this.#blackboard.write(
      "Find the move",
      h("p", {}, `Place ${marks.filter(Boolean).join(" or ")} that this technique proves.`),
      correction && h("p", { class: "problem" }, correction),
      actions(
        !this.#looked && button("Where to look", look),
        button("Show the answer", () => this.#close("The answer", grid, step)),
      ),
    );
  }

  /** @param {string} heading @param {Grid} grid @param {Step} step */
  #close(heading, grid, step) {
    this.stop();
    this.#blackboard.present(
      heading,
      grid,
      step,
      mainButton("Next drill", () => this.next()),
    );
  }
}
