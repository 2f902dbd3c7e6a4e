/** The dialog of stored games, with export and import. */

import { momentName, timeName } from "../dates.js";
import { BULB, DOT } from "../grid.js";
import { exportFile, importText } from "../importing.js";
import { keepingAdvice } from "../keeping.js";
import { go } from "../routes.js";
import { damagedKeys } from "../store/backup.js";
import { cameWithMarks, isSolved } from "../store/games.js";
import { stemOf } from "../store/records.js";
import * as store from "../store/store.js";
import { openDialog } from "../ui/dialog.js";
import { actions, button, counted, h } from "../ui/dom.js";
import { entryList } from "../ui/entries.js";
import { pickFile } from "../ui/fields.js";
import { shownGame } from "./arrivals.js";
import { describe } from "./labels.js";

/** @import { Stored } from "../store/records.js" */
/** @import { Entry } from "../ui/entries.js" */

/** @param {Stored<"game"> & {name: string}} game @returns {Entry} */
function entry(game) {
  const { name, grid, ms, updated } = game;
  const { heading, details } = describe(game);
  const [bulbs, dots] = [BULB, DOT].map((mark) => grid.join("").split(mark).length - 1);
  const copy = name.slice(stemOf(name).length + 1);
  return {
    grid,
    heading,
    lines: [
      [details, cameWithMarks(name, game) && "Came with marks", copy && `Copy ${copy}`],
      [counted(bulbs, "bulb"), dots > 0 && counted(dots, "dot"), timeName(ms), momentName(updated)],
    ],
    current: name === shownGame(),
    open: () => go(`/game/${name}`),
    remove: () => store.remove("game", name),
  };
}

async function importFile() {
  const file = await pickFile();
  showMyGames(importText(await file.text()));
}

/** @param {HTMLElement} [message] */
export function showMyGames(message) {
  const games = store.loadAll("game");
  const solved = new Set(games.filter(isSolved));
  const open = games.filter((game) => !solved.has(game));
  const damaged = damagedKeys().length;
  const finished = h("details", {}, h("summary", {}, `Solved (${solved.size})`));
  finished.addEventListener("toggle", () => finished.append(entryList([...solved].map(entry))), {
    once: true,
  });
  openDialog(
    "My games",
    actions(button("Export", exportFile), button("Import…", importFile)),
    message,
    open.length
      ? entryList(open.map(entry))
      : h("p", { class: "muted" }, "No game is in progress."),
    solved.size > 0 && finished,
    damaged > 0 &&
      h(
        "p",
        { class: "warning" },
        `${counted(damaged, "stored record")} cannot be read. An export includes the text.`,
      ),
    h(
      "p",
      { class: "muted small" },
      "Games and drafts are kept in this browser. Export them for a backup, or to move them. An import only adds.",
    ),
    keepingAdvice(),
  );
}
