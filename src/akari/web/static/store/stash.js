/**
 * Where a frame with no storage puts its games, less their histories, to outlast a reload. The
 * frame's name outlasts one of the frame, and a partitioned cookie one of the page that it is in.
 */

import { hasMarks } from "../grid.js";
import { site } from "../site.js";

const NAME = `akari${site.id}=`;
/** A cookie goes with every request, and hosts refuse long ones. */
const LONGEST_COOKIE = 3000;

/** @param {() => string} source @returns {[key: string, text: string][]} */
function entriesIn(source) {
  try {
    const held = source()
      .split("; ")
      .find((each) => each.startsWith(NAME));
    return Object.entries(JSON.parse(decodeURIComponent(held?.slice(NAME.length) ?? "{}")));
  } catch {
    return [];
  }
}

/** The oldest come first. */
export const stashed = () =>
  new Map([...entriesIn(() => window.name), ...entriesIn(() => document.cookie)]);

/** @param {[string, string][]} entries */
const spelled = (entries) => NAME + encodeURIComponent(JSON.stringify(Object.fromEntries(entries)));

/** @param {string} key @param {string} text A game's record. */
export function stash(key, text) {
  const game = JSON.parse(text);
  if (!game.history.length && !hasMarks(game.grid)) return;
  const brief = JSON.stringify({
    ...game,
    history: [],
    played: 0,
    trial: null,
    tried: [],
    log: [],
  });
  const entries = [...stashed()].filter(([other]) => other !== key);
  entries.push([key, brief]);
  window.name = spelled(entries);
  while (spelled(entries).length > LONGEST_COOKIE) entries.shift();
  try {
    // biome-ignore lint/suspicious/noDocumentCookie: iOS has the Cookie Store only from 18.4.
    document.cookie = `${spelled(entries)}; Secure; SameSite=None; Partitioned`;
  } catch {
    // A sandboxed frame has no cookies.
  }
}
