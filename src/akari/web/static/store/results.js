/** Dates, times, and what the results add up to. */

/** @import { Result } from "./records.js" */

/** @param {number} value */
const twoDigits = (value) => `${value}`.padStart(2, "0");

/** The date where the player is, as 2026-01-31. */
export const dayOf = (moment = new Date()) =>
  `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;

/** @param {string} day */
export const noonOf = (day) => new Date(`${day}T12:00`);

/** @param {string} day @param {number} days */
export function shifted(day, days) {
  const moment = noonOf(day);
  moment.setDate(moment.getDate() + days);
  return dayOf(moment);
}

/** @param {string} day @param {Intl.DateTimeFormatOptions} style */
export const dayName = (day, style = { day: "numeric", month: "long", year: "numeric" }) =>
  noonOf(day).toLocaleDateString("en-GB", style);

/** @param {number} ms */
export function timeName(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

/** Days in a row whose daily was solved on the day. Today does not break it until it is over. @param {Result[]} results */
export function streak(results, today = dayOf()) {
  const days = new Set(results.filter(({ daily, day }) => daily === day).map(({ day }) => day));
  let day = days.has(today) ? today : shifted(today, -1);
  let length = 0;
  for (; days.has(day); day = shifted(day, -1)) length++;
  return length;
}

/** For each size and level: how many were solved, and the best time without help. @param {Result[]} results */
export function bestTimes(results) {
  /** @type {Map<string, {size: string, level: string, solved: number, best: number}>} */
  const rows = new Map();
  for (const { size, level, ms, hints } of results) {
    const row = rows.get(`${size} ${level}`) ?? { size, level, solved: 0, best: Infinity };
    rows.set(`${size} ${level}`, {
      ...row,
      solved: row.solved + 1,
      best: hints ? row.best : Math.min(row.best, ms),
    });
  }
  return [...rows.values()].sort((one, other) =>
    one.size.localeCompare(other.size, "en", { numeric: true }),
  );
}
