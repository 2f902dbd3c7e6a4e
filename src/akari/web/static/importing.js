/** Exporting and importing everything that the browser keeps, as the player sees it. */

import { dayOf } from "./dates.js";
import { exported, imported, NotImportable } from "./store/backup.js";
import { trouble } from "./store/storage.js";
import { counted, h } from "./ui/dom.js";
import { download } from "./ui/fields.js";

export const exportFile = () => download(new Blob([exported()]), `akari-games-${dayOf()}.json`);

/** @param {string} kind @param {string} text */
const report = (kind, text) => h("p", { class: kind, role: "alert" }, text);

/** Import an export, and give a paragraph on how that went. @param {string} text */
export function importText(text) {
  let tally;
  try {
    tally = imported(text);
  } catch (error) {
    if (error instanceof NotImportable) return report("problem", error.message);
    throw error;
  }
  const { taken, beside, unsaved, known, damaged } = tally;
  if (trouble) {
    const cause = trouble === "full" ? "has no room" : "blocks storage";
    const lost = unsaved ? `${unsaved} of ${counted(taken, "record")}` : "everything";
    return report(
      "problem",
      `The browser ${cause}, so it could not save ${lost}. Keep the file: what is unsaved lasts only until this page closes.`,
    );
  }
  const sentences = [
    `Imported ${counted(taken, "record")}.`,
    beside && `${beside} differed from yours, so both copies are kept.`,
    known && `${known} added nothing new.`,
    damaged && `${damaged} cannot be read, and will be in your next export.`,
  ];
  return report(damaged ? "warning" : "good", sentences.filter(Boolean).join(" "));
}
