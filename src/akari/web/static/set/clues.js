/** The dialog that has the generator choose clues for the setter's walls. */

import { ask, attempt } from "../api.js";
import { gridOf, rowsOf } from "../grid.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { actions, button, capitalised, fill, h } from "../ui/dom.js";
import { statusLine } from "../ui/notices.js";

/** @import { Grid } from "../grid.js" */

/** @param {Grid} grid @param {(grid: Grid) => void} take */
export function showChooseClues(grid, take) {
  const levels = actions();
  const { element: message, tell } = statusLine();
  const pattern = rowsOf(grid).map((row) => row.replace(/[0-4]/g, "#"));
  /** @param {() => Promise<unknown>} work */
  const run = (work) => attempt(work, (cause) => tell("problem", cause));

  /** @param {string} level */
  async function choose(level) {
    tell("working", `Looking for ${level} clues…`);
    const answer = await ask("generate", { pattern, level }, signal);
    closeDialog();
    take(gridOf(answer.grid));
  }

  const signal = openDialog(
    "Choose clues for my walls",
    h(
      "p",
      {},
      "Your walls and outline stay. Their numbers are chosen afresh, for one solution at this level:",
    ),
    levels,
    message,
  );
  run(async () => {
    const answer = await ask("levels", { width: grid.width, height: grid.height }, signal);
    fill(
      levels,
      ...answer.levels.map((level) => button(capitalised(level), () => run(() => choose(level)))),
    );
  });
}
