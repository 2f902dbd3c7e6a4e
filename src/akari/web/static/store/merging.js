/**
 * How a record joins those already kept. It only ever adds: two copies become one where one record can
 * hold all that both did, and otherwise both stay. No DOM, no storage.
 */

import { gridOf, rowsOf } from "../grid.js";
import { layerOf, travelled } from "./history.js";
import { freeName, stemOf } from "./records.js";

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

/** The one that continues the other. Where each does, the first. @template {GameRecord | DraftRecord} R @param {R[]} pair */
const furthest = ([one, other]) =>
  continues(one, other) ? one : continues(other, one) ? other : null;

/** Whether a time may be a best time. @param {Result} result */
export const isTimed = ({ hints, untimed }) => !hints && !untimed;

/**
 * For each kind, the one record that holds two, or null if there is none.
 * @type {{[K in Kind]: (ours: Stored<K>, theirs: Stored<K>) => Stored<K> | null}}
 */
const JOINS = {
  game(ours, theirs) {
    const game = furthest(
      ours.trial === null && theirs.trial !== null ? [theirs, ours] : [ours, theirs],
    );
    const labels = agreed(ours, theirs, ["title", "author", "source", "level"]);
    const daily = agreedDaily(ours, theirs);
    const most = greatest(ours, theirs, ["ms", "hints", "stars", "updated"]);
    return game && labels && daily && { ...game, ...labels, ...daily, ...most };
  },
  draft(ours, theirs) {
    const draft = furthest([ours, theirs]);
    const credits = agreed(ours, theirs, ["title", "author"]);
    return draft && credits && { ...draft, ...credits, ...greatest(ours, theirs, ["updated"]) };
  },
  result(ours, theirs) {
    const [best] = [ours, theirs].sort(
      (one, other) => Number(isTimed(other)) - Number(isTimed(one)) || one.ms - other.ms,
    );
    const labels = agreed(ours, theirs, ["size", "level"]);
    const daily = agreedDaily(ours, theirs);
    const days = [ours.day, theirs.day].sort();
    const day = days.find((each) => each === daily?.daily) ?? days[0];
    return labels && daily && { ...best, ...labels, ...daily, day };
  },
  lesson: (ours, theirs) => ({ ...ours, ...greatest(ours, theirs, ["done", "hints", "updated"]) }),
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
 * What to write so that a record is kept too: a name and a record, or null if it adds nothing.
 * @template {Kind} K
 * @param {K} kind @param {string} name @param {Stored<K>} record
 * @param {Map<string, Stored<K>>} kept Those of its kind, by name. Its copies are enough.
 * @returns {[name: string, record: Stored<K>] | null}
 */
export function addition(kind, name, record, kept) {
  const joins = [...kept]
    .filter(([other]) => stemOf(other) === stemOf(name))
    .flatMap(([other, ours]) => {
      const joined = JOINS[kind](ours, record);
      return joined ? [{ other, joined, adds: essence(joined) !== essence(ours) }] : [];
    });
  if (joins.some(({ adds }) => !adds)) return null;
  const join = joins.find(({ other }) => other === name) ?? joins[0];
  return join ? [join.other, join.joined] : [freeName(name, (other) => kept.has(other)), record];
}
