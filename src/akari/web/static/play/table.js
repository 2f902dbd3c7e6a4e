/** A game on the table: the board, the clock and the buttons, kept in step with its session. */

import { marking } from "../board/stroke.js";
import { BoardView } from "../board/view.js";
import { isWhite, placeName, placeOf } from "../grid.js";
import { check } from "../rules.js";
import { settings } from "../settings.js";
import { timeName } from "../store/results.js";
import * as store from "../store/store.js";
import { actions, button, fill, h, mainButton } from "../ui/dom.js";
import { icon, iconButton, relabel, tool } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { Coach } from "./coach.js";
import { finishCard } from "./finish.js";
import { penSwitch } from "./pen.js";
import { describe } from "./session.js";

/** @import { Changes, Grid } from "../grid.js" */
/** @import { Check } from "../rules.js" */
/** @import { Session } from "./session.js" */

/** @type {Record<string, string>} */
const BROKEN = {
  clash: "Two bulbs light each other",
  "clue-over": "A clue has too many bulbs",
  "clue-starved": "A clue can no longer get its bulbs",
  "no-source": "A dotted cell can no longer be lit",
};

/** One line on how the board stands. @param {Grid} grid @param {Check} state */
function standing(grid, { wrong, unfinished, solved }) {
  if (wrong.length)
    return `${BROKEN[wrong[0].code]}, at ${placeName(placeOf(grid, wrong[0].cells[0]))}.`;
  const dark = unfinished.find(({ code }) => code === "dark")?.cells.length;
  return solved ? "Every cell is lit." : `${dark} ${dark === 1 ? "cell" : "cells"} still dark`;
}

export class Table {
  #session;
  #paused = false;
  #solved;
  #whites;
  #pen = penSwitch();
  #time = h("span", { role: "timer", "aria-label": "Time" });
  #pause = iconButton("pause", "Pause", () => this.togglePause());
  #progress = h("progress", { "aria-label": "Cells lit" });
  #standing = h("p", { class: "standing" });
  #undo = tool("undo", "Undo", () => this.step(-1));
  #redo = tool("redo", "Redo", () => this.step(1));
  #trial = tool("trial", "Trial", () => this.toggleTrial());
  #trialCard = h(
    "section",
    { class: "card trial", "aria-label": "Trial" },
    h("p", {}, "On trial: new marks are provisional."),
    actions(
      button("Keep", () => this.toggleTrial()),
      button("Discard", () => this.discardTrial()),
    ),
  );
  #veil = h(
    "div",
    { class: "veil" },
    h("p", {}, "Paused"),
    mainButton("Resume", () => this.togglePause()),
  );
  #finish = h("div");
  #controls;
  #help;

  /** @param {Session} session @param {AbortSignal} signal */
  constructor(session, signal) {
    this.#session = session;
    this.#solved = check(session.game.grid).solved;
    this.#whites = [...session.game.grid.cells].filter(isWhite).length;
    const enabled = () => !this.#solved && !this.#paused && !this.coach.walker;
    this.view = new BoardView(
      "Board",
      marking((changes) => this.#play(changes), { enabled, swapped: this.#pen.swapped }),
    );
    this.coach = new Coach(this.view, {
      game: () => session.game,
      play: (changes) => this.#play(changes),
      goTo: (played) => this.#change(() => session.game.goTo(played)),
      helped: () => this.#helped(),
      redraw: () => this.#draw(),
    });
    const restart = tool("restart", "Restart", () => this.restart());
    this.#controls = h(
      "div",
      { class: "tools" },
      this.#pen.element,
      this.#undo,
      this.#redo,
      this.#trial,
      restart,
    );
    this.#help = h(
      "div",
      { class: "help" },
      mainButton(h("span", {}, icon("bulb"), "Hint"), () => this.consult(() => this.coach.hint())),
      button("Where did I go wrong?", () => this.consult(() => this.coach.findMistake())),
      button("Show me", () => this.consult(() => this.coach.explain())),
    );
    const { heading, details } = describe(session.record);
    const masthead = h(
      "div",
      { class: "masthead" },
      h("div", {}, h("h1", {}, heading), details && h("p", { class: "muted" }, details)),
      h("div", { class: "clock" }, this.#time, this.#pause),
      h(
        "div",
        { class: "gauge" },
        this.#progress,
        h("div", { class: "heading" }, this.#standing, this.view.zoomButtons),
      ),
    );
    this.panel = h(
      "div",
      { class: "panel" },
      this.#finish,
      this.#controls,
      this.#trialCard,
      this.#help,
      this.coach.element,
    );
    const stage = h("div", { class: "stage" }, this.view.element, this.#veil);
    this.element = h("div", { class: "desk" }, masthead, stage, this.panel);
    this.#listen(signal);
    this.#settle();
  }

  /** Undo or redo. @param {-1 | 1} direction */
  step(direction) {
    const { game } = this.#session;
    if (game.moves[game.played + Math.min(direction, 0)])
      this.#change(() => game.goTo(game.played + direction));
  }

  restart() {
    this.#change(() => this.#session.game.restart());
  }

  /** Begin a trial, or keep the one under way. */
  toggleTrial() {
    const { game } = this.#session;
    this.#change(() => Object.assign(game, { trial: game.trial === null ? game.played : null }));
  }

  discardTrial() {
    const { game } = this.#session;
    const { trial } = game;
    if (trial !== null) this.#change(() => Object.assign(game, { trial: null }).goTo(trial));
  }

  togglePause() {
    this.#paused = !this.#paused && !this.#solved;
    this.coach.clear();
    this.#settle();
    this.#session.leave();
  }

  /** @param {() => void} question */
  consult(question) {
    if (!this.#paused && !this.#solved) question();
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const session = this.#session;
    const ticking = setInterval(() => this.#tick(), 250);
    const rest = () => {
      session.run(this.#running);
      session.leave();
    };
    signal.addEventListener("abort", () => {
      clearInterval(ticking);
      this.coach.clear();
      session.leave();
    });
    document.addEventListener("visibilitychange", rest, { signal });
    addEventListener("pagehide", rest, { signal });
    addEventListener("settingschange", () => this.#draw(), { signal });
    const adopt = () => {
      if (session.reload()) this.coach.clear();
      this.#solved = check(session.game.grid).solved;
      this.#settle();
    };
    store.watch("game", session.name, adopt, signal);
  }

  get #running() {
    return !this.#solved && !this.#paused && !document.hidden;
  }

  #helped() {
    this.#session.record.hints++;
    this.#session.saveSoon();
  }

  /** @param {Changes} changes */
  #play(changes) {
    this.#session.game.play(changes);
    if (this.coach.walker) this.coach.clear();
    else this.coach.played(changes);
    this.#moved();
  }

  /** @param {() => unknown} change */
  #change(change) {
    if (this.#paused || this.#solved) return;
    change();
    this.coach.clear();
    this.#moved();
  }

  #moved() {
    const { grid } = this.#session.game;
    const state = check(grid);
    this.#solved = state.solved;
    if (state.solved) {
      this.#session.finish();
      this.coach.clear();
      this.#settle();
    } else {
      this.#session.saveSoon();
      this.#draw();
    }
    announce(
      state.solved
        ? `Solved in ${timeName(this.#session.ms)}.`
        : state.wrong.length
          ? standing(grid, state)
          : "",
    );
  }

  #replay() {
    this.#session.replay();
    this.#moved();
    this.#settle();
  }

  /** Bring the clock and the cards into line after a pause, a finish or another tab's move. */
  #settle() {
    this.#session.run(this.#running);
    fill(this.#finish, this.#solved && finishCard(this.#session, () => this.#replay()));
    this.#finish.hidden = !this.#solved;
    this.#controls.hidden = this.#help.hidden = this.#solved;
    this.element.classList.toggle("solved", this.#solved);
    this.#controls.inert = this.#help.inert = this.#trialCard.inert = this.#paused;
    this.#veil.hidden = !this.#paused;
    this.view.element.classList.toggle("veiled", this.#paused);
    relabel(this.#pause, this.#paused ? "play" : "pause", this.#paused ? "Resume" : "Pause");
    this.#draw();
  }

  #draw() {
    const { game } = this.#session;
    this.#tick();
    if (this.coach.walker) return;
    const state = this.view.show(game.grid, {
      highlights: this.coach.highlights,
      rulers: !this.coach.element.hidden,
      autoDots: settings.autoDots,
      beforeTrial: game.trial === null ? null : game.after(game.trial),
      won: this.#solved,
    });
    this.#progress.value =
      state.light.reduce((lit, beams) => lit + Math.sign(beams), 0) / (this.#whites || 1);
    this.#standing.textContent = standing(game.grid, state);
    this.#standing.classList.toggle("problem", state.wrong.length > 0);
    this.#undo.ariaDisabled = `${game.played === 0}`;
    this.#redo.ariaDisabled = `${game.played === game.moves.length}`;
    this.#trial.ariaPressed = `${game.trial !== null}`;
    this.#trialCard.hidden = game.trial === null;
  }

  #tick() {
    const time = timeName(this.#session.ms);
    if (this.#time.textContent !== time) this.#time.textContent = time;
    this.#time.hidden = !settings.timer;
  }
}
