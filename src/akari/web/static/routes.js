/** Addresses within the page. They live after the #, so a reload comes back to the same place. */

import { queryOf } from "./links.js";
import { site } from "./site.js";

/** @import { Puzzle } from "./api.js" */

/** @param {string} path @param {(hash: string) => void} move */
function leadTo(path, move) {
  if (location.hash === `#${path}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else move(`#${path}`);
}

/** @param {string} path */
export const go = (path) => leadTo(path, (hash) => location.assign(hash));

/** @param {string} path */
export const redirect = (path) => leadTo(path, (hash) => location.replace(hash));

/** Give the page on show another address. @param {string} path @param {object} [state] For the tab to keep with it. */
export const showAddress = (path, state) => history.replaceState(state ?? null, "", `#${path}`);

/** A lesson as a detour, which leads back to the page on show. @param {string} name */
export const lessonLink = (name) =>
  `#/learn/${name}?${new URLSearchParams({ back: location.hash.slice(1) })}`;

/** A whole link to an address, fit to share. @param {string} path */
export const linkToPath = (path) => `${site.root}#${path}`;

/** A link that holds the whole puzzle. @param {Puzzle} puzzle */
export const linkTo = (puzzle) => linkToPath(`/puzzle?${queryOf(puzzle)}`);
