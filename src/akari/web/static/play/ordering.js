/** The dialog that orders a new puzzle from the generator. */

import { ask, askOnce, attempt, Latest } from "../api.js";
import { MAX_SIDE } from "../grid.js";
import * as store from "../store/store.js";
import { openDialog } from "../ui/dialog.js";
import { actions, capitalised, fill, h } from "../ui/dom.js";
import { checkbox, chips, field, numberInput, select } from "../ui/fields.js";
import { openPuzzle } from "./arrivals.js";

const SIDES = [5, 7, 10, 14, 25];
const MOST_WALLS = 60;
const UNTOUCHED_KEPT = 10;

/** Old puzzles that were generated and never touched would only clutter the store. */
function dropUntouched() {
  const untouched = store
    .loadAll("game")
    .filter(({ level, daily, history }) => level && !daily && !history.length);
  for (const { name } of untouched.slice(UNTOUCHED_KEPT)) store.remove("game", name);
}

/** @param {{atOnce?: boolean}} [options] At once, it repeats the last order without asking. */
export function showNew({ atOnce = false } = {}) {
  const order = store.loadOnly("order");
  const usual = order.width === order.height && SIDES.includes(order.width);
  const width = numberInput(order.width, 2, MAX_SIDE);
  const height = numberInput(order.height, 2, MAX_SIDE);
  const walls = numberInput(order.walls, 0, MOST_WALLS);
  const shape = h("div");
  const levels = h("div", { class: "levels" });
  const custom = h(
    "div",
    { class: "columns", hidden: usual },
    field("Width", width),
    field("Height", height),
  );
  const message = h("p", { role: "status" });
  const [lookups, orders] = [new Latest(), new Latest()];

  /** @param {string} kind @param {string} text */
  const tell = (kind, text) => Object.assign(message, { className: kind, textContent: text });
  /** @param {() => Promise<unknown>} work */
  const run = (work) => attempt(work, (cause) => tell("problem", cause));

  async function offerLevels() {
    if (!width.validity.valid || !height.validity.valid) return;
    [order.width, order.height] = [width.valueAsNumber, height.valueAsNumber];
    const answer = await ask(
      "levels",
      { width: order.width, height: order.height },
      lookups.renew(),
    );
    if (!answer.levels.includes(order.level)) order.level = answer.levels.at(-1) ?? order.level;
    const choose = (/** @type {string} */ level) => Object.assign(order, { level });
    fill(
      levels,
      order.numbers &&
        chips(
          "Level",
          answer.levels.map((level) => [level, capitalised(level)]),
          order.level,
          choose,
        ),
      order.numbers &&
        !answer.levels.includes("extreme") &&
        h("p", { class: "muted" }, "This size is not offered at the harder levels."),
    );
  }

  async function offerShapes() {
    const { shapes } = await askOnce("about");
    const choice = select(
      ["", ...shapes].map((name) => [name, capitalised(name || "rectangle")]),
      order.shape,
    );
    choice.addEventListener("change", () => Object.assign(order, { shape: choice.value }));
    fill(shape, field("Shape", choice));
  }

  async function generate() {
    const signal = AbortSignal.any([life, orders.renew()]);
    tell("working", "Making your puzzle…");
    await offerLevels();
    order.walls = walls.valueAsNumber;
    const request = {
      ...order,
      shape: order.shape || null,
      level: order.numbers ? order.level : null,
    };
    const { grid, level } = await ask("generate", request, signal);
    store.save("order", "current", order);
    dropUntouched();
    openPuzzle(order.numbers ? { grid, level } : { grid, title: "No numbers" });
  }

  /** @param {string} side */
  function chooseSize(side) {
    custom.hidden = side !== "custom";
    if (custom.hidden) width.value = height.value = side;
    run(offerLevels);
  }

  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    run(generate);
  }

  custom.addEventListener("input", () => run(offerLevels));
  /** @type {[string, string][]} */
  const sizes = SIDES.map((side) => [`${side}`, `${side}×${side}`]);
  const life = openDialog(
    "New puzzle",
    h(
      "form",
      { class: "stack", onsubmit },
      chips(
        "Size",
        [...sizes, ["custom", "Custom"]],
        usual ? `${order.width}` : "custom",
        chooseSize,
      ),
      custom,
      levels,
      h("div", { class: "columns" }, shape, field("Walls (%)", walls)),
      checkbox("No numbers: any lighting wins", !order.numbers, (without) => {
        order.numbers = !without;
        run(offerLevels);
      }),
      actions(h("button", { class: "main", autofocus: true }, "Play"), message),
    ),
  );
  run(offerShapes);
  run(atOnce ? generate : offerLevels);
}
