/** Goes over a stored game: how it went, its moments on the board, and a drill from it. */

import { ask, Refusal } from "../api.js";
import { marking } from "../board/stroke.js";
import { BoardView } from "../board/view.js";
import { readyToTell } from "../card/advice.js";
import { Card } from "../card/card.js";
import { frameOf } from "../card/prose.js";
import { loadTechniques } from "../card/titles.js";
import { gridOf } from "../grid.js";
import { penSwitch } from "../play/pen.js";
import { Session } from "../play/session.js";
import * as store from "../store/store.js";
import { button, h, mainButton } from "../ui/dom.js";
import { bindKeys, boardKeys } from "../ui/shortcuts.js";
import { Drill } from "./drill.js";
import { desk, wayOn } from "./layout.js";
import { noteToPractise } from "./progress.js";

/** @import { Talk } from "../card/card.js" */
/** @import { Frame } from "../card/prose.js" */
/** @import { Technique } from "../card/titles.js" */
/** @import { Exercise } from "./drill.js" */
/**
 * @typedef {{kind: keyof typeof MOMENTS, grid: string[], frames: Frame[]}} Moment
 * @typedef {{grid: string[], text: string, moments: Moment[], practise: string | null,
 *   drill: Exercise | null}} Review
 */

const MOMENTS = { pause: "Your longest pause", leap: "A leap", slip: "Your first slip" };

/** @param {AbortSignal} signal @param {string} name The game's. */
export async function reviewPage(signal, name) {
  const record = store.load("game", name);
  if (!record) throw new Refusal("That game is not on this device.");
  /** @type {[Review, Technique[], void]} */
  const [review, techniques] = await Promise.all([
    ask("review", new Session(name, record).played, signal),
    loadTechniques(),
    readyToTell(signal),
  ]);
  const { practise } = review;
  const back = { href: `#/game/${name}`, label: "Back to the game" };
  const heading = h("h1", {}, "Review");
  const pen = penSwitch();
  const brush = marking((changes) => drill.answer(changes), {
    enabled: () => drill.waiting,
    swapped: pen.swapped,
  });
  const view = new BoardView("Board", brush);
  const card = new Card(view, "Review");
  const drill = new Drill(practise ?? "", { view, card, pen, following: back });

  /** @type {Talk[]} */
  const talks = [
    { heading: "How it went", frames: [frameOf(review.text)], grid: gridOf(review.grid) },
    ...review.moments.map(({ kind, grid, frames }) => ({
      heading: MOMENTS[kind],
      frames,
      grid: gridOf(grid),
    })),
    ...techniques.filter((each) => each.name === practise).map(practice),
  ];

  /** @param {Technique} technique @returns {Talk} */
  function practice({ name: lesson, title, description }) {
    const begin = () => {
      heading.textContent = title;
      if (review.drill) drill.begin(review.drill);
      else drill.next();
    };
    return {
      heading: `To practise: ${title}`,
      frames: [frameOf(`${description}${review.drill ? " Here it is in your own game." : ""}`)],
      grid: gridOf(review.drill?.grid ?? review.grid),
      lesson,
      onward: mainButton("Try it", begin),
    };
  }

  /** @param {number} part */
  function open(part, fromEnd = false) {
    const talk = talks[part];
    const after = part + 1 < talks.length && (() => open(part + 1));
    const isLong = talk.frames.length > 1;
    drill.stop();
    card.tell(
      {
        onward: wayOn(back),
        ...talk,
        onlyShown: true,
        buttons: [isLong && after && button("Skip", after)],
        before: part > 0 && (() => open(part - 1, true)),
        after,
      },
      fromEnd ? talk.frames.length - 1 : 0,
    );
  }

  if (practise) noteToPractise(practise);
  signal.addEventListener("abort", () => drill.stop());
  bindKeys({ ...boardKeys(view), ...card.keys }, signal);
  view.show(gridOf(review.grid));
  open(0);
  const links = h("p", { class: "crumb" }, h("a", { href: back.href }, back.label));
  return desk([links, heading], view, card.element);
}
