/** The stored games: which one a puzzle opens, and what solving it counts for. */

import { dayOf } from "../dates.js";
import { gridOf, puzzleOf, rowsOf } from "../grid.js";
import { check } from "../rules.js";
import { site } from "../site.js";
import { editBetween } from "./history.js";
import { freeName, stemOf } from "./records.js";
import { dateOf } from "./results.js";
import * as store from "./store.js";

/** @import { Puzzle } from "../api.js" */
/** @import { GameRecord } from "./records.js" */

const UNTOUCHED_KEPT = 10;

/** A game is named after its first position, by 64-bit FNV-1a, so opening that again resumes it. @param {string[]} rows */
function nameOf(rows) {
  let hash = 0xcbf29ce484222325n;
  for (const symbol of rows.join("/")) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(symbol.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}

/** The name of a puzzle's result, whatever marks are on it. @param {string[]} rows */
export const puzzleName = (rows) => nameOf(rowsOf(puzzleOf(gridOf(rows))));

/** @param {GameRecord} record */
export const isSolved = (record) => check(gridOf(record.grid)).solved;

/** Whether the player has ever solved a puzzle. @param {string[]} rows */
export const hasSolved = (rows) => store.loadAll("result", puzzleName(rows)).length > 0;

/** @param {string} name @param {GameRecord} record */
export const cameWithMarks = (name, { grid, draft }) => !draft && stemOf(name) !== puzzleName(grid);

/** Whether a game was opened at this position. @param {string} name @param {string[]} rows */
export const beganAs = (name, rows) => stemOf(name) === nameOf(rows);

/** The games, newest first, but for test-plays and other sites' dailies. @param {string} [like] */
export const ownGames = (like) =>
  store.loadAll("game", like).filter((game) => !game.draft && (!game.daily || dateOf(game)));

/** Those that began as these rows do. @param {string[]} rows */
export const gamesFrom = (rows) => ownGames(nameOf(rows));

/** The latest unfinished game of a puzzle, however it began. @param {string[]} rows */
export function gameInHand(rows) {
  const puzzle = puzzleName(rows);
  return ownGames().find((game) => puzzleName(game.grid) === puzzle && !isSolved(game));
}

/**
 * Put a puzzle among the games, and give its name. A bare one resumes the latest game of it. One with
 * marks opens exactly as it is, so that it neither replaces nor is replaced by the player's own.
 * @param {Puzzle & {stars?: number}} puzzle @param {string} [daily] The date whose daily it is.
 */
export function addGame({ grid, title, author, source, level, stars }, daily = "") {
  const stem = nameOf(grid);
  const isBare = stem === puzzleName(grid);
  const old = gamesFrom(grid).find(
    (game) =>
      (isBare || `${game.grid}` === `${grid}`) && !(daily && game.daily && game.daily !== daily),
  );
  const name = old?.name ?? freeName(stem, (taken) => !!store.load("game", taken));
  const labels = Object.entries({ title, author, source, level, stars }).filter(([, is]) => is);
  const history = isBare ? [] : [editBetween(puzzleOf(gridOf(grid)), gridOf(grid))];
  store.save("game", name, {
    grid,
    history,
    played: history.length,
    ...old,
    ...Object.fromEntries(labels),
    ...(daily && !isBare && { daily, site: site.id }),
  });
  if (daily) noteDaily(grid, daily);
  return name;
}

/** A game of a draft, apart from any real game of it. A finished one starts afresh. @param {Puzzle} puzzle @param {string} draft */
export function addTestPlay({ grid, title, author, source }, draft) {
  const name = `test-${nameOf(grid)}`;
  const old = store.load("game", name);
  store.save("game", name, {
    grid,
    ...(old && !isSolved(old) && old),
    title,
    author,
    source,
    draft,
  });
  dropUntouched();
  return name;
}

/** Old puzzles that were generated or test-played, and never touched, would only clutter the store. */
export function dropUntouched() {
  const untouched = store
    .loadAll("game")
    .filter(({ level, draft, daily, history }) => (level || draft) && !daily && !history.length);
  for (const { name } of untouched.slice(UNTOUCHED_KEPT)) store.remove("game", name);
}

/** Note that a puzzle is a day's daily, on its game and its solve, however they were reached. @param {string[]} rows @param {string} daily */
export function noteDaily(rows, daily) {
  const stem = puzzleName(rows);
  for (const kind of /** @type {const} */ (["result", "game"])) {
    const unclaimed = store.loadAll(kind, stem).find((copy) => !copy.daily);
    if (!unclaimed) continue;
    const { name, ...record } = unclaimed;
    store.add(kind, name, { ...record, daily, site: site.id });
  }
}

/**
 * Note a solve. Its time counts only for a stranger's puzzle, solved from bare for the first time.
 * A test-play counts for nothing.
 * @param {string} name @param {GameRecord} record
 */
export function noteSolve(name, record) {
  if (record.draft) return;
  const { grid, level, daily, site, begun, ms, hints } = record;
  const stem = puzzleName(grid);
  const isOwn = store.loadAll("draft").some((draft) => puzzleName(draft.grid) === stem);
  const untimed = isOwn || record.pictured || cameWithMarks(name, record) || hasSolved(grid);
  const size = `${grid[0].length}x${grid.length}`;
  const result = { size, level, daily, site, begun, day: dayOf(), ms, hints, untimed };
  store.add("result", stem, { ...result, updated: Date.now() });
}
