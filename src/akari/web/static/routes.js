/** Addresses within the page. They live after the #, so a reload comes back to the same place. */

import { site } from "./site.js";

/** @import { Puzzle } from "./api.js" */

/** @param {string} path */
export function go(path) {
  if (location.hash === `#${path}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = path;
}

/** @param {string} path */
export const redirect = (path) => location.replace(`#${path}`);

/** A whole link to an address, fit to share. @param {string} path */
export const linkToPath = (path) => `${site.root}#${path}`;

/** A link that holds the whole puzzle. @param {Puzzle} puzzle */
export function linkTo({ grid, title, author }) {
  const query = new URLSearchParams({
    grid: grid.join("-"),
    ...(title && { title }),
    ...(author && { author }),
  });
  return linkToPath(`/puzzle?${query}`);
}

/** The rows are unchecked. @param {URLSearchParams} query @returns {Puzzle} */
export const puzzleIn = (query) => ({
  grid: (query.get("grid") ?? "").split("-"),
  title: query.get("title") ?? "",
  author: query.get("author") ?? "",
});
