/** One technique: an example to walk through, and drills. */

import { marking } from "../board/stroke.js";
import { BoardView } from "../board/view.js";
import { gridOf } from "../grid.js";
import { penSwitch } from "../play/pen.js";
import { actions, button, capitalised, fill, h, mainButton } from "../ui/dom.js";
import { bindKeys, boardKeys } from "../ui/shortcuts.js";
import { summary } from "../walk/frames.js";
import { prose } from "../walk/prose.js";
import { Walker } from "../walk/walker.js";
import { Drill } from "./drill.js";
import { desk, glossary } from "./layout.js";

/** @import { Step, Technique } from "../api.js" */
/** @import { Grid } from "../grid.js" */
/** @import { Child } from "../ui/dom.js" */

/** A board, and the card that talks about it. */
export class Blackboard {
  card = h("section", {
    class: "card lesson",
    "aria-label": "Lesson",
    "aria-live": "polite",
    tabindex: -1,
  });
  /** @type {Walker | null} */
  walker = null;

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {string} heading @param {Child[]} content */
  write(heading, ...content) {
    const hadFocus = this.card.matches(":focus-within");
    this.walker = null;
    fill(this.card, h("h2", {}, heading), ...content);
    const first = this.card.querySelector(".main") ?? this.card;
    if (hadFocus && first instanceof HTMLElement) first.focus({ preventScroll: true });
  }

  /** Show a step, and offer to walk it if it supposes anything. @param {string} heading @param {Grid} grid @param {Step} step @param {HTMLElement} onward */
  present(heading, grid, step, onward) {
    const walk = () => {
      const walker = new Walker(this.view, grid, [step]);
      this.write(heading, walker.element, actions(onward));
      this.walker = walker;
    };
    this.view.show(grid, { highlights: summary(step), rulers: true });
    this.write(
      heading,
      prose(step.text, this.view),
      actions(onward, step.branches.length > 0 && button("Walk through it", walk)),
    );
  }
}

/** @param {AbortSignal} signal @param {Technique} technique @param {Technique | undefined} following */
export function lessonPage(signal, technique, following) {
  const pen = penSwitch();
  const brush = marking((changes) => drill.answer(changes), {
    enabled: () => !!drill.open,
    swapped: pen.swapped,
  });
  const blackboard = new Blackboard(new BoardView("Board", brush));
  const drill = new Drill(technique, blackboard);

  function showExample() {
    drill.stop();
    blackboard.present(
      "An example",
      gridOf(technique.grid),
      technique.step,
      mainButton("Practise it", () => drill.next()),
    );
  }

  signal.addEventListener("abort", () => drill.stop());
  bindKeys(
    {
      ...boardKeys(blackboard.view),
      n: () => drill.next(),
      "[": () => blackboard.walker?.move(-1),
      "]": () => blackboard.walker?.move(1),
    },
    signal,
  );
  showExample();
  return desk(
    technique.title,
    [technique.case && `Case ${technique.case}`, capitalised(technique.level)]
      .filter(Boolean)
      .join(" · "),
    blackboard.view,
    h("p", {}, technique.description),
    blackboard.card,
    pen.element,
    actions(
      button("The example", showExample, { class: "link" }),
      following && h("a", { href: `#/learn/${following.name}` }, `Next: ${following.title}`),
    ),
    glossary(),
  );
}
