/**
 * Edits as text, for the stored histories of games and drafts. "12.* 13.+" turns cell 12 from . to *,
 * and then cell 13 to +. "7x7>5x5" changes the size, which adds or removes only white cells.
 */

import { changesBetween, LONGEST_SIDE_IN_PAGES, resized } from "../grid.js";

/** @import { Grid } from "../grid.js" */
/** @typedef {{cell: number, from: string, to: string}} Change */

/** @param {Change} change */
export const changeText = ({ cell, from, to }) => cell + from + to;

/** @param {string} text @returns {Change} */
export const changeOf = (text) => ({
  cell: Number(text.slice(0, -2)),
  from: text.slice(-2, -1),
  to: text.slice(-1),
});

/** @param {Grid} before @param {Grid} after Of the same size. */
const changeTexts = (before, after) =>
  [...changesBetween(before, after)].map(([cell, to]) =>
    changeText({ cell, from: before.cells[cell], to }),
  );

/** The edit that turns one grid into another. It is empty if they are equal. @param {Grid} before @param {Grid} after */
export function editBetween(before, after) {
  const sizes = [before, after].map(({ width, height }) => `${width}x${height}`);
  const cut = resized(before, after.width, after.height);
  return [
    ...changeTexts(before, resized(cut, before.width, before.height)),
    ...(sizes[0] === sizes[1] ? [] : [sizes.join(">")]),
    ...changeTexts(cut, after),
  ].join(" ");
}

/**
 * Undo or redo: the grid after `goal` edits, given that after `played`. Null if they do not fit it.
 * @param {Grid} grid @param {string[]} edits @param {number} played @param {number} goal
 * @returns {Grid | null}
 */
export function travelled(grid, edits, played, goal) {
  if (Math.min(played, goal) < 0 || Math.max(played, goal) > edits.length) return null;
  const back = goal < played;
  const parts = edits
    .slice(Math.min(played, goal), Math.max(played, goal))
    .flatMap((edit) => edit.match(/\S+/g) ?? []);
  let { width, height } = grid;
  let cells = grid.cells.split("");
  for (const part of back ? parts.reverse() : parts) {
    if (/^\d+x\d+>\d+x\d+$/.test(part)) {
      const old = { width, height, cells: cells.join("") };
      [width, height] = part.split(">")[back ? 0 : 1].split("x").map(Number);
      if (!width || !height || Math.max(width, height) > LONGEST_SIDE_IN_PAGES) return null;
      cells = resized(old, width, height).cells.split("");
    } else {
      const { cell, from, to } = changeOf(part);
      if (!/^\d+[.#0-4*+~]{2}$/.test(part) || cells[cell] !== (back ? to : from)) return null;
      cells[cell] = back ? from : to;
    }
  }
  return { width, height, cells: cells.join("") };
}

/** A draft's edits have two layers, its grid and its locks. @param {string[]} history @param {number} layer */
export const layerOf = (history, layer) => history.map((edit) => edit.split("|")[layer] ?? "");
