/** The techniques' titles, as the server's table has them. */

import { askOnce, attempt } from "../api.js";
import { capitalised } from "../ui/dom.js";

/** @type {Map<string, string>} */
const titles = new Map();

export async function loadTechniques() {
  const { techniques } = await askOnce("techniques");
  for (const { name, title } of techniques) titles.set(name, title);
  return techniques;
}

/** Fetch them in the background. Until they come, a name stands in for its title. */
export const loadTitles = () => attempt(loadTechniques, () => {});

/** @param {string} name */ export const titleOf = (name) => titles.get(name) ?? capitalised(name);
