/** Puzzles from outside: pasted, dropped, typed or picked. The server reads them. */

import { ask, asSentence, attempt, Refusal } from "./api.js";
import { gridOf, sizeName } from "./grid.js";
import { closeDialog, openDialog } from "./ui/dialog.js";
import { actions, button, h } from "./ui/dom.js";
import { field, pickFile } from "./ui/fields.js";
import { isElsewhere } from "./ui/shortcuts.js";

/** @import { Puzzle, Reading } from "./api.js" */
/** @typedef {(puzzle: Puzzle) => void} Take */

const LARGEST_FILE = 1_500_000;

/** Files go as bytes, since only the server knows their encodings. @param {File} file */
async function base64Of(file) {
  if (file.size > LARGEST_FILE)
    throw new Refusal(`${file.name} is too large: the limit is 1.5 MB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string | File} source @param {object} dialect @param {AbortSignal} signal */
async function read(source, dialect, signal) {
  const content =
    typeof source === "string"
      ? { text: source }
      : { base64: await base64Of(source), name: source.name };
  return ask("read", { ...content, ...dialect }, signal);
}

/** The puzzles of a collection to choose from, after what could not be read. @param {Reading} reading @param {Take} take */
export function collection({ puzzles, warnings }, take) {
  const entry = (/** @type {Puzzle} */ puzzle, /** @type {number} */ index) => {
    const details = [sizeName(gridOf(puzzle.grid)), puzzle.author].filter(Boolean).join(" · ");
    const label = h(
      "span",
      {},
      h("b", {}, puzzle.title || `Puzzle ${index + 1}`),
      h("small", {}, details),
    );
    return h(
      "li",
      {},
      button(label, () => take(puzzle), { class: "entry" }),
    );
  };
  return h(
    "div",
    { class: "stack" },
    ...warnings.map((warning) => h("p", { class: "warning" }, asSentence(warning))),
    h("ul", { class: "entries" }, ...puzzles.map(entry)),
  );
}

/** @param {Reading} reading @param {Take} take */
function offer(reading, take) {
  /** @type {Take} */
  const choose = (puzzle) => {
    closeDialog();
    take(puzzle);
  };
  const one = reading.puzzles.length === 1;
  if (one && !reading.warnings.length) choose(reading.puzzles[0]);
  else openDialog(one ? "Open it anyway?" : "Choose a puzzle", collection(reading, choose));
}

/** @param {Take} take @param {string | File} [given] Something pasted or dropped that was refused. @param {string} [problem] */
export function showOpen(take, given = "", problem = "") {
  let source = given;
  const text = h(
    "textarea",
    { rows: 6, spellcheck: "false", autofocus: true },
    typeof given === "string" && given,
  );
  const format = h("input", { autocapitalize: "off", placeholder: "Detected" });
  const symbols = h("input", { autocapitalize: "off", placeholder: "white=o,wall=-" });
  const message = h("p", { class: "problem", role: "alert" }, problem);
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
    attempt(
      async () => offer(await read(source, dialect, signal), take),
      (cause) => message.replaceChildren(cause),
    );
  }

  async function browse() {
    source = (await pickFile()) ?? source;
    submit();
  }

  const signal = openDialog(
    "Open a puzzle",
    field("A link, a game ID or a grid", text),
    h(
      "details",
      { open: /--from|--symbols/.test(problem) },
      h("summary", {}, "An unusual format"),
      h(
        "div",
        { class: "columns" },
        field("Format (--from)", format),
        field("Symbols (--symbols)", symbols),
      ),
    ),
    message,
    actions(button("Open", submit, { class: "main" }), button("Choose a file…", browse)),
  );
  text.select();
}

/** Take puzzles that are pasted or dropped anywhere on the page. @param {Take} take @param {AbortSignal} signal */
export function acceptPuzzles(take, signal) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const source = data?.files[0] ?? data?.getData("text/plain");
    if (!source || (typeof source === "string" && isElsewhere(event))) return;
    event.preventDefault();
    attempt(
      async () => offer(await read(source, {}, signal), take),
      (cause) => showOpen(take, source, cause),
    );
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData), { signal });
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer), { signal });
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
}
