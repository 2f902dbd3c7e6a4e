/**
 * The records of store version 1, and how each is checked on reading.
 * These shapes are kept for ever: a field may be added, but never removed or changed.
 */

import { areRows } from "../grid.js";

/**
 * @typedef {object} GameRecord
 * @property {string[]} grid The position, with its marks.
 * @property {string} title
 * @property {string} author
 * @property {string} source
 * @property {string} level
 * @property {string} daily The date whose daily puzzle this is, or "".
 * @property {string[]} history One move each: "12.* 13.+" turns cell 12 from . to *, and 13 to +.
 * @property {number} played How many moves of the history are on the board.
 * @property {number | null} trial How many had been played when the trial began.
 * @property {number} ms
 * @property {number} hints
 *
 * @typedef {object} Result The first solve of a puzzle. Best times and the streak come from these.
 * @property {string} size
 * @property {string} level
 * @property {string} daily
 * @property {string} day
 * @property {number} ms
 * @property {number} hints
 *
 * @typedef {{grid: string[], title: string, author: string, symmetry: string}} Draft
 * @typedef {{done: number}} Lesson
 * @typedef {{theme: string, timer: boolean, autoDots: boolean}} Settings
 * @typedef {{width: number, height: number, level: string, shape: string, walls: number, numbers: boolean}} Order
 *   What was last asked of the generator.
 * @typedef {{game: GameRecord, result: Result, draft: Draft, lesson: Lesson, settings: Settings, order: Order}} Records
 * @typedef {keyof Records} Kind
 */

/** @param {unknown} value */
const text = (value) => (typeof value === "string" ? value : "");
/** @param {any} value @returns {value is number} */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @param {unknown} value */
export const count = (value, otherwise = 0) => (isCount(value) ? value : otherwise);
/** @param {unknown} value */
const date = (value) =>
  /^\d{4}-\d\d-\d\d$/.test(text(value)) && Date.parse(text(value)) ? text(value) : "";

/**
 * Each gives a sound record from untrusted data, or null if too little of it is left.
 * @type {{[K in Kind]: (data: Record<string, any>) => Records[K] | null}}
 */
export const READERS = {
  game: (data) =>
    areRows(data.grid)
      ? {
          grid: data.grid,
          title: text(data.title),
          author: text(data.author),
          source: text(data.source),
          level: text(data.level),
          daily: date(data.daily),
          history: Array.isArray(data.history) ? data.history.map(text) : [],
          played: count(data.played),
          trial: isCount(data.trial) ? data.trial : null,
          ms: count(data.ms),
          hints: count(data.hints),
        }
      : null,
  result: (data) =>
    text(data.size) && date(data.day) && isCount(data.ms)
      ? {
          size: data.size,
          level: text(data.level),
          daily: date(data.daily),
          day: data.day,
          ms: data.ms,
          hints: count(data.hints),
        }
      : null,
  draft: (data) =>
    areRows(data.grid)
      ? {
          grid: data.grid,
          title: text(data.title),
          author: text(data.author),
          symmetry: text(data.symmetry),
        }
      : null,
  lesson: (data) => (isCount(data.done) ? { done: data.done } : null),
  settings: (data) => ({
    theme: text(data.theme) || "system",
    timer: data.timer !== false,
    autoDots: data.autoDots === true,
  }),
  order: (data) => ({
    width: count(data.width, 10),
    height: count(data.height, 10),
    level: text(data.level) || "medium",
    shape: text(data.shape),
    walls: count(data.walls, 20),
    numbers: data.numbers !== false,
  }),
};
