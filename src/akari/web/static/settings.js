/** The player's preferences, and the list of controls. */

import { site } from "./site.js";
import * as store from "./store/store.js";
import { openDialog } from "./ui/dialog.js";
import { actions, definitions, h } from "./ui/dom.js";
import { checkbox, chips } from "./ui/fields.js";

/** @import { Settings } from "./store/records.js" */

const systemDark = matchMedia("(prefers-color-scheme: dark)");

const PLAYING = [
  ["Bulb", "Click, tap, Space or Enter"],
  ["Dot", "Right-click, long press, X or ."],
  ["Many dots", "Drag (a finger sets off sideways, or holds first), or Shift and arrows"],
  ["Clear a cell", "The same again, or Delete"],
  ["Hint", "H, and again for more"],
  ["Why?", "E, and then a cell"],
  ["Show me", "S"],
  ["Am I right so far?", "A"],
  ["Where did I go wrong?", "W"],
  ["Show broken rules", "B"],
  ["Turn the help's frames", "[ and ], Escape to close"],
  ["Trial", "T to begin or keep, Shift+T to discard"],
  ["Pause, restart", "P, R"],
  ["New puzzle", "N, or Shift+N for another of the last kind"],
];
const SETTING = [
  ["Paint", "Click, drag, Space or Enter"],
  ["Clue", "0 to 4"],
  ["Wall, outside", "#, O"],
  ["Lock, ask for a bulb", "L, B"],
  ["Clear a cell", "Right-click, or Delete"],
];
const ANY_BOARD = [
  ["Move", "Arrows, Home, End, Page Up and Down"],
  ["Undo, redo", "Z, Y"],
  ["Zoom", "Pinch, Ctrl and wheel, + and −, F to fit"],
  ["Pan", "Wheel, or drag a wall; one or two fingers"],
  ["Open a puzzle", "Paste a link or a picture, or drop a file, anywhere"],
];

export let settings = store.loadOnly("settings");

export function applyTheme() {
  const dark = settings.theme === "dark" || (settings.theme !== "light" && systemDark.matches);
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  for (const board of document.querySelectorAll(".board"))
    board.dispatchEvent(new Event("themechange"));
}

function reload() {
  settings = store.loadOnly("settings");
  applyTheme();
  dispatchEvent(new Event("settingschange"));
}

/** @param {Partial<Settings>} changes */
function change(changes) {
  store.save("settings", "current", { ...settings, ...changes });
  reload();
}

/** @param {string} label @param {string} path */
const siteLink = (label, path) =>
  h("a", { class: "small", href: site.root + path, target: "_blank" }, label);

export function showSettings() {
  /** @type {[string, string][]} */
  const themes = [
    ["system", "As the system"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  /** @type {[string, string][]} */
  const moments = [
    ["at-once", "At once"],
    ["asked", "Only when asked"],
  ];
  openDialog(
    "Settings",
    chips("Theme", themes, settings.theme, (theme) => change({ theme })),
    chips("Show broken rules", moments, settings.brokenRules, (brokenRules) =>
      change({ brokenRules }),
    ),
    checkbox("Show the timer", settings.timer, (timer) => change({ timer })),
    checkbox("Dot round finished clues automatically", settings.autoDots, (autoDots) =>
      change({ autoDots }),
    ),
    !!site.id && actions(siteLink("Feed", "feed.xml"), siteLink("Licences", "licences/")),
  );
}

export function showKeys() {
  const own = location.hash.startsWith("#/set") ? SETTING : PLAYING;
  openDialog("Controls", definitions([...own, ...ANY_BOARD]));
}

systemDark.addEventListener("change", applyTheme);
store.watch("settings", "current", reload);
