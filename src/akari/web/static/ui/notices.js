/** Messages: standing ones, passing ones, and those for screen readers only. */

import { button, h } from "./dom.js";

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

/** @type {HTMLElement | null} */
let remark = null;

/** A word, and any way out. @param {string} text @param {string} [label] @param {() => void} [act] */
export const remarkCard = (text, label, act) =>
  h("div", { class: "card remark", role: "status" }, h("p", {}, text), act && button(label, act));

/** Leave one for the page that is about to open. @param {string} text @param {string} [label] @param {() => void} [act] */
export function leaveRemark(text, label, act) {
  remark = remarkCard(text, label, act);
}

export function takeRemark() {
  const taken = remark;
  remark = null;
  return taken;
}

/** A line that says how a dialog's work is going. */
export function statusLine() {
  const element = h("p", { role: "status" });
  /** @param {"working" | "problem" | "good" | ""} kind @param {string} text */
  const tell = (kind, text) => Object.assign(element, { className: kind, textContent: text });
  return { element, tell };
}
