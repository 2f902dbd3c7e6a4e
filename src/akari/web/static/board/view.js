/** A board on the page. It is given a grid and highlights, and knows nothing of games. */

import { edited, placeOf, sameShape } from "../grid.js";
import { check } from "../rules.js";
import { h, svg } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { Camera } from "./camera.js";
import { Cells } from "./cells.js";
import { Glide } from "./glide.js";
import { followKeys } from "./keyboard.js";
import { looksOf } from "./looks.js";
import { clashLines, drawHighlights, outline } from "./overlay.js";
import { Painter } from "./painter.js";
import { followPointers } from "./pointer.js";
import { drawRulers } from "./rulers.js";
import { marking, picking } from "./stroke.js";

/** @import { Changes, Grid, Place } from "../grid.js" */
/** @import { Dress } from "./looks.js" */
/** @import { Highlight } from "./overlay.js" */
/** @import { Brush } from "./stroke.js" */
/** @typedef {Dress & {highlights?: Highlight[], rulers?: boolean}} Scene */

const BRACKETS = "m-8 26v-34h34m48 0h34v34m0 48v34h-34m-48 0h-34v-34";
const ZOOM_STEP = 1.5;
/** Zoom buttons appear when cells are smaller than this. */
const COMFORTABLE_CELL = 28;

/** A longer board is given all the room that the page has. */
const LARGE_SIDE = 25;

export class BoardView {
  camera = new Camera();
  /** @type {Grid} */
  grid = { width: 0, height: 0, cells: "" };
  #painter = new Painter(this.camera);
  #cells;
  /** @type {Scene} */
  #scene = {};
  /** The grid on screen, which includes a stroke under way. */
  #drawn = this.grid;
  #outline = svg("path", { class: "outline" });
  #clashes = svg("path", { class: "clashes" });
  #rulers = svg("svg", { class: "rulers", "aria-hidden": "true" });
  #highlights = svg("g");
  #spot = svg("path", { class: "spot" });
  /** @type {Place | null} */
  #spotted = null;
  /** The cells to keep in sight, until the player moves the camera. @type {Place[]} */
  #subject = [];
  #glide = new Glide(this.camera, () => this.#layOut());
  #ownBrush;
  #overlay = svg("svg", { "aria-hidden": "true" });
  #sheet;
  #redrawing = 0;

  /** @param {string} label @param {Brush} [brush] Without one, the board is only a picture. */
  constructor(label, brush) {
    this.brush = this.#ownBrush = brush ?? marking(() => {});
    this.#cells = new Cells(label);
    this.#overlay.append(this.#outline, this.#clashes, this.#highlights, this.#spot);
    this.#sheet = h("div", { class: "sheet" }, this.#overlay, brush && this.#cells.element);
    this.viewport = h(
      "div",
      { class: "viewport" },
      this.#painter.canvas,
      this.#sheet,
      this.#rulers,
    );
    /** For the page to place, since over the board they would hide cells. */
    this.zoomButtons = h(
      "div",
      { class: "zoom", hidden: true },
      iconButton("minus", "Zoom out", () => this.zoom(-1)),
      iconButton("fit", "Fit the board", () => this.zoom(0)),
      iconButton("plus", "Zoom in", () => this.zoom(1)),
    );
    this.element = brush
      ? h("div", { class: "board live" }, this.viewport)
      : h("div", { class: "board", role: "img", "aria-label": label }, this.viewport);
    this.element.addEventListener("themechange", () => this.#layOut());
    new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect)).observe(this.viewport);
    if (brush) {
      // Tabbing in shows the cursor, whatever was used last.
      this.viewport.addEventListener("keyup", ({ key }) => key === "Tab" && this.focus());
      followPointers(this);
      followKeys(this);
    }
  }

  get cursor() {
    return this.#cells.cursor;
  }

  /** Show a grid, and say how it stands against the rules. @param {Grid} grid @param {Scene} scene */
  show(grid, scene = {}) {
    const { highlights = [] } = scene;
    const finishing = !!scene.won && !this.#scene.won;
    const reshaped = !sameShape(grid, this.grid);
    if (highlights !== this.#scene.highlights && (highlights.length || this.#scene.highlights)) {
      this.#highlights.replaceChildren(...drawHighlights(highlights));
      this.spot(null);
    }
    this.grid = grid;
    this.#scene = scene;
    this.element.classList.toggle("ruled", !!scene.rulers);
    this.element.classList.toggle("won", !!scene.won);
    if (reshaped) this.#outline.setAttribute("d", outline(grid));
    return this.#draw(grid, finishing);
  }

  /** Show changes that are not yet a move, or with null take them away. @param {Changes | null} changes */
  preview(changes) {
    const grid = changes ? edited(this.grid, changes) : this.grid;
    if (grid.cells !== this.#drawn.cells) this.#draw(grid, false);
  }

  /** Put the keyboard's cursor on a cell. */
  focus(cell = this.cursor) {
    this.element.dataset.hand = "keys";
    this.#cells.focus(cell);
    if (!this.camera.zoomed) return;
    this.camera.reveal(placeOf(this.grid, cell));
    this.moved();
  }

  /** Follow a pointer to a cell, without showing the cursor. @param {number} cell */
  point(cell) {
    this.element.dataset.hand = "pointer";
    this.#cells.point(cell);
  }

  /** Pick out one cell, or none. @param {Place | null} place */
  spot(place) {
    this.#spotted = place;
    this.#spot.setAttribute("d", place ? `M${place[1] * 100} ${place[0] * 100}${BRACKETS}` : "");
    this.#rulers.replaceChildren(...drawRulers(this.camera, place));
    if (place) this.#glide.to(this.camera.shotOf([...this.#subject, place]));
  }

  /** Pan and zoom until these cells are all in sight, and keep them so. @param {Place[]} places */
  aim(places) {
    this.#subject = places;
    if (places.length && this.camera.width) this.#glide.to(this.camera.shotOf(places));
  }

  /** Let a tap choose a cell and mark nothing; or, with null, mark again. @param {((cell: number) => void) | null} pick */
  askForCell(pick) {
    this.brush = pick ? picking(pick) : this.#ownBrush;
    this.element.classList.toggle("asking", !!pick);
  }

  /** @param {-1 | 0 | 1} direction Out, to fit, or in. */
  zoom(direction) {
    if (direction) this.camera.zoomBy(ZOOM_STEP ** direction);
    else this.camera.fit();
    this.moved();
  }

  /** The player has moved the camera. Redraw, no more often than the screen does. */
  moved() {
    this.#subject = [];
    this.#glide.stop();
    this.#redrawing ||= requestAnimationFrame(() => {
      this.#redrawing = 0;
      this.#layOut();
    });
  }

  /** @param {Grid} grid @param {boolean} finishing */
  #draw(grid, finishing) {
    const { camera } = this;
    const state = check(grid);
    const looks = looksOf(grid, state, this.#scene);
    const resized = grid.width !== this.#drawn.width || grid.height !== this.#drawn.height;
    this.#drawn = grid;
    this.#cells.update(grid, looks);
    const clashes = clashLines(grid, state.wrong);
    if (clashes !== this.#clashes.getAttribute("d")) this.#clashes.setAttribute("d", clashes);
    if (resized) {
      [camera.columns, camera.rows] = [grid.width, grid.height];
      this.#subject = [];
      this.#glide.stop();
      camera.fit();
      this.#overlay.setAttribute("viewBox", `0 0 ${grid.width * 100} ${grid.height * 100}`);
      this.element.style.setProperty("--shape", `${grid.width / grid.height}`);
      this.element.classList.toggle("large", Math.max(grid.width, grid.height) > LARGE_SIDE);
      this.#layOut(looks);
    } else {
      const origin = this.cursor;
      const sweep = 700 / Math.max(grid.width, grid.height);
      const ripple = finishing
        ? { origin, perCell: sweep, longest: 1000, fade: 350 }
        : { origin, perCell: 14, longest: 120, fade: 70 };
      this.#painter.update(looks, this.viewport.matches(":focus-within") ? ripple : null);
    }
    return state;
  }

  /** @param {DOMRectReadOnly} box */
  #resize(box) {
    const { camera } = this;
    const { zoomed } = camera;
    camera.width = Math.floor(box.width * devicePixelRatio);
    camera.height = Math.floor(box.height * devicePixelRatio);
    if (zoomed) camera.zoomBy(1);
    else camera.fit();
    this.#glide.stop();
    if (this.#subject.length) camera.shot = camera.shotOf(this.#subject);
    this.#layOut();
  }

  /** @param {Uint16Array} [looks] */
  #layOut(looks) {
    const { width, height, left, top, size, columns, rows, cellPixels, zoomed } = this.camera;
    /** @param {number} length */
    const css = (length) => `${length / devicePixelRatio}px`;
    Object.assign(this.#painter.canvas.style, { width: css(width), height: css(height) });
    Object.assign(this.#sheet.style, {
      left: css(left),
      top: css(top),
      width: css(columns * size),
      height: css(rows * size),
    });
    this.#rulers.replaceChildren(...drawRulers(this.camera, this.#spotted));
    this.element.classList.toggle("zoomed", zoomed);
    this.zoomButtons.hidden = !zoomed && cellPixels >= COMFORTABLE_CELL;
    this.#painter.repaint(looks);
  }
}
