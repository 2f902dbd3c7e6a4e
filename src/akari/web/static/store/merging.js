/**
 * How a record joins those already kept. It only ever adds: two copies become one where one record can
 * hold all that both did, and otherwise both stay. No DOM, no storage.
 */

import { shifted } from "../dates.js";
import { gridOf, rowsOf } from "../grid.js";
import { check } from "../rules.js";
import { layerOf, travelled } from "./history.js";
import { freeName, stemOf } from "./records.js";

/** @import { Grid } from "../grid.js" */
/** @import { DraftRecord, GameRecord, Kind, Result, Stored } from "./records.js" */

/** @param {GameRecord | DraftRecord} record */
const layersOf = (record) => ("locks" in record ? [record.grid, record.locks] : [record.grid]);

/** Whether undoing in one leads to the other, and redoing to all that the other could redo. @template {GameRecord | DraftRecord} R @param {R} long @param {R} short */
const continues = (long, short) =>
  short.played <= long.played &&
  short.history.every((edit, index) => edit === long.history[index]) &&
  layersOf(long).every((rows, layer) => {
    const then = travelled(gridOf(rows), layerOf(long.history, layer), long.played, short.played);
    return then && `${rowsOf(then)}` === `${layersOf(short)[layer]}`;
  });

/** Whether the moves that lead from one to the other clear its board, which would look like losing it. @param {GameRecord | DraftRecord} long @param {GameRecord | DraftRecord} short */
function wipes(long, short) {
  const work = "locks" in short ? /[^.]/ : /[*+]/;
  const edits = layerOf(long.history, 0);
  /** @type {Grid | null} */
  let grid = gridOf(short.grid);
  if (!work.test(grid.cells)) return false;
  for (let played = short.played; played < long.played && grid; played++) {
    grid = travelled(grid, edits, played, played + 1);
    if (grid && !work.test(grid.cells)) return true;
  }
  return false;
}

/** Each field from whichever record has it, or null if they disagree on one. @template R @param {R} one @param {R} other @param {(keyof R)[]} fields */
function agreed(one, other, fields) {
  if (fields.some((field) => one[field] && other[field] && one[field] !== other[field]))
    return null;
  return Object.fromEntries(fields.map((field) => [field, one[field] || other[field]]));
}

/** The same date on two sites is two dailies. @param {GameRecord | Result} one @param {GameRecord | Result} other */
function agreedDaily(one, other) {
  const { daily, site } = other.daily && !one.daily ? other : one;
  return other.daily && (other.daily !== daily || other.site !== site) ? null : { daily, site };
}

/**
 * The one that continues the other. Where each does, the first.
 * @template {GameRecord | DraftRecord} R
 * @param {R} one @param {R} other
 */
function furthest(one, other) {
  if (continues(one, other)) return wipes(one, other) ? null : one;
  return continues(other, one) && !wipes(other, one) ? other : null;
}

/** The time and the hints go with the moves. Of two solves by the same moves, the better stands. @param {GameRecord} long @param {GameRecord} short */
function effortOf(long, short) {
  if (!continues(short, long)) return { ms: long.ms, hints: long.hints };
  const { log } = short.log.length > long.log.length ? short : long;
  if (!check(gridOf(long.grid)).solved) return { ...greatest(long, short, ["ms", "hints"]), log };
  const [{ ms, hints }] = [long, short].sort((a, b) => a.hints - b.hints || a.ms - b.ms);
  return { ms, hints, log };
}

/** Whether a time may be a best time. @param {Result} result */
export const isTimed = ({ hints, untimed }) => !hints && !untimed;

/** Whether a daily was solved on its day, or begun on it and finished after midnight. @param {Pick<Result, "daily" | "begun" | "day">} result */
export const isOnTheDay = ({ daily, begun, day }) =>
  daily === day || (!!daily && daily === begun && day === shifted(begun, 1));

/**
 * For each kind, the one record that holds two, or null if there is none.
 * @type {{[K in Kind]: (ours: Stored<K>, theirs: Stored<K>) => Stored<K> | null}}
 */
const JOINS = {
  game(ours, theirs) {
    const isTried = ours.trial === null && theirs.trial !== null;
    const game = isTried ? furthest(theirs, ours) : furthest(ours, theirs);
    const labels = agreed(ours, theirs, ["title", "author", "source", "level", "draft"]);
    const daily = agreedDaily(ours, theirs);
    const most = greatest(ours, theirs, ["stars", "updated"]);
    const corrections = ours.corrections || theirs.corrections;
    const effort = game && effortOf(game, game === ours ? theirs : ours);
    return (
      game && labels && daily && { ...game, ...labels, ...daily, ...most, ...effort, corrections }
    );
  },
  draft(ours, theirs) {
    const draft = furthest(ours, theirs);
    const credits = agreed(ours, theirs, ["title", "author", "source"]);
    return draft && credits && { ...draft, ...credits, ...greatest(ours, theirs, ["updated"]) };
  },
  result(ours, theirs) {
    const [best] = [ours, theirs].sort(
      (one, other) => Number(isTimed(other)) - Number(isTimed(one)) || one.ms - other.ms,
    );
    const labels = agreed(ours, theirs, ["size", "level"]);
    const daily = agreedDaily(ours, theirs);
    const solves = [ours, theirs].sort(
      (one, other) => one.day.localeCompare(other.day) || other.begun.localeCompare(one.begun),
    );
    const { begun, day } = solves.find((each) => isOnTheDay({ ...each, ...daily })) ?? solves[0];
    return labels && daily && { ...best, ...labels, ...daily, begun, day };
  },
  lesson: (ours, theirs) => ({
    ...ours,
    ...greatest(ours, theirs, ["done", "hints", "unaided", "updated"]),
  }),
  // Preferences belong to the device, so another's are taken only where there are none.
  bookmark: (ours) => ours,
  settings: (ours) => ours,
  order: (ours) => ours,
};

/** @template {string} F @param {Record<NoInfer<F>, number>} one @param {Record<NoInfer<F>, number>} other @param {F[]} fields */
const greatest = (one, other, fields) =>
  Object.fromEntries(fields.map((field) => [field, Math.max(one[field], other[field])]));

/** @param {object} record */
const essence = (record) => JSON.stringify(Object.entries({ ...record, updated: 0 }).sort());

/**
 * The name under which a record is kept, and what to write there, which is null if it adds nothing.
 * @template {Kind} K
 * @param {K} kind @param {string} name @param {Stored<K>} record
 * @param {Map<string, Stored<K>>} kept Those of its kind, by name. Its copies are enough.
 * @returns {[name: string, record: Stored<K> | null]}
 */
export function addition(kind, name, record, kept) {
  const joins = [...kept]
    .filter(([other]) => stemOf(other) === stemOf(name))
    .flatMap(([other, ours]) => {
      const joined = JOINS[kind](ours, record);
      return joined ? [{ other, joined, adds: essence(joined) !== essence(ours) }] : [];
    });
  const holders = joins.filter(({ adds }) => !adds).map(({ other }) => other);
  if (holders.length) return [holders.includes(name) ? name : holders[0], null];
  const join = joins.find(({ other }) => other === name) ?? joins[0];
  return join ? [join.other, join.joined] : [freeName(name, (other) => kept.has(other)), record];
}
