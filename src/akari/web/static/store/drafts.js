/** The shelf of drafts. Nothing on it is ever replaced: what is opened becomes a draft of its own. */

import { blank, gridOf, puzzleOf, rowsOf } from "../grid.js";
import { freeName } from "./records.js";
import * as store from "./store.js";

/** @import { Puzzle } from "../api.js" */
/** @import { DraftRecord } from "./records.js" */

const FIRST_SIDE = 7;

/** @param {DraftRecord} draft */
export const isUntouched = ({ grid, history, title, author }) =>
  !history.length && !title && !author && !/[^.]/.test(grid.join(""));

/** Put a puzzle on the shelf, unless it is there unedited, and give its name. @param {Puzzle} [puzzle] By default an empty one. */
export function addDraft(puzzle = { grid: rowsOf(blank(FIRST_SIDE, FIRST_SIDE)) }) {
  const { title = "", author = "" } = puzzle;
  const grid = rowsOf(puzzleOf(gridOf(puzzle.grid)));
  const same = store
    .loadAll("draft")
    .filter((draft) => !draft.history.length && `${draft.grid}` === `${grid}`)
    .find((draft) => draft.title === title && draft.author === author);
  if (same) return same.name;
  const name = freeName(Date.now().toString(36), (taken) => !!store.load("draft", taken));
  store.save("draft", name, { grid, title, author });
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
