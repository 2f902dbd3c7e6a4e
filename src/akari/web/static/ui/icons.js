/** Line icons, on a square of 24, and the buttons that carry them. */

import { button, h, svg } from "./dom.js";

const PATHS = {
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3",
  restart: "M4 4v5h5M4.5 9A8 8 0 1 1 4.3 14",
  trial: "M9 3h6m-5 0v6L5 18.5A1.7 1.7 0 0 0 6.5 21h11a1.7 1.7 0 0 0 1.5-2.5L14 9V3M7.5 15h9",
  bulb: "M9.5 16c0-2.5-3.5-3.5-3.5-7a6 6 0 0 1 12 0c0 3.5-3.5 4.5-3.5 7zm.5 4h4",
  dot: "M12 10a2 2 0 1 0 .01 0m0 1.5v1",
  pause: "M9 5v14m6-14v14",
  play: "M8 5v14l11-7z",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14m-7-7h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  calendar: "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4",
  open: "M3 19V5h6l2 3h10v11z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1m-1 6h1m-1 6h1",
  settings: "M4 7h8m6 0h2M4 17h2m6 0h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0",
  keys: "M3 6h18v12H3zm4 4h.1m3.2 0h.1m3.2 0h.1M17 10h.1M8 14h8",
  tick: "m5 13 4 4L19 7",
  picture: "M4 5h16v14H4zm0 11 5-5 5 5 2-2 4 4M15.5 9h.1",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zm9 2a3.2 3.2 0 1 0 .01 0",
  menu: "M4 6h16M4 12h16M4 18h16",
  question: "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8m0 3v.1",
  chart: "M6 20v-7m6 7V4m6 16V9",
  path: "M6 19h9a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h9m-3-3 3 3-3 3M5 18a1 1 0 1 0 .01 0",
  paste: "M9 3h6v4H9zm0 2H5v16h14V5h-4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );

/** An icon alone. @param {IconName} name @param {string} label @param {() => unknown} onclick */
export const iconButton = (name, label, onclick) =>
  button(icon(name), onclick, { class: "plain", "aria-label": label, title: label });

/** An icon over its label. @param {IconName} name @param {string} label @param {() => unknown} onclick */
export const tool = (name, label, onclick) =>
  h("button", { type: "button", class: "tool", onclick: () => onclick() }, icon(name), label);

/** @param {HTMLElement} target An icon button. @param {IconName} name @param {string} label */
export function relabel(target, name, label) {
  if (target.title === label) return;
  target.replaceChildren(icon(name));
  target.title = label;
  target.setAttribute("aria-label", label);
}
