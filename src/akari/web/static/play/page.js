/** The Play page. */

import { Refusal } from "../api.js";
import { rowsOf } from "../grid.js";
import { acceptPuzzles, showOpen } from "../opening.js";
import { showShare } from "../sharing.js";
import * as store from "../store/store.js";
import { h } from "../ui/dom.js";
import { tool } from "../ui/icons.js";
import { bindKeys, boardKeys, historyKeys } from "../ui/shortcuts.js";
import { showArchive } from "./archive.js";
import { openPuzzle } from "./arrivals.js";
import { showNew } from "./ordering.js";
import { Session } from "./session.js";
import { showShelf } from "./shelf.js";
import { Table } from "./table.js";

/** The ways to another puzzle. @param {AbortSignal} signal @param {HTMLElement} [more] */
function library(signal, more) {
  acceptPuzzles(openPuzzle, signal);
  bindKeys({ n: () => showNew(), "shift+n": () => showNew({ atOnce: true }) }, signal);
  return h(
    "nav",
    { class: "tools library", "aria-label": "Puzzles" },
    tool("plus", "New", showNew),
    tool("calendar", "Daily", showArchive),
    tool("open", "Open", () => showOpen(openPuzzle)),
    more,
    tool("list", "My games", showShelf),
  );
}

/** For when there is no game to show. @param {AbortSignal} signal @param {string} reason */
export const startPage = (signal, reason) =>
  h(
    "div",
    { class: "article narrow" },
    h("h1", {}, "Nothing to show here"),
    h("p", { role: "alert" }, reason),
    library(signal),
  );

/** @param {AbortSignal} signal @param {string} name */
export function playPage(signal, name) {
  const record = store.load("game", name);
  if (!record)
    throw new Refusal("That game is not in this browser. To pass a puzzle on, use Share.");
  // Coming back from Learn or Set leads to this game again.
  document.querySelector("[data-section=play]")?.setAttribute("href", `#/game/${name}`);
  const session = new Session(name, record);
  const table = new Table(session, signal);
  const { coach, view } = table;
  const { title, author, source } = record;
  const share = () => showShare({ grid: rowsOf(session.game.grid), title, author, source });
  bindKeys(
    {
      ...boardKeys(view),
      ...historyKeys(
        () => table.step(-1),
        () => table.step(1),
      ),
      h: () => table.consult(() => coach.hint()),
      w: () => table.consult(() => coach.findMistake()),
      t: () => table.toggleTrial(),
      "shift+t": () => table.discardTrial(),
      p: () => table.togglePause(),
      r: () => table.restart(),
      "[": () => coach.walker?.move(-1),
      "]": () => coach.walker?.move(1),
      escape: () => coach.close(),
    },
    signal,
  );
  table.panel.append(library(signal, tool("share", "Share", share)));
  return table.element;
}
