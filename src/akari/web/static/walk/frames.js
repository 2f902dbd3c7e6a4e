/** Turns a step into pictures: one that sums it up, or one for each move of its argument. */

import { changesOf, edited } from "../grid.js";

/** @import { Marks, Step } from "../api.js" */
/** @import { Highlight } from "../board/overlay.js" */
/** @import { Grid } from "../grid.js" */
/** @typedef {{grid: Grid, highlights: Highlight[], text: string, beforeTrial?: Grid}} Frame */

/** @param {Marks} marks */
export const placesOf = ({ bulbs, dots }) => [...bulbs, ...dots];

/** @param {Grid} grid @param {Marks} marks */
export const marked = (grid, marks) => edited(grid, changesOf(grid, marks));

/** What a step argues from. @param {Step} step @returns {Highlight[]} */
function grounds({ groups = [], premises, contradiction }) {
  return [
    ...groups.map(
      (places, index) => /** @type {const} */ ({ kind: "group", places, label: groupName(index) }),
    ),
    { kind: "premise", places: premises },
    { kind: "broken", places: contradiction?.cells ?? [] },
  ];
}

/** @param {number} index */
const groupName = (index) => String.fromCharCode(65 + (index % 26));

/** Marks that are not on the board yet. @param {Marks} marks @returns {Highlight[]} */
export const ghosts = ({ bulbs, dots }) => [
  { kind: "bulb", places: bulbs },
  { kind: "dot", places: dots },
];

/** A step at a glance, over the position before it. @param {Step} step @returns {Highlight[]} */
export const summary = (step) => [
  ...grounds(step),
  { kind: "conclusion", places: placesOf(step) },
  ...ghosts(step),
];

/**
 * @param {Grid} grid The position before the step.
 * @param {Step} step
 * @param {Highlight[]} trail The suppositions and numbered moves that the step stands under.
 * @param {Grid} [beforeTrial] The position before the outermost supposition.
 * @returns {Frame[]}
 */
export function framesOf(grid, step, trail = [], beforeTrial = undefined) {
  /** @type {Frame[]} */
  const frames = [];
  for (const { suppose, text, steps, contradiction, reached } of step.branches) {
    const sure = beforeTrial ?? grid;
    let position = marked(grid, suppose);
    /** @type {Highlight[]} */
    let chain = [...trail, { kind: "supposed", places: placesOf(suppose), label: "?" }];
    frames.push({ grid: position, highlights: chain, text, beforeTrial: sure });
    for (const [index, forced] of steps.entries()) {
      /** @type {Highlight} */
      const badge = { kind: "forced", places: placesOf(forced), label: `${index + 1}` };
      const inner = framesOf(position, forced, chain, sure);
      inner[inner.length - 1].highlights.push(badge);
      frames.push(...inner);
      [position, chain] = [marked(position, forced), [...chain, badge]];
    }
    if (contradiction) {
      chain = [...chain, { kind: "broken", places: contradiction.cells }];
      frames.push({
        grid: position,
        highlights: chain,
        text: contradiction.text,
        beforeTrial: sure,
      });
    } else if (reached) {
      frames[frames.length - 1].text += ` ${reached}`;
    }
  }
  /** @type {Highlight[]} */
  const highlights = [...trail, ...grounds(step), { kind: "conclusion", places: placesOf(step) }];
  return [...frames, { grid: marked(grid, step), highlights, text: step.text, beforeTrial }];
}
