/** Puzzles from outside: pasted, dropped, typed, picked or photographed. The service reads them. */

import { ask, attempt, dailyPuzzle, Refusal } from "./api.js";
import { dayOf } from "./dates.js";
import { gridOf, isWhite, sizeName } from "./grid.js";
import { importText } from "./importing.js";
import { site } from "./site.js";
import { isExport } from "./store/backup.js";
import { draftIn } from "./store/drafts.js";
import { closeDialog, openDialog } from "./ui/dialog.js";
import { actions, button, h } from "./ui/dom.js";
import { entryList } from "./ui/entries.js";
import { blobOf, field, pickFile } from "./ui/fields.js";
import { tool } from "./ui/icons.js";
import { claimedPixels } from "./ui/pixels.js";
import { isElsewhere } from "./ui/shortcuts.js";

/** @import { Puzzle, Reading } from "./api.js" */
/** @import { Attributes } from "./ui/dom.js" */
/** @typedef {(puzzle: Puzzle, wishes?: Wishes) => void} Take */
/** @typedef {{hint?: boolean, corrections?: string}} Wishes A picture's puzzle has `corrections`, though they may be none. */
/** @typedef {{play: Take, edit?: Take}} Ways On a page that edits, a puzzle is played only if that is asked for. */

const LARGEST_FILE = 1_500_000;
/** An export says what it is within this many bytes. */
const EXPORT_HEAD = 4096;

/** Files go as bytes, since only the service knows their encodings. @param {File} file */
async function base64Of(file) {
  if (file.size > LARGEST_FILE)
    throw new Refusal(`${file.name} is too large: only a picture may be over 1.5 MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** The puzzles of a collection to choose from, after what could not be read. @param {Reading} reading @param {Take} take */
export function collection({ puzzles, warnings }, take) {
  const entries = puzzles.map((puzzle, index) => ({
    grid: puzzle.grid,
    heading: puzzle.title || `Puzzle ${index + 1}`,
    lines: [[sizeName(gridOf(puzzle.grid)), puzzle.author]],
    open: () => take(puzzle),
  }));
  return h(
    "div",
    { class: "stack" },
    ...warnings.map((warning) => h("p", { class: "warning" }, warning)),
    entryList(entries),
  );
}

/** @param {Reading} reading @param {Take} take */
function offer(reading, take) {
  /** @type {Take} */
  const choose = (puzzle) => {
    closeDialog();
    take(puzzle);
  };
  const { puzzles } = reading;
  const one = puzzles.length === 1;
  // A stray paste, such as a year, reads as a row of clues.
  const isSolid = one && ![...puzzles[0].grid.join("")].some(isWhite);
  const warnings = [...reading.warnings, ...(isSolid ? ["This board has no white cell."] : [])];
  if (one && !warnings.length) choose(puzzles[0]);
  else
    openDialog(
      one ? "Open it anyway?" : "Choose a puzzle",
      collection({ puzzles, warnings }, choose),
    );
}

/** By its content, whatever its name. The service finds those that the browser cannot open. @param {File} file */
const isPicture = (file) =>
  claimedPixels(file).then(
    () => true,
    () => file.type.startsWith("image/") && file.size > LARGEST_FILE,
  );

/** A link to one of this site's days may hold no puzzle, only the date. @param {string} text */
const dayIn = (text) =>
  text.trim().startsWith(site.root) &&
  !text.includes("board=") &&
  text.match(/\/(?:days|daily)\/(\d{4}-\d\d-\d\d)/)?.[1];

/** @param {Blob} file @param {Ways} ways */
async function openPicture(file, { play, edit }) {
  const { scanPicture } = await import("./scan/dialog.js").catch((error) => {
    console.warn(error);
    throw new Refusal(
      "The picture reader could not be fetched. Check your connection, and reload.",
    );
  });
  const scanned = await scanPicture(file, !!edit);
  if (!scanned) return;
  const { grid, corrections, wish } = scanned;
  if (wish === "edit") edit?.({ grid });
  else play({ grid }, { hint: wish === "hint", corrections });
}

/** Those of an archive, with any puzzles beside them. @param {Reading} reading @param {Ways} ways */
async function offerPictures(reading, ways) {
  const { pictures = [], puzzles, warnings } = reading;
  const files = pictures.map(({ base64 }) => blobOf(base64));
  if (files.length === 1 && !puzzles.length && !warnings.length) return openPicture(files[0], ways);
  const previews = files.map((file) => URL.createObjectURL(file));
  const entries = pictures.map(({ name }, index) => ({
    picture: previews[index],
    heading: name.slice(name.lastIndexOf("/") + 1),
    lines: [],
    open: () =>
      attempt(
        () => openPicture(files[index], ways),
        (_, refusal) => showOpen(ways, "", refusal),
      ),
  }));
  const life = openDialog(
    "Choose a picture",
    entryList(entries),
    collection(reading, ways.edit ?? ways.play),
  );
  life.onabort = () => previews.forEach(URL.revokeObjectURL);
}

/**
 * @param {string | File} source @param {object} dialect @param {boolean} drafts Whether a draft will do.
 * @param {AbortSignal} signal @returns {Promise<Reading>}
 */
async function read(source, dialect, drafts, signal) {
  const isText = typeof source === "string";
  const content = isText ? { text: source } : { base64: await base64Of(source), name: source.name };
  const draft = drafts && draftIn(isText ? source : await source.text());
  if (draft) return { puzzles: [draft], warnings: [] };
  return ask("read", { ...content, ...dialect, pictures: true }, signal);
}

/** Open whatever came, by whichever way. @param {string | File} source @param {object} dialect @param {Ways} ways @param {AbortSignal} signal */
async function open(source, dialect, ways, signal) {
  const take = ways.edit ?? ways.play;
  const isText = typeof source === "string";
  const day = isText && dayIn(source);
  if (!isText && (await isPicture(source))) {
    await openPicture(source, ways);
  } else if (isExport(isText ? source : await source.slice(0, EXPORT_HEAD).text())) {
    const where = h(
      "p",
      { class: "muted" },
      "Games are under My games, and drafts under Drafts in Set.",
    );
    openDialog("Import", importText(isText ? source : await source.text()), where);
  } else if (day && day <= dayOf()) {
    offer({ puzzles: [await dailyPuzzle(day, signal)], warnings: [] }, take);
  } else {
    const drafts = !!ways.edit && !Object.values(dialect).some(Boolean);
    const reading = await read(source, dialect, drafts, signal);
    if (reading.pictures?.length) await offerPictures(reading, ways);
    else offer(reading, take);
  }
}

/** @param {Ways} ways @param {string | File} [given] Something pasted or dropped that was refused. @param {Refusal} [refusal] */
export function showOpen(ways, given = "", refusal = undefined) {
  let source = given;
  // There a focused field would raise the keyboard over the ways to a picture.
  const isHandheld = matchMedia("(pointer: coarse)").matches;
  const text = h(
    "textarea",
    { rows: 5, spellcheck: "false", autofocus: !isHandheld },
    typeof given === "string" && given,
  );
  const format = h("input", { autocapitalize: "off", placeholder: "Detected" });
  const symbols = h("input", { autocapitalize: "off", placeholder: "white=o,wall=-" });
  const unusual = h(
    "details",
    {},
    h("summary", {}, "An unusual format"),
    h("div", { class: "columns" }, field("Format", format), field("Symbols", symbols)),
  );
  const message = h("p", { class: "problem", role: "alert" });
  /** @param {string} cause @param {Refusal} refusal */
  const complain = (cause, { id }) => {
    message.textContent = cause;
    unusual.open ||= id.startsWith("dialect-");
  };
  if (refusal) complain(refusal.message, refusal);
  text.addEventListener("input", () => {
    source = text.value;
  });

  // A link or a game ID is whole on one line, whereas Enter in a grid starts its next row.
  text.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !/^(https?:|\d+x\d+\w*:)\S+$/.test(text.value)) return;
    event.preventDefault();
    submit();
  });

  function submit() {
    const dialect = {
      format: format.value.trim() || undefined,
      symbols: symbols.value.trim() || undefined,
    };
    attempt(() => open(source, dialect, ways, signal), complain);
  }

  /** @param {Attributes} [wanted] */
  async function browse(wanted) {
    source = await pickFile(wanted);
    submit();
  }

  const signal = openDialog(
    "Open a puzzle",
    h(
      "div",
      { class: "tools" },
      tool("picture", "Choose a picture", () => browse({ accept: "image/*" })),
      // Only a phone or a tablet opens its camera for this.
      isHandheld &&
        tool("camera", "Take a photo", () => browse({ accept: "image/*", capture: "environment" })),
      tool("open", "Choose a file…", browse),
    ),
    field("A link, a game ID or a grid", text),
    unusual,
    message,
    actions(button("Open", submit, { class: "main" })),
  );
  if (!isHandheld) text.select();
}

/** Take puzzles that are pasted or dropped anywhere on the page. @param {Ways} ways @param {AbortSignal} signal */
export function acceptPuzzles(ways, signal) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const source = data?.files[0] ?? data?.getData("text/plain");
    if (!source || (typeof source === "string" && isElsewhere(event))) return;
    event.preventDefault();
    attempt(
      () => open(source, {}, ways, signal),
      (_, refusal) => showOpen(ways, source, refusal),
    );
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
