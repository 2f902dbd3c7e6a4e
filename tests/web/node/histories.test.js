/** Undo and redo in games and drafts, with a reload before every act. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { blank, edited, resized } from "../../../src/akari/web/static/grid.js";
import { Game } from "../../../src/akari/web/static/play/game.js";
import { Draft } from "../../../src/akari/web/static/set/draft.js";
import { READERS } from "../../../src/akari/web/static/store/records.js";
import { chooser } from "./profile.js";

const ACTS = {
  t: (game) => game.beginTrial(),
  k: (game) => game.keepTrial(),
  d: (game) => game.discardTrial(),
  r: (game) => game.restart(),
  z: (game) => game.goTo(game.played - 1),
  y: (game) => game.goTo(game.played + 1),
};

/** The row after some acts, where a digit dots that cell, with ? for a dot on trial. */
function rowAfter(acts, record = { grid: ["...."] }) {
  let game = new Game(READERS.game(record));
  for (const act of acts) {
    if (act in ACTS) ACTS[act](game);
    else game.play(new Map([[Number(act), "+"]]));
    game = new Game(READERS.game(game.toData()));
  }
  const firm = game.after(game.trial ?? game.played).cells;
  return Array.from(game.grid.cells, (mark, cell) => (mark === firm[cell] ? mark : "?")).join("");
}

test("a mark stays on trial until it is kept", () => {
  const rows = {
    "0t12": "+??.",
    "0t12zzzyyy": "+??.",
    "0t12rz": "+??.",
    "0t12r3": "...+",
    "0t12rt3zzz": "+?..",
    "0t12dyy": "+??.",
    "0t12d3": "+..+",
    "0t1z2": "+.?.",
    "0t1zz2": "..+.",
    "0t12kzy": "+++.",
    "0t1kt2zzyy": "++?.",
    "0t12zky": "++?.",
    tr0: "?...",
  };
  for (const [acts, row] of Object.entries(rows)) assert.equal(rowAfter(acts), row, acts);
});

test("a trial that the first release stored survives undo and redo", () => {
  const record = { grid: ["++.."], history: ["0.+", "1.+", "2.+"], played: 2, trial: 1 };
  assert.equal(rowAfter("zzyyy", record), "+??.");
});

test("a draft can be undone to each of its versions, and redone", () => {
  for (let seed = 0; seed < 100; seed++) {
    const { below, among } = chooser(seed);
    let draft = new Draft(READERS.draft({ grid: ["#.2", "..~"], title: "Mine" }));
    const look = () => JSON.stringify([draft.grid, draft.locks, draft.title]);
    let [versions, index] = [[look()], 0];
    for (let count = 0; count < 40; count++) {
      const { grid, locks } = draft;
      const cell = below(grid.cells.length);
      const direction = among([-1, 1, 0, 0]);
      if (direction) {
        draft.step(direction);
        if (versions[index + direction]) index += direction;
      } else {
        const edits = [
          [edited(grid, [[cell, among(".#3~")]])],
          [grid, edited(locks, [[cell, among(".#*")]])],
          [resized(grid, 1 + below(5), 1 + below(5))],
          [blank(grid.width, grid.height)],
        ];
        draft.edit(...among(edits));
        if (look() !== versions[index]) versions = [...versions.slice(0, ++index), look()];
      }
      draft = new Draft(READERS.draft(draft.toRecord()));
      assert.equal(look(), versions[index], `seed ${seed}`);
    }
  }
});

test("a draft whose history is damaged keeps its grid", () => {
  for (const history of [["9.#"], ["0.4"], ["0x0>2x1"], ["999x999>2x1"], ["nonsense"], []]) {
    const draft = new Draft(READERS.draft({ grid: ["#."], history, played: 1 }));
    assert.deepEqual([draft.grid.cells, draft.can(-1)], ["#.", false], `${history}`);
  }
});
