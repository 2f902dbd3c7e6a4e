/** What the coach remembers of a game while this tab lasts: past a lesson, and past a reload. */

import { parsed } from "../store/store.js";

/** @import { Hint } from "../card/advice.js" */
/** @import { Explanation } from "../card/tour.js" */
/**
 * The help that was up.
 * @typedef {object} Left
 * @property {string} cells The position that it is about.
 * @property {number} index Of the frame on show.
 * @property {Hint | null} hint
 * @property {{explanation: Explanation, step: number} | null} [tour]
 *
 * @typedef {object} Memory
 * @property {Set<number>} laid The cells that hints have dotted.
 * @property {Left} [left]
 */

const PREFIX = "akari/help/";

/** By the game's name. @type {Map<string, Memory>} */
const memories = new Map();

/** @param {string} name @returns {Memory} */
function read(name) {
  try {
    const { laid, left } = parsed(sessionStorage.getItem(PREFIX + name)) ?? {};
    return { laid: new Set(laid), left };
  } catch {
    return { laid: new Set() };
  }
}

/** @param {string} name The game's. */
export function memoryOf(name) {
  const memory = memories.get(name) ?? read(name);
  memories.set(name, memory);
  return memory;
}

/** Keep it for a reload, but for Show me, which can run to megabytes. @param {string} name @param {Memory} memory */
export function writeDown(name, { laid, left }) {
  const kept = { laid: [...laid], left: left?.hint ? left : undefined };
  try {
    sessionStorage.removeItem(PREFIX + name);
    if (laid.size || kept.left) sessionStorage.setItem(PREFIX + name, JSON.stringify(kept));
  } catch {
    // With storage full or blocked, a reload costs one more press of Hint.
  }
}
