/** What the player's games say of a new reading. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { correctionsOf, recognised } from "../../../src/akari/web/static/scan/known.js";

const GAME = { grid: ["*1...", "...0#", "2.#.."], corrections: "" };
const doubt = (row, column, maybe) => ({ cell: [row, column], maybe: [...maybe] });

test("doubts about walls are settled by the game, and those about marks stay", () => {
  const doubts = [doubt(0, 1, "1"), doubt(0, 3, ".*"), doubt(1, 0, "*"), doubt(1, 1, "#")];
  assert.deepEqual(recognised({ grid: [".4.#*", "+..0#", "2.#.."], doubts }, [GAME]), {
    grid: [".1..*", "+..0#", "2.#.."],
    doubts: [doubt(0, 3, "*"), doubt(1, 0, "*")],
  });
});

test("a clue that was read clearly is changed only as the player changed it before", () => {
  const scan = { grid: [".1...", "...0#", "3.#.*"], doubts: [] };
  assert.equal(recognised(scan, [GAME]), null);
  const game = { ...GAME, corrections: correctionsOf(scan.grid, GAME.grid) };
  assert.deepEqual(recognised(scan, [GAME, game]).grid, [".1...", "...0#", "2.#.*"]);
  assert.equal(recognised({ ...scan, grid: [".1...", "...0#", "1.#.*"] }, [game]), null);
});

test("a board of another size, or one that is mostly doubts, is no game of the player's", () => {
  assert.equal(recognised({ grid: [".1.", "...", "..0", "#2.", "#.."], doubts: [] }, [GAME]), null);
  const doubts = [1, 2].flatMap((row) => [0, 1, 2, 3, 4].map((at) => doubt(row, at, "#02")));
  assert.equal(recognised({ grid: [".1...", ".....", "....."], doubts }, [GAME]), null);
});
