/** What stands over a game: its name, the clock, and how far it has got. */

import { timeName } from "../dates.js";
import { isWhite, placeName, placeOf } from "../grid.js";
import { settings } from "../settings.js";
import { fill, h } from "../ui/dom.js";
import { iconButton, relabel } from "../ui/icons.js";
import { roomForStars, starRow } from "../ui/stars.js";
import { describe } from "./labels.js";

/** @import { Grid } from "../grid.js" */
/** @import { Check } from "../rules.js" */
/** @import { GameRecord } from "../store/records.js" */

/** @type {Record<string, string>} */
const BROKEN = {
  clash: "Two bulbs light each other",
  "clue-over": "A clue has too many bulbs",
  "clue-starved": "A clue can no longer get its bulbs",
  "no-source": "A dotted cell can no longer be lit",
};

/** One line on how the board stands. @param {Grid} grid @param {Check} state */
export function standing(grid, { wrong, unfinished, solved }) {
  if (wrong.length) {
    const [{ code, cells }] = wrong;
    const named = cells.slice(0, code === "clash" ? 2 : 1);
    return `${BROKEN[code]}, at ${named.map((cell) => placeName(placeOf(grid, cell))).join(" and ")}.`;
  }
  const dark = unfinished.find(({ code }) => code === "dark")?.cells.length;
  return solved ? "Every cell is lit." : `${dark} ${dark === 1 ? "cell" : "cells"} still unlit`;
}

export class Masthead {
  #names = h("div", { class: "names" });
  #time = h("span", { role: "timer", "aria-label": "Time" });
  #progress = h("progress", { "aria-label": "Cells lit" });
  #standing = h("p", { class: "standing" });
  #pause;
  #whites;

  /** @param {Grid} grid @param {() => void} togglePause @param {HTMLElement} zoomButtons */
  constructor(grid, togglePause, zoomButtons) {
    this.#whites = [...grid.cells].filter(isWhite).length;
    this.#pause = iconButton("pause", "Pause", togglePause);
    const line = h("div", { class: "heading" }, this.#standing, zoomButtons);
    this.element = h(
      "div",
      { class: "masthead" },
      this.#names,
      h("div", { class: "clock" }, this.#time, this.#pause),
      h("div", { class: "gauge" }, this.#progress, line),
    );
  }

  /** @param {GameRecord} record */
  label(record) {
    const { heading, details } = describe(record);
    // Stars may come later, and must not then push the board from under a finger.
    const stars = starRow(record.stars) ?? roomForStars();
    fill(
      this.#names,
      h("h1", {}, heading),
      h("p", { class: "muted" }, details, details && " ", stars),
    );
    relabel(this.#pause, record.paused ? "play" : "pause", record.paused ? "Resume" : "Pause");
  }

  /** @param {Grid} grid @param {Check} state */
  gauge(grid, state) {
    this.#progress.value =
      state.light.reduce((lit, beams) => lit + Math.sign(beams), 0) / (this.#whites || 1);
    this.#standing.textContent = standing(grid, state);
    this.#standing.classList.toggle("problem", state.wrong.length > 0);
  }

  /** @param {number} ms */
  tick(ms) {
    const time = timeName(ms);
    if (this.#time.textContent !== time) this.#time.textContent = time;
    this.#time.hidden = !settings.timer;
  }
}
