/** The card that greets a solved puzzle. */

import { dayOf, timeName } from "../dates.js";
import { rowsOf } from "../grid.js";
import { courseLink } from "../learn/progress.js";
import { go } from "../routes.js";
import { site } from "../site.js";
import { cameWithMarks, puzzleName } from "../store/games.js";
import { isTimed } from "../store/merging.js";
import { bestTimes, dateOf, streak } from "../store/results.js";
import * as store from "../store/store.js";
import { actions, button, h, mainButton } from "../ui/dom.js";
import { isDailyWaiting } from "./dailies.js";
import { showNew } from "./new-puzzle.js";

/** @import { GameRecord } from "../store/records.js" */
/** @import { Session } from "./session.js" */

/** @param {string} figure @param {string} label */
const stat = (figure, label) => h("p", {}, h("b", {}, figure), h("small", {}, label));

/** @param {string} name @param {GameRecord} record */
function manner(name, record) {
  if (record.hints) return "with help";
  return cameWithMarks(name, record) ? "from the marks given" : "with no help";
}

/** How a solve stands among the others. @param {GameRecord} record */
function standingOf({ grid, ms, draft }) {
  const solves = draft ? [] : store.loadAll("result", puzzleName(grid));
  const own = solves.find((solve) => solve.ms === ms && isTimed(solve));
  const rivals = store
    .loadAll("result")
    .filter(({ size, level }) => size === solves[0]?.size && level === solves[0].level)
    .filter(({ name }) => name !== own?.name);
  const best = bestTimes(rivals)[0]?.best ?? Infinity;
  const days = solves.some((solve) => dateOf(solve) === dayOf()) ? streak() : 0;
  return { best, days, isRecord: !!own && ms < best && best < Infinity };
}

/** @param {GameRecord} record */
function nextButton({ grid, level, daily }) {
  const last = store.loadOnly("order");
  const isOrdered =
    !daily && last.width === grid[0].length && last.height === grid.length && last.level === level;
  return isOrdered
    ? mainButton("Another like it", () => showNew({}))
    : mainButton("New puzzle", showNew);
}

/** @param {Session} session @param {() => void} replay */
export function finishCard({ name, record, game }, replay) {
  const { best, days, isRecord } = standingOf(record);
  const leadsOn = !record.draft && !site.embedded;
  return h(
    "section",
    { class: "card finish", "aria-label": "Solved" },
    h("h2", {}, isRecord ? "Solved, in your best time" : "Solved"),
    h(
      "div",
      { class: "stats" },
      stat(timeName(record.ms), manner(name, record)),
      best < Infinity && stat(timeName(best), isRecord ? "old best" : "your best"),
      days > 0 && stat(`${days}`, `day${days === 1 ? "" : "s"} in a row`),
    ),
    actions(
      leadsOn && (courseLink(rowsOf(game.puzzle)) ?? nextButton(record)),
      button("Review", () => go(`/review/${name}`)),
      button("Play again", replay),
    ),
    leadsOn && isDailyWaiting() && h("a", { href: "#/daily" }, "Today's daily is waiting"),
  );
}
