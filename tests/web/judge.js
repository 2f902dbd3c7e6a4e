/** Runs the page's rules on a JSON list of grids from standard input. */

import { json } from "node:stream/consumers";
import { gridOf, placeOf, rowsOf } from "../../src/akari/web/static/grid.js";
import { check } from "../../src/akari/web/static/rules.js";

function verdict(grid) {
  const { light, solved, wrong, unfinished } = check(grid);
  const lit = Array.from(light, (beams) => (beams ? "x" : "-")).join("");
  const violations = [...wrong, ...unfinished].map(({ code, cells }) => ({
    code,
    cells: cells.map((cell) => placeOf(grid, cell)),
  }));
  return { light: rowsOf({ ...grid, cells: lit }), solved, violations };
}

console.log(JSON.stringify((await json(process.stdin)).map(gridOf).map(verdict)));
