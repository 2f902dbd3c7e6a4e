/** What the server finds in the grid being set, asked afresh after each edit. */

import { ask, attempt, Latest } from "../api.js";
import { cellAt, isClue, placeName, rowsOf, WALL, WHITE } from "../grid.js";
import { button, capitalised, counted, fill, h } from "../ui/dom.js";
import { loadTitles, titleOf } from "../walk/titles.js";

/** @import { Inspection, Repair } from "../api.js" */
/** @import { Highlight } from "../board/overlay.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Changes, Grid } from "../grid.js" */

/** Long enough to let a run of keystrokes pass, too short to notice. */
const SETTLE_MS = 90;
const MOST_REPAIRS = 6;

/** @param {Inspection} inspection */
function verdict({ status, count, count_exact }) {
  if (status !== "multiple")
    return { unique: "One solution", none: "No solution", undecided: "Undecided" }[status];
  return count_exact && count < 1e6 ? `${count.toLocaleString("en")} solutions` : "Many solutions";
}

/** @param {Grid} grid @param {Repair} repair */
function repairName(grid, { cell, to }) {
  const [from, place] = [grid.cells[cellAt(grid, cell)], placeName(cell)];
  if (to === WHITE) return `Clear ${place}`;
  if (to === WALL) return isClue(from) ? `Drop the ${from} at ${place}` : `Wall at ${place}`;
  return isClue(from) ? `${from} → ${to} at ${place}` : `${to} at ${place}`;
}

/** @param {string} kind @param {string} text */
const legend = (kind, text) => h("p", { class: `legend ${kind}` }, text);

export class Findings {
  element = h("section", {
    class: "card findings",
    "aria-label": "Findings",
    "aria-live": "polite",
  });
  /** @type {Highlight[]} */
  highlights = [];
  #requests = new Latest();
  #timer = 0;
  #view;
  #apply;
  #redraw;

  /** @param {BoardView} view @param {(changes: Changes) => void} apply @param {() => void} redraw */
  constructor(view, apply, redraw) {
    this.#view = view;
    this.#apply = apply;
    this.#redraw = redraw;
    fill(this.element, h("h2", {}, "Checking…"));
    loadTitles();
  }

  stop() {
    clearTimeout(this.#timer);
    return this.#requests.renew();
  }

  /** Until the answer comes, the old one stays on show, but its repairs cannot be used. @param {Grid} grid */
  inspect(grid) {
    const signal = this.stop();
    const { width, height } = this.#view.grid;
    if (width !== grid.width || height !== grid.height) this.highlights = [];
    this.#busy(true);
    const work = async () => this.#show(grid, await ask("inspect", { grid: rowsOf(grid) }, signal));
    /** @param {string} cause */
    const fail = (cause) =>
      this.#present("undecided", [], h("h2", {}, "Not checked"), h("p", {}, cause));
    this.#timer = setTimeout(() => attempt(work, fail), SETTLE_MS);
  }

  /** @param {boolean} busy */
  #busy(busy) {
    this.element.ariaBusy = `${busy}`;
    this.#view.element.classList.toggle("stale", busy);
    for (const repair of this.element.querySelectorAll("button")) repair.disabled = busy;
  }

  /** @param {Inspection["status"]} status @param {Highlight[]} highlights @param {(Node | false | null)[]} content */
  #present(status, highlights, ...content) {
    this.element.dataset.status = status;
    this.highlights = highlights;
    fill(this.element, ...content);
    this.#busy(false);
    this.#redraw();
  }

  /** @param {Grid} grid @param {Inspection} inspection */
  #show(grid, inspection) {
    const { status, undetermined, conflict, redundant, repairs, rating } = inspection;
    /** @param {Repair} repair */
    const offer = (repair) => {
      const [spot, unspot] = [() => this.#view.spot(repair.cell), () => this.#view.spot(null)];
      const apply = () => this.#apply(new Map([[cellAt(grid, repair.cell), repair.to]]));
      return button(repairName(grid, repair), apply, {
        onpointerenter: spot,
        onfocus: spot,
        onpointerleave: unspot,
        onblur: unspot,
      });
    };
    const hardest =
      rating?.hardest && h("a", { href: `#/learn/${rating.hardest}` }, titleOf(rating.hardest));
    this.#present(
      status,
      [
        { kind: "undetermined", places: undetermined },
        { kind: "broken", places: conflict },
        { kind: "spare", places: redundant },
      ],
      h("h2", {}, verdict(inspection)),
      status === "undecided" &&
        h("p", {}, "Time ran out, so it may have no solution, one, or many."),
      rating &&
        h(
          "p",
          {},
          h("b", {}, capitalised(rating.level)),
          `, score ${rating.score}.`,
          hardest && " Hardest step: ",
          hardest,
        ),
      undetermined.length > 0 &&
        legend("undetermined", `${counted(undetermined.length, "cell")} undetermined`),
      conflict.length > 0 && legend("broken", "The ringed cells cannot all be satisfied"),
      redundant.length > 0 &&
        legend("spare", `${counted(redundant.length, "spare clue")}: any one can go`),
      repairs.length > 0 && h("h3", {}, "Repairs"),
      repairs.length > 0 &&
        h("div", { class: "actions repairs" }, ...repairs.slice(0, MOST_REPAIRS).map(offer)),
    );
  }
}
