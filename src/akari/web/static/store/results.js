/** Solves, and what they add up to: times and streaks. */

import { dayOf, shifted } from "../dates.js";
import { site } from "../site.js";
import { isOnTheDay, isTimed } from "./merging.js";
import * as store from "./store.js";

/** @import { GameRecord, Result } from "./records.js" */

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];

/** The date of the daily that this is, or "". Another site's daily is none of ours. @param {GameRecord | Result} record */
export const dateOf = (record) => (record.site === site.id ? record.daily : "");

/** The dates whose daily has been solved, on the day or later. */
export const solvedDates = () => new Set(store.loadAll("result").map(dateOf));

const keptDays = () =>
  new Set(store.loadAll("result").filter(isOnTheDay).map(dateOf).filter(Boolean));

/** Days in a row, ending with this one, whose daily was solved on the day. @param {string} last */
export function streakTo(last, days = keptDays()) {
  let length = 0;
  for (let day = last; days.has(day); day = shifted(day, -1)) length++;
  return length;
}

/** Today does not break it until it is over. */
export function streak() {
  const days = keptDays();
  return streakTo(dayOf(), days) || streakTo(shifted(dayOf(), -1), days);
}

export function longestStreak() {
  const days = keptDays();
  const ends = [...days].filter((day) => !days.has(shifted(day, 1)));
  return Math.max(0, ...ends.map((day) => streakTo(day, days)));
}

/**
 * For each size and level: how many were solved, and the times of those solved without help.
 * @param {Result[]} results
 * @returns {{size: string, level: string, solved: number, best?: number, median?: number}[]}
 */
export function times(results) {
  /** @type {Map<string, Result[]>} */
  const kinds = new Map();
  for (const result of results) {
    const kind = `${result.size} ${result.level}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), result]);
  }
  const rows = [...kinds.values()].map((solves) => {
    const [{ size, level }] = solves;
    const timed = solves.filter(isTimed).map(({ ms }) => ms);
    timed.sort((one, other) => one - other);
    const middle = (timed.length - 1) / 2;
    const median = (timed[Math.floor(middle)] + timed[Math.ceil(middle)]) / 2;
    return { size, level, solved: solves.length, ...(timed.length && { best: timed[0], median }) };
  });
  return rows.sort(
    (one, other) =>
      one.size.localeCompare(other.size, "en", { numeric: true }) ||
      LEVELS.indexOf(one.level) - LEVELS.indexOf(other.level),
  );
}
