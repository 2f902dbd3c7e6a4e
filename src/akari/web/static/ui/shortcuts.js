/** Keys that work anywhere on a page, unless the user is typing or a dialog is open. */

/** @import { BoardView } from "../board/view.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Keys By lower-case name, after "ctrl+" and "shift+". */

const TEXTS = "textarea, input:not([type])";
const FIELDS = `${TEXTS}, select, [type=number]`;

/** @param {Event} event @param {string} [fields] */
export const isElsewhere = ({ target }, fields = FIELDS) =>
  !!document.querySelector("dialog") || (target instanceof Element && target.matches(fields));

/** @param {Keys} keys @param {AbortSignal} [signal] */
export function bindKeys(keys, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.defaultPrevented || event.altKey) return;
    const control = event.ctrlKey || event.metaKey ? "ctrl+" : "";
    // In a number or a list there is no typing to undo, so Ctrl+Z there is the page's.
    if (isElsewhere(event, control ? TEXTS : FIELDS)) return;
    const name = event.key.toLowerCase();
    if (name.startsWith("arrow") && event.target instanceof HTMLInputElement) return;
    const action = (event.shiftKey && keys[`${control}shift+${name}`]) || keys[control + name];
    if (action && action() !== false) event.preventDefault();
  }
  document.addEventListener("keydown", press, { signal });
}

/** Zooming, and arrows that bring the cursor on to the board. @param {BoardView} view @returns {Keys} */
export function boardKeys(view) {
  const enter = () => view.focus();
  return {
    arrowup: enter,
    arrowdown: enter,
    arrowleft: enter,
    arrowright: enter,
    "+": () => view.zoom(1),
    "=": () => view.zoom(1),
    "-": () => view.zoom(-1),
    f: () => view.zoom(0),
  };
}

/** @param {() => void} undo @param {() => void} redo @returns {Keys} */
export const historyKeys = (undo, redo) => ({
  z: undo,
  u: undo,
  "ctrl+z": undo,
  y: redo,
  "shift+z": redo,
  "ctrl+y": redo,
  "ctrl+shift+z": redo,
});
