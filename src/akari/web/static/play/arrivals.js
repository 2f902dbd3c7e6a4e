/** The ways to arrive at a game. Each gives the game's name. */

import { ask, Refusal } from "../api.js";
import { areRows, MAX_SIDE } from "../grid.js";
import { collection } from "../opening.js";
import { go, puzzleIn } from "../routes.js";
import { dayOf } from "../store/results.js";
import * as store from "../store/store.js";
import { h } from "../ui/dom.js";
import { addGame, isSolved } from "./session.js";

/** @import { Puzzle } from "../api.js" */

/** @param {Puzzle} puzzle */
export const openPuzzle = (puzzle) => go(`/game/${addGame(puzzle)}`);

/** A stored daily is played as it was stored, whatever the generator would make today. @param {AbortSignal} signal @param {string} day */
export async function dailyGame(signal, day) {
  const date = day || dayOf();
  const stored = store.loadAll("game").find(({ daily }) => daily === date);
  if (stored) return stored.name;
  if (/^\d{4}-\d\d-\d\d$/.test(date) && date > dayOf())
    throw new Refusal("That day has not come yet.");
  const { grid, level } = await ask("daily", { date }, signal);
  return addGame({ grid, level }, date);
}

/** The game in hand, unless today's daily is waiting and the game is finished or from another day. @param {AbortSignal} signal */
export function usualGame(signal) {
  const today = dayOf();
  const [last] = store.loadAll("game");
  const dailyDone = store.loadAll("result").some(({ daily }) => daily === today);
  const inHand = last && dayOf(new Date(last.updated)) === today && !isSolved(last);
  return last && (inHand || dailyDone) ? last.name : dailyGame(signal, today);
}

/** @param {AbortSignal} _signal @param {string} _name @param {URLSearchParams} query */
export function linkedGame(_signal, _name, query) {
  const puzzle = puzzleIn(query);
  if (areRows(puzzle.grid)) return addGame(puzzle);
  throw new Refusal(
    `This link is cut short or damaged, or its board is over ${MAX_SIDE} cells a side.`,
  );
}

/** What was named on the command line. @param {AbortSignal} signal */
export async function givenGame(signal) {
  const reading = await ask("given", undefined, signal);
  if (!reading.puzzles.length) return usualGame(signal);
  if (reading.puzzles.length === 1) return addGame(reading.puzzles[0]);
  return h(
    "div",
    { class: "article narrow" },
    h("h1", {}, "Choose a puzzle"),
    collection(reading, openPuzzle),
  );
}
