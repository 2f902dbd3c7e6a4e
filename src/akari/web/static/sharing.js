/** A puzzle as a link, in another format, or as a picture. */

import { ask, askOnce, asSentence, attempt, Latest } from "./api.js";
import { gridOf, puzzleOf, rowsOf } from "./grid.js";
import { linkTo } from "./routes.js";
import { openDialog } from "./ui/dialog.js";
import { actions, button, fill, h, mainButton } from "./ui/dom.js";
import { checkbox, download, field, select } from "./ui/fields.js";

/** @import { Format, Puzzle } from "./api.js" */

/** @type {Format} */
const OWN_LINK = {
  name: "link",
  description: "Link to this page, for anyone who runs akari play",
  extension: ".txt",
};
const PICTURES = ["png", "svg", "pdf"];

/** @param {Puzzle} shown The puzzle, with any marks that are on it. */
export async function showShare(shown, heading = "Share") {
  const bare = { ...shown, grid: rowsOf(puzzleOf(gridOf(shown.grid))) };
  let puzzle = bare;
  const formats = [OWN_LINK, ...(await askOnce("about").catch(() => ({ formats: [] }))).formats];
  const choice = select(
    formats.map(({ name, description }) => [name, description]),
    "puzzlink",
  );
  const text = h("textarea", {
    rows: 4,
    readonly: true,
    "aria-label": "The puzzle in this format",
  });
  const notes = h("div", { class: "stack", role: "status" });
  const requests = new Latest();
  const fileName =
    shown.title
      ?.replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 60) || "akari";

  /** @param {string} kind @param {string[]} messages */
  const note = (kind, ...messages) =>
    fill(notes, ...messages.map((each) => h("p", { class: kind }, asSentence(each))));
  /** @param {string} cause */
  const complain = (cause) => note("problem", cause);

  async function convert() {
    const signal = requests.renew();
    text.value = "";
    const answer =
      choice.value === OWN_LINK.name
        ? { text: linkTo(puzzle), warnings: [] }
        : await ask("convert", { ...puzzle, to: choice.value }, signal);
    text.value = answer.text;
    note("warning", ...answer.warnings);
  }

  async function copy() {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      note("good", "Copied.");
    } catch {
      note("warning", "The browser would not copy it. It is selected, so copy it yourself.");
    }
  }

  /** @param {string} format */
  async function savePicture(format) {
    const { base64, warnings } = await ask("render", { ...puzzle, format });
    download(
      new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      `${fileName}.${format}`,
    );
    note("warning", ...warnings);
  }

  const refresh = () => attempt(convert, complain);
  const saveText = () =>
    download(new Blob([`${text.value}\n`]), fileName + formats[choice.selectedIndex].extension);
  choice.addEventListener("change", refresh);
  openDialog(
    heading,
    `${bare.grid}` !== `${shown.grid}` &&
      checkbox("Include my bulbs and dots", false, (marks) => {
        puzzle = marks ? shown : bare;
        refresh();
      }),
    field("Format", choice),
    text,
    actions(mainButton("Copy", copy), button("Download", saveText)),
    notes,
    h("h3", {}, "As a picture"),
    actions(
      ...PICTURES.map((format) =>
        button(format.toUpperCase(), () => attempt(() => savePicture(format), complain)),
      ),
    ),
  );
  refresh();
}
