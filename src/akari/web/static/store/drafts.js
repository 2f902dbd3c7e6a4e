/** The shelf of drafts. Nothing on it is ever replaced: what is opened becomes a draft of its own. */

import { areRows, blank, gridOf, puzzleOf, rowsOf } from "../grid.js";
import { freeName } from "./records.js";
import * as store from "./store.js";

/** @import { Puzzle } from "../api.js" */
/** @import { DraftRecord } from "./records.js" */

const FIRST_SIDE = 7;

/** @param {DraftRecord} draft */
export const isUntouched = ({ grid, locks, history, title, author }) =>
  !history.length && !title && !author && !/[^.]/.test([...grid, ...locks].join(""));

/** Rows with `?` or `@`, as the generator takes them, with all but the `?` cells locked. @param {string} text @returns {Puzzle | null} */
export function draftIn(text) {
  const rows = text
    .trim()
    .split(/\s*[\n/]\s*/)
    .map((row) => row.replace(/\s/g, ""));
  const grid = rows.map((row) => row.replaceAll("?", ".").replaceAll("@", "#"));
  // In Parma's format, @ is a bulb and + is its light.
  const isDraft = text.includes("?") || (text.includes("@") && !text.includes("+"));
  if (!isDraft || !areRows(grid)) return null;
  return { grid, locks: rows.map((row) => row.replace(/[^?~*]/g, "#").replace(/[?~]/g, ".")) };
}

/** Put a puzzle on the shelf, unless it is there unedited, and give its name. @param {Puzzle} [puzzle] By default an empty one. */
export function addDraft(puzzle = { grid: rowsOf(blank(FIRST_SIDE, FIRST_SIDE)) }) {
  const { title = "", author = "" } = puzzle;
  const grid = rowsOf(puzzleOf(gridOf(puzzle.grid)));
  const { locks = rowsOf(blank(grid[0].length, grid.length)) } = puzzle;
  const same = store
    .loadAll("draft")
    .filter((draft) => !draft.history.length && `${draft.grid}` === `${grid}`)
    .filter((draft) => `${draft.locks}` === `${locks}`)
    .find((draft) => draft.title === title && draft.author === author);
  if (same) return same.name;
  const name = freeName(Date.now().toString(36), (taken) => !!store.load("draft", taken));
  store.save("draft", name, { grid, locks, title, author });
  return name;
}

/** The draft to open: that asked for, or that last worked on here. @param {string} wanted */
export function draftInHand(wanted) {
  // The first release had one draft, called "current".
  const names = [wanted, store.load("bookmark", "draft")?.at ?? "", "current"];
  return (
    names.find((name) => store.load("draft", name)) ??
    store.loadAll("draft").find((draft) => !isUntouched(draft))?.name ??
    addDraft()
  );
}

/** @param {string} name @param {DraftRecord} draft */
export function keepInHand(name, draft) {
  if (!isUntouched(draft)) store.save("bookmark", "draft", { at: name });
}
