/** One hint, from the gentlest word to the move: what it says at each depth, and what it plays. */

import { BULB, cellAt, changesOf, DOT, gridOf, WHITE } from "../grid.js";
import { button, mainButton } from "../ui/dom.js";
import { titleOf } from "./titles.js";

/** @import { Changes, Grid } from "../grid.js" */
/** @import { Hint } from "./advice.js" */
/** @import { Talk } from "./card.js" */

export const DEEPEST = 3;
/** At each depth short of the move: the heading, and the button that asks for more. */
const DEPTHS = [
  ["Open moves", "Where to start?"],
  ["Where to look", "Which technique?"],
  ["The technique", "Show the move"],
];

/** All the marks that a hint makes or takes off. It has none until its full depth. @param {Hint} hint @returns {Changes} */
export function movesOf({ status, grid: rows, step, choice, mistakes = [] }) {
  const grid = gridOf(rows);
  if (status === "mistake") return new Map(mistakes.map((place) => [cellAt(grid, place), WHITE]));
  if (choice) return new Map([[cellAt(grid, choice), BULB]]);
  return step ? changesOf(grid, step) : new Map();
}

/** Those of a hint's marks that a position lacks. @param {Hint} hint @param {Grid} grid @returns {Changes} */
export const movesLeft = (hint, grid) =>
  new Map([...movesOf(hint)].filter(([cell, mark]) => grid.cells[cell] !== mark));

/** The dots that a hint proves and a position lacks. @param {Hint} hint @param {Grid} grid @returns {Changes} */
export const dotsLeft = (hint, grid) =>
  new Map([...movesLeft(hint, grid)].filter(([, mark]) => mark === DOT));

/** When nothing is forced, there is no technique to name. @param {Hint} hint */
export const nextDepth = ({ status, depth }) => (status === "open" ? DEEPEST : depth + 1);

/**
 * @param {Hint} hint
 * @param {{deepen: (depth: number) => void, onward: HTMLElement}} ways What ends the full hint, and how to ask for more.
 * @returns {Talk}
 */
export function talkOf(hint, { deepen, onward }) {
  const { status, depth, technique, frames } = hint;
  const isStep = status === "step";
  const full = depth === DEEPEST;
  const otherwise = status === "mistake" ? "Something is wrong" : "Nothing is forced";
  const more = isStep && !full ? DEPTHS[depth][1] : "Tell me more";
  return {
    heading: !isStep ? otherwise : technique ? titleOf(technique) : DEPTHS[depth][0],
    frames,
    grid: gridOf(hint.grid),
    endsLive: true,
    anyTime: status === "mistake",
    lesson: isStep ? technique : null,
    buttons: [isStep && depth < DEEPEST - 1 && button("Show the move", () => deepen(DEEPEST))],
    onward: full ? onward : mainButton(more, () => deepen(nextDepth(hint))),
  };
}
