/** Solves, and what they add up to: best times and the streak. */

import { dayOf, shifted } from "../dates.js";
import { site } from "../site.js";
import { isTimed } from "./merging.js";
import * as store from "./store.js";

/** @import { GameRecord, Result } from "./records.js" */

/** The date of the daily that this is, or "". Another site's daily is none of ours. @param {GameRecord | Result} record */
export const dateOf = (record) => (record.site === site.id ? record.daily : "");

/** The dates whose daily has been solved, on the day or later. */
export const solvedDates = () => new Set(store.loadAll("result").map(dateOf));

/** Days in a row whose daily was solved on the day. Today does not break it until it is over. */
export function streak() {
  const onTheDay = store.loadAll("result").filter((result) => dateOf(result) === result.day);
  const days = new Set(onTheDay.map(({ day }) => day));
  let day = days.has(dayOf()) ? dayOf() : shifted(dayOf(), -1);
  let length = 0;
  for (; days.has(day); day = shifted(day, -1)) length++;
  return length;
}

/** For each size and level: how many were solved, and the best time without help. @param {Result[]} results */
export function bestTimes(results) {
  /** @type {Map<string, {size: string, level: string, solved: number, best: number}>} */
  const rows = new Map();
  for (const result of results) {
    const { size, level, ms } = result;
    const row = rows.get(`${size} ${level}`) ?? { size, level, solved: 0, best: Infinity };
    rows.set(`${size} ${level}`, {
      ...row,
      solved: row.solved + 1,
      best: isTimed(result) ? Math.min(row.best, ms) : row.best,
    });
  }
  return [...rows.values()].sort((one, other) =>
    one.size.localeCompare(other.size, "en", { numeric: true }),
  );
}
