/** Starts the page, and shows whatever its address names. */

import { attempt, Latest, prepare, Refusal } from "./api.js";
import { askToKeep } from "./keeping.js";
import { acceptPuzzles } from "./opening.js";
import {
  dailyGame,
  givenGame,
  linkedGame,
  openPuzzle,
  storedGame,
  usualGame,
} from "./play/arrivals.js";
import { playPage, startPage } from "./play/page.js";
import { applyTheme, showKeys, showSettings } from "./settings.js";
import { site } from "./site.js";
import { closeDialog } from "./ui/dialog.js";
import { fill } from "./ui/dom.js";
import { iconButton } from "./ui/icons.js";
import { bindKeys } from "./ui/shortcuts.js";

/**
 * What an address leads to: a page, or the name of a game. The signal aborts on leaving.
 * @typedef {(signal: AbortSignal, name: string, query: URLSearchParams) =>
 *   HTMLElement | string | Promise<HTMLElement | string>} Route
 * @type {Map<string, Route>}
 */
const ROUTES = new Map(
  Object.entries({
    "": usualGame,
    game: storedGame,
    daily: dailyGame,
    puzzle: linkedGame,
    given: givenGame,
    learn: later(async () => (await import("./learn/page.js")).learnPage),
    review: later(async () => (await import("./learn/review.js")).reviewPage),
    set: later(async () => (await import("./set/page.js")).setPage),
  }),
);

/** A page whose scripts the first move need not wait for. @param {() => Promise<Route>} load @returns {Route} */
function later(load) {
  return async (signal, name, query) => {
    const route = await load().catch((error) => {
      console.warn(error);
      throw new Refusal("This page could not be fetched. Check your connection, and reload.");
    });
    signal.throwIfAborted();
    return route(signal, name, query);
  };
}

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const visits = new Latest();
let first = true;

/** Settles once the page is on the screen. A kept engine starts at once, and would fight it for the processor. */
async function drawn() {
  // A frame's callbacks run before it is painted, and a hidden tab has no frames.
  for (let frames = 0; frames < 2 && !document.hidden; frames++)
    await new Promise(requestAnimationFrame);
}

/** @param {HTMLElement} page */
function present(page) {
  main.replaceChildren(page);
  const heading = page.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · ${site.title}` : site.title;
  scrollTo(0, 0);
  // A frame must not take the keyboard from the page that it is in.
  const mayFocus = !site.embedded || document.hasFocus();
  if (mayFocus && !document.querySelector("dialog")) main.focus({ preventScroll: true });
  if (first) drawn().then(prepare);
  first = false;
}

function arrive() {
  const signal = visits.renew();
  const [path, query] = location.hash.split(/\?(.*)/);
  const [, section = "", name = ""] = path.split("/");
  const current = section === "learn" || section === "set" ? section : "play";
  for (const link of document.querySelectorAll("nav [data-section]")) {
    link.ariaCurrent = link.getAttribute("data-section") === current ? "page" : null;
  }
  closeDialog();
  if (section === "learn") acceptPuzzles({ play: openPuzzle }, signal);
  attempt(
    async () => {
      const route = ROUTES.get(section);
      if (!route) throw new Refusal("There is no such page.");
      const found = await route(signal, name, new URLSearchParams(query));
      signal.throwIfAborted();
      present(typeof found === "string" ? playPage(signal, found) : found);
    },
    (message) => present(startPage(signal, message)),
  );
}

applyTheme();
document.documentElement.classList.toggle("embedded", site.embedded);
document.documentElement.classList.toggle("titled", site.title !== "Akari");
fill(
  /** @type {HTMLElement} */ (document.getElementById("extras")),
  iconButton("keys", "Controls", showKeys),
  iconButton("settings", "Settings", showSettings),
);
bindKeys({ "?": showKeys });
askToKeep();
addEventListener("hashchange", arrive);
// Clues are drawn on a canvas, which would not redraw them when the font arrived.
document.fonts.load("600 1em Inter").finally(arrive);
