/** The card that greets a solved puzzle. */

import { bestTimes, dayOf, streak, timeName } from "../store/results.js";
import * as store from "../store/store.js";
import { actions, button, h, mainButton } from "../ui/dom.js";
import { showNew } from "./ordering.js";

/** @import { Session } from "./session.js" */

/** @param {string} figure @param {string} label */
const stat = (figure, label) => h("p", {}, h("b", {}, figure), h("small", {}, label));

/** @param {Session} session @param {() => void} replay */
export function finishCard({ name, record, game }, replay) {
  const results = store.loadAll("result");
  const own = results.find((result) => result.name === name);
  const rivals = results.filter(
    (other) => other !== own && other.size === own?.size && other.level === own.level,
  );
  const best = bestTimes(rivals)[0]?.best ?? Infinity;
  const isRecord = own?.ms === record.ms && !own.hints && own.ms < best && best < Infinity;
  const days = record.daily === dayOf() ? streak(results) : 0;
  const { width, height } = game.grid;
  const last = store.loadOnly("order");
  const isOrdered =
    !record.daily && last.width === width && last.height === height && last.level === record.level;
  return h(
    "section",
    { class: "card finish", "aria-label": "Solved" },
    h("h2", {}, isRecord ? "Solved, in your best time" : "Solved"),
    h(
      "div",
      { class: "stats" },
      stat(timeName(record.ms), record.hints ? "with help" : "with no help"),
      best < Infinity && stat(timeName(best), isRecord ? "old best" : "your best"),
      days > 0 && stat(`${days}`, `day${days === 1 ? "" : "s"} in a row`),
    ),
    actions(
      mainButton(isOrdered ? "Another like it" : "New puzzle", () =>
        showNew({ atOnce: isOrdered }),
      ),
      button("Play again", replay),
    ),
    !results.some(({ daily }) => daily === dayOf()) &&
      h("a", { href: "#/daily" }, "Today's daily is waiting"),
  );
}
