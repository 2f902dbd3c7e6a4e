/** The dialog of what the player has achieved: streaks, times and techniques. */

import { attempt } from "../api.js";
import { loadTechniques } from "../card/titles.js";
import { timeName } from "../dates.js";
import { learnt } from "../learn/progress.js";
import { lessonLink } from "../routes.js";
import { longestStreak, streak, times } from "../store/results.js";
import * as store from "../store/store.js";
import { openDialog } from "../ui/dialog.js";
import { capitalised, fill, h } from "../ui/dom.js";

/** @import { Result } from "../store/records.js" */

/** A large figure over its meaning. @param {string | number} figure @param {string} label */
export const stat = (figure, label) => h("p", {}, h("b", {}, `${figure}`), h("small", {}, label));

/** @param {Result[]} results */
function timesTable(results) {
  const rows = times(results).map(({ size, level, solved, best, median }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${size.replace("x", "×")} ${level && capitalised(level)}`),
      h("td", {}, `${solved}`),
      ...[best, median].map((ms) => h("td", {}, ms === undefined ? "–" : timeName(ms))),
    ),
  );
  const head = ["Puzzle", "Solved", "Best", "Median"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...rows));
}

/** @param {HTMLElement} section */
async function listTechniques(section) {
  const [all, known] = [await loadTechniques(), learnt()];
  const mastered = all.filter(({ name }) => known.includes(name));
  const links = mastered.map(({ name, title }) =>
    h("li", {}, h("a", { href: lessonLink(name) }, title)),
  );
  fill(
    section,
    h("h3", {}, `Techniques mastered: ${mastered.length} of ${all.length}`),
    links.length > 0 && h("ul", { class: "mastered" }, ...links),
    h(
      "p",
      { class: "muted small" },
      "One counts once you have done its drill, or used it in two games with no help.",
    ),
  );
}

export function showStatistics() {
  const results = store.loadAll("result");
  const techniques = h("div", { class: "stack" });
  openDialog(
    "Statistics",
    h(
      "div",
      { class: "stats" },
      stat(results.length, "solved"),
      stat(streak(), "current streak"),
      stat(longestStreak(), "longest streak"),
    ),
    results.length > 0 && timesTable(results),
    h("p", { class: "muted small" }, "Times are those of first solves with no help."),
    techniques,
  );
  attempt(
    () => listTechniques(techniques),
    (cause) => fill(techniques, h("p", { class: "problem" }, cause)),
  );
}
