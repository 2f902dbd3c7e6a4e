/** What the server finds in the grid being set, asked afresh after each edit. */

import { ask, attempt, Latest } from "../api.js";
import { cellAt, isClue, placeName, rowsOf, WALL, WHITE } from "../grid.js";
import { button, capitalised, counted, fill, h } from "../ui/dom.js";
import { prose } from "../walk/prose.js";
import { loadTitles, titleOf } from "../walk/titles.js";

/** @import { Inspection, Repair, Status } from "../api.js" */
/** @import { Highlight } from "../board/overlay.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Changes, Grid } from "../grid.js" */

/** Long enough to let a run of keystrokes pass, too short to notice. */
const SETTLE_MS = 90;
const MOST_REPAIRS = 6;
/** An inspection that takes longer is preceded by the bare verdict. */
const SLOW_MS = 500;
const VERDICTS = {
  unique: "One solution",
  multiple: "Many solutions",
  none: "No solution",
  undecided: "Undecided",
};

/** @param {Inspection} inspection */
const headline = ({ status, count, count_exact }) =>
  status === "multiple" && count_exact && count < 1e6
    ? `${count.toLocaleString("en")} solutions`
    : VERDICTS[status];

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
    this.#timer = setTimeout(() => this.#ask(grid, signal), SETTLE_MS);
  }

  /** @param {Grid} grid @param {AbortSignal} signal */
  async #ask(grid, signal) {
    const request = { grid: rowsOf(grid) };
    const interim = new Latest();
    /** @param {string} kind @param {string} note */
    const giveVerdict = (kind, note) =>
      attempt(
        async () => {
          const { status } = await ask(
            "solve",
            request,
            AbortSignal.any([signal, interim.renew()]),
          );
          this.#present(status, [], h("h2", {}, VERDICTS[status]), h("p", { class: kind }, note));
        },
        (cause) => this.#present("undecided", [], h("h2", {}, "Not checked"), h("p", {}, cause)),
      );
    const slow = setTimeout(() => giveVerdict("working", "Working out the details…"), SLOW_MS);
    await attempt(
      async () => {
        const inspection = await ask("inspect", request, signal).finally(() => clearTimeout(slow));
        interim.renew();
        this.#show(grid, inspection);
      },
      (cause) => giveVerdict("muted", `No details. ${cause}`),
    );
  }

  /** @param {boolean} busy */
  #busy(busy) {
    this.element.ariaBusy = `${busy}`;
    this.#view.element.classList.toggle("stale", busy);
    for (const repair of this.element.querySelectorAll("button")) repair.disabled = busy;
  }

  /** @param {Status} status @param {Highlight[]} highlights @param {(Node | false | null)[]} content */
  #present(status, highlights, ...content) {
    this.element.dataset.status = status;
    this.highlights = highlights;
    fill(this.element, ...content);
    this.#busy(false);
    this.#redraw();
  }

  /** @param {Grid} grid @param {Inspection} inspection */
  #show(grid, inspection) {
    const { status, text, undetermined, conflict, redundant, repairs, rating } = inspection;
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
    // A half-built draft is seldom one edit from unique, but any clue of a clash can be dropped.
    const edits = repairs.length ? repairs : conflict.map((cell) => ({ cell, to: WALL }));
    const hardest =
      rating?.hardest && h("a", { href: `#/learn/${rating.hardest}` }, titleOf(rating.hardest));
    this.#present(
      status,
      [
        { kind: "undetermined", places: undetermined },
        { kind: "broken", places: conflict },
        { kind: "spare", places: redundant },
      ],
      h("h2", {}, headline(inspection)),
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
      conflict.length > 0 &&
        legend(
          "broken",
          conflict.length > 1 ? "These clues cannot all be met" : "This clue cannot be met",
        ),
      redundant.length > 0 && legend("spare", counted(redundant.length, "spare clue")),
      edits.length > 0 && h("h3", {}, repairs.length ? "Repairs" : "To clear this clash"),
      edits.length > 0 &&
        h("div", { class: "actions repairs" }, ...edits.slice(0, MOST_REPAIRS).map(offer)),
      h(
        "details",
        {},
        h("summary", {}, "In words"),
        ...text.split("\n").map((line) => prose(line, this.#view)),
      ),
    );
  }
}
