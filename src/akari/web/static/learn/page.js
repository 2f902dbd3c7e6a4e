/** The Learn page: the list of lessons, and the way to each. */

import { attempt, Refusal } from "../api.js";
import { gridOf } from "../grid.js";
import * as store from "../store/store.js";
import { capitalised, counted, h } from "../ui/dom.js";
import { summary } from "../walk/frames.js";
import { loadTechniques } from "../walk/titles.js";
import { historyPage, routinePage } from "./articles.js";
import { guidePage } from "./guide.js";
import { picture } from "./layout.js";
import { lessonPage } from "./lesson.js";

/** @import { Technique } from "../api.js" */

const BASICS = [
  {
    name: "rules",
    title: "The rules",
    text: "New to Akari? Solve a first puzzle with a guide.",
    page: guidePage,
  },
  {
    name: "routine",
    title: "A routine",
    text: "What to try first, and four mistakes to avoid.",
    page: routinePage,
  },
  {
    name: "history",
    title: "History and variations",
    text: "Where it comes from, and the forms that it takes.",
    page: historyPage,
  },
];

/** The ten cases in their order, and then the rest, easiest first. */
async function syllabus() {
  const all = await loadTechniques();
  const cases = all
    .filter(
      (technique) =>
        technique.case && technique === all.find((other) => other.case === technique.case),
    )
    .sort((one, other) => Number(one.case) - Number(other.case));
  return { cases, rest: all.filter((technique) => !cases.includes(technique)) };
}

/** @param {Technique} technique */
function tile({ name, title, case: number, level, description, grid, step }) {
  const done = store.load("lesson", name)?.done;
  const details = [
    number && `Case ${number}`,
    capitalised(level),
    done && `${counted(done, "drill")} done`,
  ];
  const example = picture("Example", gridOf(grid), summary(step));
  example.ariaHidden = "true";
  return h(
    "a",
    { class: "card pictured", href: `#/learn/${name}` },
    example,
    h(
      "div",
      {},
      h("h3", {}, title),
      h("small", {}, details.filter(Boolean).join(" · ")),
      h("p", { class: "small" }, description),
    ),
  );
}

async function contents() {
  const begun = !!store.load("lesson", "rules");
  const basics = BASICS.map(({ name, title, text }) =>
    h(
      "a",
      { class: name === "rules" && !begun ? "card first" : "card", href: `#/learn/${name}` },
      h("h2", {}, title),
      h("p", {}, text),
    ),
  );
  const page = h(
    "div",
    { class: "article" },
    h("h1", {}, "Learn"),
    h("div", { class: "tiles" }, ...basics),
  );
  await attempt(
    async () => {
      const { cases, rest } = await syllabus();
      page.append(
        h("h2", {}, "The ten cases"),
        h(
          "p",
          { class: "muted" },
          "Between them they finish nearly every published puzzle. Each has endless drills.",
        ),
        h("div", { class: "tiles" }, ...cases.map(tile)),
        h("h2", {}, "Beyond the ten"),
        h("p", { class: "muted" }, "What experts know by sight, and so need not try out."),
        h("div", { class: "tiles" }, ...rest.map(tile)),
      );
    },
    () => page.append(h("p", { class: "problem" }, "The lessons on techniques need the server.")),
  );
  return page;
}

/** @param {AbortSignal} signal @param {string} name */
export async function learnPage(signal, name) {
  if (!name) return contents();
  const basic = BASICS.find((each) => each.name === name);
  if (basic) return basic.page(signal);
  const lessons = Object.values(await syllabus()).flat();
  const index = lessons.findIndex((technique) => technique.name === name);
  if (index < 0) throw new Refusal("There is no such lesson.");
  return lessonPage(signal, lessons[index], lessons[index + 1]);
}
