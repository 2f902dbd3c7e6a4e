/** The dialog of stored drafts. */

import { momentName } from "../dates.js";
import { gridOf, sizeName } from "../grid.js";
import { go } from "../routes.js";
import { addDraft, isUntouched } from "../store/drafts.js";
import * as store from "../store/store.js";
import { openDialog } from "../ui/dialog.js";
import { actions, counted, h, mainButton } from "../ui/dom.js";
import { entryList } from "../ui/entries.js";

/** @param {string} name */
export const openDraft = (name) => go(`/set/${name}`);

/** @param {string} inHand The name of the draft on screen. */
export function showShelf(inHand) {
  const entries = store
    .loadAll("draft")
    .filter((draft) => draft.name === inHand || !isUntouched(draft))
    .map(({ name, grid, title, author, played, updated }) => ({
      grid,
      heading: title || "Untitled",
      lines: [
        [sizeName(gridOf(grid)), author && `by ${author}`],
        [played > 0 && counted(played, "edit"), momentName(updated)],
      ],
      current: name === inHand,
      open: () => openDraft(name),
      remove: () => store.remove("draft", name),
    }));
  openDialog(
    "Drafts",
    actions(mainButton("New draft", () => openDraft(addDraft()))),
    entryList(entries),
    h(
      "p",
      { class: "muted small" },
      "Drafts are kept in this browser. Export, under My games, includes them.",
    ),
  );
}
