/** Walks through steps on a board, move by move, by hand or by itself. */

import { changesOf, edited } from "../grid.js";
import { fill, h } from "../ui/dom.js";
import { iconButton, relabel } from "../ui/icons.js";
import { framesOf } from "./frames.js";
import { prose } from "./prose.js";
import { titleOf } from "./titles.js";

/** @import { Step } from "../api.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Grid } from "../grid.js" */
/** @import { Frame } from "./frames.js" */

const PAUSE_MS = 700;
const READING_MS_PER_LETTER = 22;

export class Walker {
  #view;
  #start;
  #steps;
  #ending;
  #step = 0;
  /** @type {Frame[]} */
  #frames = [];
  #frame = 0;
  #timer = 0;
  #slider;
  #counter = h("p", { class: "muted small" });
  #text = h("div", { class: "told", "aria-live": "polite" });
  #previous = iconButton("previous", "Previous move", () => this.move(-1));
  #next = iconButton("next", "Next move", () => this.move(1));
  #play = iconButton("play", "Run", () => (this.#timer ? this.stop() : this.play()));

  /** @param {BoardView} view @param {Grid} start @param {Step[]} steps @param {string} [ending] Said after the last. */
  constructor(view, start, steps, ending = "") {
    this.#view = view;
    this.#start = start;
    this.#steps = steps;
    this.#ending = ending;
    const last = steps.length - (ending ? 0 : 1);
    this.#slider = h("input", {
      type: "range",
      min: 0,
      max: last,
      "aria-label": "Step",
      hidden: last < 2,
    });
    this.#slider.addEventListener("input", () => {
      this.stop();
      this.#open(this.#slider.valueAsNumber, 0);
    });
    const controls = h(
      "div",
      { class: "transport" },
      this.#previous,
      this.#play,
      this.#next,
      this.#slider,
    );
    this.element = h("div", { class: "walker" }, controls, this.#counter, this.#text);
    this.#open(0, 0);
  }

  /** What is certain at this point of the walk: no supposition is in it. */
  get position() {
    const { grid, beforeTrial } = this.#frames[this.#frame];
    return beforeTrial ?? grid;
  }

  /** @param {-1 | 1} direction */
  move(direction) {
    this.stop();
    this.#advance(direction);
  }

  play() {
    if (this.#atEnd) this.#open(0, 0);
    relabel(this.#play, "pause", "Stop");
    const reading = this.#frames[this.#frame].text.length * READING_MS_PER_LETTER;
    this.#timer = setTimeout(() => {
      if (!this.element.isConnected) return;
      this.#advance(1);
      if (this.#atEnd) this.stop();
      else this.play();
    }, PAUSE_MS + reading);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    relabel(this.#play, "play", "Run");
  }

  get #atEnd() {
    return this.#step === Number(this.#slider.max) && this.#frame === this.#frames.length - 1;
  }

  /** @param {-1 | 1} direction */
  #advance(direction) {
    if (this.#frames[this.#frame + direction]) this.#show(this.#frame + direction);
    else if (direction > 0 && !this.#atEnd) this.#open(this.#step + 1, 0);
    else if (direction < 0 && this.#step > 0) this.#open(this.#step - 1, -1);
  }

  /** @param {number} step @param {0 | -1} frame The first or the last. */
  #open(step, frame) {
    const made = this.#steps.slice(0, step).flatMap((each) => [...changesOf(this.#start, each)]);
    const grid = edited(this.#start, made);
    this.#step = this.#slider.valueAsNumber = step;
    this.#frames = this.#steps[step]
      ? framesOf(grid, this.#steps[step])
      : [{ grid, highlights: [], text: this.#ending }];
    this.#show(frame ? this.#frames.length - 1 : 0);
  }

  /** @param {number} frame */
  #show(frame) {
    this.#frame = frame;
    const { grid, highlights, text, beforeTrial } = this.#frames[frame];
    const step = this.#steps[this.#step];
    this.#view.show(grid, { highlights, beforeTrial, rulers: true });
    this.#view.aim(highlights.flatMap(({ places }) => places));
    this.#counter.textContent = [
      step && this.#steps.length > 1 && `Step ${this.#step + 1} of ${this.#steps.length}`,
      step ? titleOf(step.technique) : "The end",
      this.#frames.length > 1 && `${frame + 1} of ${this.#frames.length}`,
    ]
      .filter(Boolean)
      .join(" · ");
    fill(this.#text, prose(text, this.#view));
    // A disabled button would drop the keyboard's focus.
    this.#previous.ariaDisabled = `${this.#step === 0 && frame === 0}`;
    this.#next.ariaDisabled = `${this.#atEnd}`;
  }
}
