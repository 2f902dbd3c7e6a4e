/** From a picture to a position: it is read, shown to the player, corrected, and then played. */

import { ask, attempt, Latest } from "../api.js";
import { gridOf, sizeName } from "../grid.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { actions, button, counted, fill, h, mainButton } from "../ui/dom.js";
import { statusLine } from "../ui/notices.js";
import { cornerPicker, middleCorners } from "./corners.js";
import { decode, glance, pixelsOf, read } from "./picture.js";
import { Review } from "./review.js";

/** @import { Point, Scan } from "./picture.js" */
/** @typedef {{grid: string[], hint: boolean}} Scanned A position, and whether a hint is wanted. */

const href = new URL("../styles/scan.css", import.meta.url).href;
const styled = new Promise((resolve) =>
  document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror: resolve })),
);

/** @type {Record<string, string>} */
const SOLUTIONS = {
  unique: "one solution",
  multiple: "several solutions",
  none: "no solution",
  undecided: "solutions not counted",
};

/** @param {Blob} file @returns {Promise<Scanned | null>} Null if the player gives up. */
export async function scanPicture(file) {
  await styled;
  return new Promise((resolve) => {
    const scanner = new Scanner(resolve);
    attempt(() => scanner.start(file), scanner.complain);
  });
}

class Scanner {
  #status = statusLine();
  #body = h("div", { class: "scan" });
  #latest = new Latest();
  #open;
  #finish;

  /** @param {(result: Scanned | null) => void} finish */
  constructor(finish) {
    this.#finish = finish;
    this.#open = openDialog("Read a picture", this.#status.element, this.#body);
    this.#status.tell("working", "Reading the picture…");
    this.#open.onabort = () => {
      this.#latest.renew();
      finish(null);
    };
  }

  /** @param {string} message */
  complain = (message) => this.#status.tell("problem", message);

  /** @param {Blob} file */
  async start(file) {
    const signal = this.#latest.renew();
    const bitmap = await decode(file);
    try {
      const seen = await glance(bitmap, signal);
      if (seen) this.#review(seen.picture, seen.scan);
      else await this.#read(pixelsOf(bitmap));
    } finally {
      bitmap.close();
    }
  }

  /** @param {ImageData} picture @param {Point[]} [corners] */
  async #read(picture, corners) {
    if (this.#open.aborted) return;
    this.#status.tell("working", "Reading the picture…");
    await attempt(
      async () => this.#review(picture, await read(picture, corners, this.#latest.renew())),
      (message) => {
        this.complain(message);
        if (!corners) this.#findCorners(picture, middleCorners(picture));
      },
    );
  }

  /** @param {ImageData} picture @param {Point[]} corners @param {() => void} [back] */
  #findCorners(picture, corners, back) {
    const again = mainButton("Read", () => this.#read(picture, corners));
    fill(
      this.#body,
      h("p", { class: "small muted" }, "Drag the four rings to the corners of the board."),
      cornerPicker(picture, corners),
      actions(again, back && button("Back", back)),
    );
    again.focus({ preventScroll: true });
  }

  /** @param {ImageData} picture @param {Scan} scan */
  #review(picture, scan) {
    const tell = () => {
      const { size } = review.doubts;
      const found = `${sizeName(gridOf(scan.grid))}, ${SOLUTIONS[scan.status]}.`;
      const which = scan.boards > 1 ? ` The largest of ${scan.boards} boards.` : "";
      const advice = size ? `Check ${counted(size, "ringed cell")}.` : "Tap a cell to correct it.";
      const sound = !size && scan.status === "unique";
      this.#status.tell(sound ? "good" : "problem", `${found}${which} ${advice}`);
    };
    const recount = async () => {
      tell();
      scan.status = (await ask("solve", { grid: review.rows }, this.#latest.renew())).status;
      tell();
    };
    const review = new Review(picture, scan, () => attempt(recount, this.complain));
    /** @param {boolean} hint */
    const finish = (hint) => {
      this.#finish({ grid: review.rows, hint });
      closeDialog();
    };
    const moveCorners = () => {
      this.#latest.renew();
      this.#status.tell("", "");
      this.#findCorners(picture, [...scan.corners], show);
    };
    const hint = mainButton("Hint", () => finish(true));
    const buttons = actions(
      hint,
      button("Play", () => finish(false)),
      button("Move corners", moveCorners, { class: "link" }),
    );
    const show = () => {
      fill(this.#body, ...review.parts, buttons);
      tell();
      hint.focus({ preventScroll: true });
    };
    show();
  }
}
