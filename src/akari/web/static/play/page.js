/** The Play page. */

import { Refusal } from "../api.js";
import { rowsOf } from "../grid.js";
import { acceptPuzzles, showOpen } from "../opening.js";
import { linkTo, linkToPath, redirect } from "../routes.js";
import { showShare } from "../sharing.js";
import { pageOfDay, site } from "../site.js";
import { dateOf } from "../store/results.js";
import * as store from "../store/store.js";
import { afterDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { icon, tool } from "../ui/icons.js";
import { bindKeys, boardKeys, historyKeys } from "../ui/shortcuts.js";
import { arrivedAt, openPuzzle } from "./arrivals.js";
import { showCalendar } from "./calendar.js";
import { Desk } from "./desk.js";
import { showMyGames } from "./my-games.js";
import { endless, showNew } from "./new-puzzle.js";
import { Session } from "./session.js";

/** @import { GameRecord } from "../store/records.js" */

/** The ways to another puzzle. @param {AbortSignal} signal @param {HTMLElement} [more] */
function library(signal, more) {
  acceptPuzzles({ play: openPuzzle }, signal);
  bindKeys({ n: () => showNew(), "shift+n": () => showNew({}) }, signal);
  return h(
    "nav",
    { class: "library", "aria-label": "Puzzles" },
    h(
      "div",
      { class: "tools" },
      tool("plus", "New", showNew),
      tool("calendar", "Daily", showCalendar),
      tool("open", "Open", () => showOpen({ play: openPuzzle })),
      more,
      tool("list", "My games", showMyGames),
    ),
    endless(),
  );
}

/** From a frame on somebody's page to the site itself. @param {string} href */
const wayOut = (href) =>
  h("a", { class: "way-out", href, target: "_blank", rel: "noopener" }, `Open in ${site.title}`);

/** For when there is no game to show. @param {AbortSignal} signal @param {string} reason */
export const startPage = (signal, reason) =>
  h(
    "div",
    { class: "article narrow" },
    h("h1", {}, "Choose a puzzle"),
    h("p", { role: "alert" }, reason),
    site.embedded ? wayOut(site.root) : library(signal),
  );

/** The link to a game's day, if it is one of this site's dailies. @param {GameRecord} record */
function dayLink(record) {
  const day = site.id && dateOf(record);
  return day ? (pageOfDay(day) ?? linkToPath(`/daily/${day}`)) : undefined;
}

/** @param {Desk} desk @param {AbortSignal} signal */
function bindGameKeys(desk, signal) {
  const { coach, view } = desk;
  bindKeys(
    {
      ...boardKeys(view),
      ...historyKeys(
        () => desk.step(-1),
        () => desk.step(1),
      ),
      ...coach.keys,
      t: () => desk.toggleTrial(),
      "shift+t": () => desk.discardTrial(),
      p: () => desk.togglePause(),
      r: () => desk.restart(),
    },
    signal,
  );
}

/** @param {AbortSignal} signal @param {string} name */
export function playPage(signal, name) {
  const record = store.load("game", name);
  if (!record)
    throw new Refusal("That game is not in this browser. To pass a puzzle on, use Share.");
  const session = new Session(name, record);
  const desk = new Desk(session, signal);
  const { title, author, source, draft } = record;
  const puzzle = () => ({ grid: rowsOf(session.game.grid), title, author, source });
  const share = () => showShare(puzzle(), { link: dayLink(session.record) });
  bindGameKeys(desk, signal);
  // While My games is open, the deletion can still be undone.
  const leaveIfDeleted = () => store.load("game", name) || redirect("/");
  store.watch("game", name, () => afterDialog(leaveIfDeleted, signal), signal);
  if (draft) {
    const back = { class: "way-back", href: `#/set/${draft}` };
    desk.panel.prepend(h("a", back, icon("previous"), "Back to the draft"));
  }
  desk.panel.append(
    site.embedded
      ? wayOut(dayLink(record) ?? linkTo({ ...puzzle(), grid: rowsOf(session.game.puzzle) }))
      : library(signal, tool("share", "Share", share)),
  );
  if (arrivedAt(name)) desk.coach.hint();
  return desk.element;
}
