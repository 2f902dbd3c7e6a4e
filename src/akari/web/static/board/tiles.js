/** Draws the picture of one cell. A tile is drawn once for each look, and then copied. */

import { BULB, DOT, isClue, isWhite, OUTSIDE } from "../grid.js";
import { ACROSS, DOWN } from "../rules.js";
import {
  AUTO_DOT,
  FINISHED,
  LIT,
  SUPPOSED_LIGHT,
  symbolOf,
  TRIAL,
  UNMADE,
  WON,
  WRONG,
} from "./looks.js";

/** @typedef {typeof PALETTES.light} Palette */
/** @typedef {CanvasRenderingContext2D} Pen */

export const PALETTES = {
  light: {
    dark: "#ffffff",
    line: "#c9c5bb",
    lit: "#ffeaa3",
    litLine: "#e3c873",
    won: "#ffdc73",
    beam: "255 205 60",
    halo: "255 184 28",
    wall: "#23252e",
    wallLine: "#3a3d49",
    clue: "#ffffff",
    finished: "#80849a",
    dot: "#4a4e60",
    litDot: "#b3953f",
    glass: "#fffef8",
    ink: "#4a3305",
    wrong: "#d1242f",
    trial: "#5a27d8",
    trialDot: "#6d3fe0",
    supposed: {
      lit: "#e9dcff",
      litLine: "#c6b0ea",
      beam: "185 145 255",
      halo: "185 145 255",
      litDot: "#8468b8",
    },
  },
  dark: {
    dark: "#424960",
    line: "#2b3042",
    lit: "#e6b650",
    litLine: "#b98d35",
    won: "#fbc84e",
    beam: "255 220 125",
    halo: "255 244 200",
    wall: "#090a0f",
    wallLine: "#1b1e29",
    clue: "#f4f1e8",
    finished: "#666c82",
    dot: "#d5d9e8",
    litDot: "#8a6420",
    glass: "#fffef8",
    ink: "#3d2902",
    wrong: "#e0303c",
    trial: "#5a27d8",
    trialDot: "#c3adff",
    supposed: {
      lit: "#7a5cb8",
      litLine: "#594190",
      beam: "175 140 245",
      halo: "175 140 245",
      litDot: "#ded0fa",
    },
  },
};

const TRIAL_GLASS = "#dccdff";
const FILAMENT_COLOUR = "#e09b12";

// Shapes are in a cell of side 100.
export const GLASS = "M40 64C40 56 28 52 28 38A22 22 0 0 1 72 38C72 52 60 56 60 64Z";
export const SOCKET = "M40 69H60V74A9 9 0 0 1 51 83H49A9 9 0 0 1 40 74Z";
const FILAMENT = "M50 63V46M42 39L50 46L58 39";
const CROSS = "M42 31L58 47M58 31L42 47";
const DIAMOND = "M50 5L95 50L50 95L5 50Z";
const SMALLEST_DETAIL = 16;

/** @param {number} look @param {number} size In device pixels. @param {Palette} theme */
export function drawTile(look, size, theme) {
  // On a board that is mostly lit, only another colour shows what a trial has changed.
  const palette = look & SUPPOSED_LIGHT ? { ...theme, ...theme.supposed } : theme;
  const tile = document.createElement("canvas");
  tile.width = tile.height = size;
  const symbol = symbolOf(look);
  if (symbol === OUTSIDE) return tile;
  const pen = /** @type {Pen} */ (tile.getContext("2d"));
  pen.scale(size / 100, size / 100);
  pen.lineCap = pen.lineJoin = "round";
  const lit = look & WON ? palette.won : palette.lit;
  pen.fillStyle = !isWhite(symbol) ? palette.wall : look & LIT ? lit : palette.dark;
  pen.fillRect(0, 0, 100, 100);
  if (look & ACROSS) glow(pen, pen.createLinearGradient(0, 0, 0, 100), palette);
  if (look & DOWN) glow(pen, pen.createLinearGradient(0, 0, 100, 0), palette);

  if (symbol === BULB) drawBulb(pen, look, size, palette);
  else if (symbol === DOT || look & AUTO_DOT) drawDot(pen, look, palette);
  else if (isClue(symbol)) drawClue(pen, look, palette);

  if (size > 5) {
    const line = Math.max(1, Math.round(Math.min(devicePixelRatio, size / 40)));
    pen.resetTransform();
    pen.fillStyle = !isWhite(symbol)
      ? palette.wallLine
      : look & LIT
        ? palette.litLine
        : palette.line;
    pen.fillRect(0, 0, size, line);
    pen.fillRect(0, 0, line, size);
  }
  return tile;
}

/** @param {Pen} pen @param {CanvasGradient} beam @param {Palette} palette */
function glow(pen, beam, palette) {
  for (const [index, alpha] of [0, 0.04, 0.18, 0.36, 0.44, 0.36, 0.18, 0.04, 0].entries()) {
    beam.addColorStop(index / 8, `rgb(${palette.beam} / ${alpha})`);
  }
  pen.fillStyle = beam;
  pen.fillRect(0, 0, 100, 100);
}

/** @param {Pen} pen @param {number} look @param {number} size @param {Palette} palette */
function drawBulb(pen, look, size, palette) {
  if (look & UNMADE) {
    drawOutline(pen, GLASS + SOCKET, [7, 9], palette.ink);
    return;
  }
  const halo = pen.createRadialGradient(50, 46, 14, 50, 48, 52);
  halo.addColorStop(0, `rgb(${palette.halo} / 0.95)`);
  halo.addColorStop(1, `rgb(${palette.halo} / 0)`);
  pen.fillStyle = halo;
  pen.fillRect(0, 0, 100, 100);

  const ink = look & WRONG ? palette.wrong : look & TRIAL ? palette.trial : palette.ink;
  if (size < SMALLEST_DETAIL) {
    pen.fillStyle = ink;
    pen.fill(new Path2D(look & WRONG ? DIAMOND : circle(30)));
    return;
  }
  pen.fillStyle = pen.strokeStyle = ink;
  pen.fill(new Path2D(SOCKET));
  // In the trial's own light, a tinted and dashed bulb would be lost.
  const faint = look & TRIAL && !(look & SUPPOSED_LIGHT);
  pen.fillStyle = look & WRONG ? palette.wrong : faint ? TRIAL_GLASS : palette.glass;
  pen.fill(new Path2D(GLASS));
  pen.lineWidth = Math.max(4, 130 / size);
  if (faint) pen.setLineDash([6, 9]);
  pen.stroke(new Path2D(GLASS));
  pen.setLineDash([]);
  pen.lineWidth = look & WRONG ? 6 : 3;
  pen.strokeStyle = look & WRONG ? palette.glass : look & TRIAL ? ink : FILAMENT_COLOUR;
  pen.stroke(new Path2D(look & WRONG ? CROSS : FILAMENT));
}

/** @param {Pen} pen @param {number} look @param {Palette} palette */
function drawDot(pen, look, palette) {
  if (look & WON) return;
  if (look & UNMADE && !(look & WRONG)) {
    drawOutline(pen, circle(11), [], look & LIT ? palette.litDot : palette.dot);
    return;
  }
  pen.fillStyle = look & LIT ? palette.litDot : palette.dot;
  if (look & AUTO_DOT) pen.globalAlpha = 0.5;
  pen.fill(new Path2D(circle(look & (LIT | AUTO_DOT) ? 6 : 9)));
  pen.globalAlpha = 1;
  pen.lineWidth = 6;
  if (look & WRONG) {
    pen.strokeStyle = palette.wrong;
    pen.stroke(new Path2D("M50 14L86 50L50 86L14 50Z"));
  } else if (look & TRIAL) {
    pen.strokeStyle = look & LIT ? palette.trial : palette.trialDot;
    pen.stroke(new Path2D(circle(17)));
  }
}

/** A mark that is only shown is hollow. @param {Pen} pen @param {string} path @param {number[]} dash @param {string} ink */
function drawOutline(pen, path, dash, ink) {
  pen.strokeStyle = ink;
  pen.lineWidth = 5;
  pen.setLineDash(dash);
  pen.stroke(new Path2D(path));
}

/** @param {Pen} pen @param {number} look @param {Palette} palette */
function drawClue(pen, look, palette) {
  if (look & WRONG) {
    pen.fillStyle = palette.wrong;
    pen.fill(new Path2D(DIAMOND));
  }
  pen.fillStyle = look & FINISHED && !(look & WON) ? palette.finished : palette.clue;
  pen.font = `600 ${look & WRONG ? 52 : 60}px ${getComputedStyle(document.body).fontFamily}`;
  pen.textAlign = "center";
  pen.fillText(symbolOf(look), 50, 50 + pen.measureText("4").actualBoundingBoxAscent / 2);
}

/** @param {number} r */
const circle = (r) => `M${50 - r} 50a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
