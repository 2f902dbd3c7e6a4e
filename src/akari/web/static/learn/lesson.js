/** One technique: an example to walk through, and drills. */

import { marking } from "../board/stroke.js";
import { BoardView } from "../board/view.js";
import { Card } from "../card/card.js";
import { gridOf } from "../grid.js";
import { penSwitch } from "../play/pen.js";
import { button, h } from "../ui/dom.js";
import { bindKeys, boardKeys } from "../ui/shortcuts.js";
import { Drill } from "./drill.js";
import { crumb, desk } from "./layout.js";

/** @import { Way } from "./layout.js" */
/** @import { Technique } from "../card/titles.js" */

/** @param {AbortSignal} signal @param {Technique} technique @param {Way} following */
export function lessonPage(signal, technique, following) {
  const pen = penSwitch();
  const brush = marking((changes) => drill.answer(changes), {
    enabled: () => drill.waiting,
    swapped: pen.swapped,
  });
  const view = new BoardView("Board", brush);
  const card = new Card(view, "Lesson");
  const drill = new Drill(technique.name, { view, card, pen, following });

  function showExample() {
    drill.stop();
    view.show(gridOf(technique.grid));
    card.tell({
      heading: "An example",
      frames: technique.step.frames,
      onward: button("Practise it", () => drill.next()),
      anyTime: true,
    });
  }

  signal.addEventListener("abort", () => drill.stop());
  bindKeys({ ...boardKeys(view), ...card.keys, n: () => drill.next() }, signal);
  showExample();
  const links = crumb(
    button("The example", showExample, { class: "link" }),
    h("a", { href: following.href }, following.label),
  );
  const title = h(
    "h1",
    {},
    technique.title,
    technique.case ? h("small", {}, ` Case ${technique.case}`) : null,
  );
  return desk(
    [links, title, h("p", { class: "muted" }, technique.description)],
    view,
    card.element,
  );
}
