/** The dialog of stored games and best times, with export and import. */

import { attempt } from "../api.js";
import { go } from "../routes.js";
import { bestTimes, dayOf, timeName } from "../store/results.js";
import * as store from "../store/store.js";
import { openDialog } from "../ui/dialog.js";
import { actions, button, capitalised, counted, h } from "../ui/dom.js";
import { download, pickFile } from "../ui/fields.js";
import { iconButton } from "../ui/icons.js";
import { describe, isSolved } from "./session.js";

/** @import { GameRecord } from "../store/records.js" */

/** @param {GameRecord & {name: string}} game */
function entry(game) {
  const { heading, details } = describe(game);
  const label = h(
    "span",
    {},
    h("b", {}, heading),
    h("small", {}, [details, timeName(game.ms)].filter(Boolean).join(" · ")),
  );
  const open = button(label, () => go(`/game/${game.name}`), { class: "entry" });
  const remove = iconButton("bin", `Delete ${heading}`, () => {
    store.remove("game", game.name);
    row.replaceChildren(h("span", { class: "entry muted" }, "Deleted."), restore);
    restore.focus();
  });
  const restore = button("Undo", () => {
    const { name, ...record } = game;
    store.save("game", name, record);
    row.replaceChildren(open, remove);
    remove.focus();
  });
  const row = h("li", {}, open, remove);
  return row;
}

function timesTable() {
  const rows = bestTimes(store.loadAll("result")).map(({ size, level, solved, best }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${size.replace("x", "×")} ${level && capitalised(level)}`),
      h("td", {}, `${solved}`),
      h("td", {}, best < Infinity ? timeName(best) : "–"),
    ),
  );
  const head = ["Puzzle", "Solved", "Best without help"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return (
    rows.length > 0 && h("table", {}, h("thead", {}, h("tr", {}, ...head)), h("tbody", {}, ...rows))
  );
}

async function importFile() {
  const file = await pickFile();
  if (!file) return;
  await attempt(
    async () => {
      const { taken, kept, damaged } = store.merge(await file.text());
      const rest = `${kept ? `, kept ${kept} already here` : ""}${damaged ? `, skipped ${damaged} damaged` : ""}`;
      showShelf(
        h("p", { class: "good", role: "alert" }, `Imported ${counted(taken, "record")}${rest}.`),
      );
    },
    (cause) => showShelf(h("p", { class: "problem", role: "alert" }, cause)),
  );
}

/** @param {HTMLElement} [message] */
export function showShelf(message) {
  const games = store.loadAll("game");
  const solved = new Set(games.filter(isSolved));
  const open = games.filter((game) => !solved.has(game));
  const damaged = store.damagedKeys().length;
  const list = (/** @type {typeof games} */ some) =>
    h("ul", { class: "entries" }, ...some.map(entry));
  const exportFile = () => download(new Blob([store.exported()]), `akari-games-${dayOf()}.json`);
  openDialog(
    "My games",
    message,
    open.length ? list(open) : h("p", { class: "muted" }, "No game is in progress."),
    solved.size > 0 &&
      h("details", {}, h("summary", {}, `Solved (${solved.size})`), list([...solved])),
    timesTable(),
    damaged > 0 &&
      h(
        "p",
        { class: "warning" },
        `${counted(damaged, "stored record")} cannot be read. An export includes the text.`,
      ),
    h(
      "p",
      { class: "muted small" },
      "Games are kept in this browser. Export them for a backup, or to move them.",
    ),
    actions(button("Export", exportFile), button("Import…", importFile)),
  );
}
