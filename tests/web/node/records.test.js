/** What a solve counts for. */

import "./profile.js";
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { dayOf } from "../../../src/akari/web/static/dates.js";
import { site } from "../../../src/akari/web/static/site.js";
import { addDraft } from "../../../src/akari/web/static/store/drafts.js";
import { addGame, noteSolve } from "../../../src/akari/web/static/store/games.js";
import { dateOf, streak, times } from "../../../src/akari/web/static/store/results.js";
import * as store from "../../../src/akari/web/static/store/store.js";
import { useProfile } from "./profile.js";

const BARE = { grid: ["..1", "#.."] };
const MARKED = { grid: ["+.1", "#.."] };

const solve = (name, ms) => noteSolve(name, { ...store.load("game", name), ms });
const best = () => times(store.loadAll("result")).map(({ solved, best }) => [solved, best]);

beforeEach(() => {
  useProfile();
  site.id = "";
});

test("only the first solve is timed", () => {
  solve(addGame(BARE), 50);
  solve(addGame(BARE), 5);
  solve(addGame(MARKED), 1);
  assert.deepEqual(best(), [[1, 50]]);
});

test("a puzzle first solved from marks is never timed", () => {
  solve(addGame(MARKED), 1);
  solve(addGame(BARE), 5);
  assert.deepEqual(best(), [[1, undefined]]);
});

test("one's own draft is not timed, however it is opened", () => {
  addDraft(BARE);
  solve(addGame(BARE), 5);
  assert.deepEqual(best(), [[1, undefined]]);
});

test("a puzzle solved today makes a streak once it is known as the daily", () => {
  solve(addGame(BARE), 5);
  assert.equal(streak(), 0);
  addGame(BARE, dayOf());
  assert.equal(streak(), 1);
  assert.equal(store.loadAll("game").length, 1);
});

test("two sites keep their dailies and streaks apart, even with the same puzzle", () => {
  const names = ["a", "b"].map((id) => {
    site.id = id;
    const name = addGame(BARE, dayOf());
    assert.equal(streak(), 0);
    assert.equal(store.loadAll("game").filter(dateOf).length, 1);
    solve(name, 5);
    assert.equal(streak(), 1);
    return name;
  });
  site.id = "a";
  assert.deepEqual([addGame(BARE), streak()], [names[0], 1]);
  site.id = "";
  assert.equal(streak(), 0);
});
