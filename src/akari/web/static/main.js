/** Starts the page, and shows whatever its address names. */

import { attempt, Latest, Refusal } from "./api.js";
import { learnPage } from "./learn/page.js";
import { dailyGame, givenGame, linkedGame, usualGame } from "./play/arrivals.js";
import { playPage, startPage } from "./play/page.js";
import { redirect } from "./routes.js";
import { setPage } from "./set/page.js";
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
    game: playPage,
    daily: dailyGame,
    puzzle: linkedGame,
    given: givenGame,
    learn: learnPage,
    set: setPage,
  }),
);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const visits = new Latest();

/** @param {HTMLElement} page */
function present(page) {
  main.replaceChildren(page);
  const heading = page.querySelector("h1")?.textContent;
  document.title = heading ? `${heading} · ${site.title}` : site.title;
  scrollTo(0, 0);
  if (!document.querySelector("dialog")) main.focus({ preventScroll: true });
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
  attempt(
    async () => {
      const route = ROUTES.get(section);
      if (!route) throw new Refusal("There is no such page.");
      const found = await route(signal, name, new URLSearchParams(query));
      signal.throwIfAborted();
      if (typeof found === "string") redirect(`/game/${found}`);
      else present(found);
    },
    (message) => present(startPage(signal, message)),
  );
}

applyTheme();
document.documentElement.classList.toggle("embedded", site.embedded);
fill(
  /** @type {HTMLElement} */ (document.getElementById("extras")),
  iconButton("keys", "Controls", showKeys),
  iconButton("settings", "Settings", showSettings),
);
bindKeys({ "?": showKeys });
addEventListener("hashchange", arrive);
// Clues are drawn on a canvas, which would not redraw them when the font arrived.
document.fonts.load("600 1em Inter").finally(arrive);
