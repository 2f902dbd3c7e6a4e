/** The techniques' titles, as the server's table has them. */

import { askOnce } from "../api.js";
import { capitalised } from "../ui/dom.js";

/** @type {Map<string, string>} */
const titles = new Map();

export async function loadTechniques() {
  const { techniques } = await askOnce("techniques");
  for (const { name, title } of techniques) titles.set(name, title);
  return techniques;
}

/** @param {string} name */
export const titleOf = (name) => titles.get(name) ?? capitalised(name);
