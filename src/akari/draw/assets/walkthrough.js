// Steps through the frames of a walkthrough. All the art comes ready-made from walkthrough.py.

export {};

/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {[...Point, left: number, right: number, up: number, down: number]} Beams */
/** @typedef {{bulbs: Beams[], dots: Point[]}} Marks */

/** Room round the board for its outline and for badges. */
const BLEED = 4;
/** Beyond this many frames, only some of the hard ones print with a picture. */
const MOST_PRINTED_PICTURES = 240;

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} within
 */
function find(selector, type, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string | undefined} text */
function parseBox(text = "") {
  return /** @type {Box} */ (text.split(" ").map(Number));
}

const blank = find("svg", SVGSVGElement, find("#picture", HTMLTemplateElement).content);
const wholeBox = parseBox(blank.dataset.whole);
const list = find("#frames", HTMLOListElement);
const slider = find("#slider", HTMLInputElement);
const whole = find("#whole", HTMLInputElement);
const previous = find("#previous", HTMLButtonElement);
const next = find("#next", HTMLButtonElement);
const frames = /** @type {HTMLElement[]} */ ([...list.children]);
/** @type {Marks[]} */
const newMarks = frames.map((frame) => JSON.parse(frame.dataset.marks ?? ""));
let current = 0;

/**
 * The same strokes as light.py draws.
 * @param {Beams[]} bulbs
 * @param {number} reach
 */
function strokes(bulbs, reach) {
  const cross = (/** @type {Beams} */ [x, y, left, right, up, down]) =>
    `M${x - Math.min(left, reach)} ${y}H${x + Math.min(right, reach)}.01` +
    `M${x} ${y - Math.min(up, reach)}V${y + Math.min(down, reach)}`;
  return bulbs.map(cross).join("");
}

/**
 * @param {SVGGElement} layer
 * @param {(Point | Beams)[]} points
 */
function stamp(layer, points) {
  const uses = points.map(([x, y]) => `<use href="${layer.dataset.stamp}" x="${x}" y="${y}"/>`);
  layer.innerHTML = uses.join("");
}

/**
 * Show a box of the board in a picture, with the rulers that belong to it.
 * @param {SVGSVGElement} picture
 * @param {Box} box
 */
function crop(picture, [x, y, width, height]) {
  const ruler = Number(picture.dataset.ruler);
  /** @type {Box[]} */
  const views = [
    [-ruler, y, ruler, height],
    [x, -ruler, width, ruler],
    [x - BLEED, y - BLEED, width + 2 * BLEED, height + 2 * BLEED],
  ];
  views.forEach((view, index) => {
    const left = index === 0 ? x - ruler : view[0];
    const top = index === 1 ? y - ruler : view[1];
    const place = { x: left, y: top, width: view[2], height: view[3], viewBox: view.join(" ") };
    for (const [name, value] of Object.entries(place)) {
      picture.children[index]?.setAttribute(name, String(value));
    }
  });
  const extent = [width + ruler + BLEED, height + ruler + BLEED];
  picture.setAttribute("viewBox", [x - ruler, y - ruler, ...extent].join(" "));
  picture.style.maxWidth = `${2 * (width + ruler)}px`;
}

/**
 * The board as it stands in one frame.
 * @param {HTMLElement} frame
 * @param {Box} box
 */
function draw(frame, box) {
  const [left, top, width, height] = box;
  const inColumns = (/** @type {number} */ x) => x > left && x < left + width;
  const inRows = (/** @type {number} */ y) => y > top && y < top + height;
  const inView = (/** @type {Point | Beams} */ [x, y]) => inColumns(x) && inRows(y);
  const made = newMarks.slice(0, frames.indexOf(frame) + 1);
  const bulbs = made.flatMap((marks) => marks.bulbs).filter(([x, y]) => inColumns(x) || inRows(y));

  const picture = document.importNode(blank, true);
  picture.classList.toggle("solved", frame.classList.contains("solved"));
  picture.setAttribute("aria-label", `The board: ${find("h2", HTMLElement, frame).textContent}`);
  crop(picture, box);
  for (const clue of picture.querySelectorAll(".clues text")) {
    if (!inView([Number(clue.getAttribute("x")), Number(clue.getAttribute("y"))])) clue.remove();
  }
  for (const layer of picture.querySelectorAll("[data-reach]")) {
    const reach = Number(layer.getAttribute("data-reach"));
    find("path", SVGPathElement, layer).setAttribute("d", strokes(bulbs, reach));
  }
  stamp(find(".bulb", SVGGElement, picture), bulbs.filter(inView));
  stamp(find(".dot", SVGGElement, picture), made.flatMap((marks) => marks.dots).filter(inView));
  const overlay = document.importNode(find("template", HTMLTemplateElement, frame).content, true);
  find(".highlights", SVGGElement, picture).append(...find("svg", SVGElement, overlay).children);
  return picture;
}

/** @param {number} index */
function show(index) {
  const frame = frames[index];
  if (!frame) return;
  frames[current]?.removeAttribute("aria-current");
  frame.setAttribute("aria-current", "step");
  current = index;
  const box = whole.checked ? wholeBox : parseBox(frame.dataset.window);
  find("#board", HTMLElement).replaceChildren(draw(frame, box));
  find("#now", HTMLElement).replaceChildren(find("div", HTMLElement, frame).cloneNode(true));
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", find("h2", HTMLElement, frame).textContent ?? "");
  // A button that is really disabled would drop the keyboard's focus.
  previous.setAttribute("aria-disabled", String(index === 0));
  next.setAttribute("aria-disabled", String(index === frames.length - 1));
  list.scrollTop = frame.offsetTop - (list.clientHeight - frame.offsetHeight) / 2;
}

function addPrintedPictures() {
  const few = frames.length <= MOST_PRINTED_PICTURES;
  const hard = frames.filter((frame) => frame.classList.contains("hard"));
  const chosen = [frames[0], frames.at(-1), ...(few ? frames : hard)];
  for (const frame of [...new Set(chosen)].slice(0, MOST_PRINTED_PICTURES)) {
    frame?.prepend(draw(frame, parseBox(frame.dataset.window)));
  }
}

function removePrintedPictures() {
  for (const picture of list.querySelectorAll(":scope > li > svg")) picture.remove();
}

document.addEventListener("keydown", (event) => {
  /** @type {Record<string, number>} */
  const moves = {
    ArrowLeft: current - 1,
    ArrowRight: current + 1,
    Home: 0,
    End: frames.length - 1,
  };
  const target = moves[event.key];
  if (target === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(target);
});
previous.addEventListener("click", () => show(current - 1));
next.addEventListener("click", () => show(current + 1));
slider.addEventListener("input", () => show(slider.valueAsNumber));
whole.addEventListener("change", () => show(current));
list.addEventListener("click", ({ target }) => {
  show(frames.findIndex((frame) => target instanceof Node && frame.contains(target)));
});
window.addEventListener("beforeprint", () => {
  removePrintedPictures();
  addPrintedPictures();
});
window.addEventListener("afterprint", removePrintedPictures);

slider.max = String(frames.length - 1);
find("#zoom", HTMLElement).hidden = frames.every(
  (frame) => frame.dataset.window === blank.dataset.whole,
);
document.body.classList.add("live");
show(0);
