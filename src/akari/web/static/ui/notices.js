/** Messages: standing ones, and those for screen readers only. */

import { h } from "./dom.js";

/** @param {string} id */
const region = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Keep a message up under a name, or with null take it down. @param {string} name @param {string | null} text */
export function banner(name, text) {
  const old = document.getElementById(`banner-${name}`);
  if (old?.textContent === text) return;
  old?.remove();
  if (text) region("banners").append(h("p", { id: `banner-${name}` }, text));
}

/** @param {string} text */
export function announce(text) {
  region("announcer").textContent = text;
}
