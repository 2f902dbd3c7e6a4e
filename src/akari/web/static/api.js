/** The server's JSON API. All deduction happens there. */

import { banner } from "./ui/notices.js";

/** @import { Place } from "./grid.js" */
/**
 * @typedef {{grid: string[], title?: string, author?: string, source?: string, level?: string}} Puzzle
 * @typedef {{code: string, cells: Place[], text: string}} Contradiction
 * @typedef {{bulbs: Place[], dots: Place[]}} Marks
 * @typedef {{suppose: Marks, text: string, steps: Step[], contradiction: Contradiction | null,
 *   reached: string | null}} Branch
 * @typedef {Marks & {technique: string, premises: Place[], text: string, branches: Branch[],
 *   groups?: Place[][], contradiction?: Contradiction}} Step
 * @typedef {{status: "step" | "mistake" | "solved" | "open", depth: number, text: string,
 *   look: Place[], technique: string | null, step: Step | null, lead_up: Step[],
 *   mistakes: Place[], choice: Place | null, position: string[] | null}} Hint
 * @typedef {{grid: string[], status: string, steps: Step[], text: string}} Explanation
 * @typedef {{cell: Place, to: string}} Repair
 * @typedef {"unique" | "multiple" | "none" | "undecided"} Status
 * @typedef {{status: Status, text: string, count: number,
 *   count_exact: boolean, undetermined: Place[], conflict: Place[], redundant: Place[],
 *   repairs: Repair[], rating: {level: string, score: number, hardest: string | null} | null}} Inspection
 * @typedef {{name: string, title: string, case: number | null, level: string, description: string,
 *   grid: string[], step: Step}} Technique
 * @typedef {{name: string, description: string, extension: string}} Format
 * @typedef {{shapes: string[], formats: Format[]}} About
 * @typedef {{puzzles: Puzzle[], warnings: string[]}} Reading
 *
 * @typedef {object} Answers What each route gives.
 * @property {About} about
 * @property {Reading} given
 * @property {Reading} read
 * @property {{techniques: Technique[]}} techniques
 * @property {{levels: string[]}} levels
 * @property {Puzzle} daily
 * @property {Puzzle} generate
 * @property {Hint} hint
 * @property {{move: number | null, hint: Hint | null}} mistake
 * @property {Explanation} explain
 * @property {{status: Status}} solve
 * @property {Inspection} inspect
 * @property {{grid: string[], steps: Step[]}} drill
 * @property {{text: string, warnings: string[]}} convert
 * @property {{base64: string, warnings: string[]}} render
 */

const AWAY =
  "The server is not answering, so hints and new puzzles are unavailable. " +
  "You can play on. Run “akari play” to bring them back.";
const RETRY_MS = 3000;
let retry = 0;

/** A failure whose message is fit to show. */
export class Refusal extends Error {}

/**
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} [request] Left out for routes that take nothing.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, request, signal) {
  const post = request && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  };
  let response;
  let answer;
  try {
    response = await fetch(`/api/${route}`, { ...post, signal });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    banner("server", AWAY);
    clearTimeout(retry);
    retry = setTimeout(() => ask("about").catch(() => {}), RETRY_MS);
    throw new Refusal("This is unavailable while the server is not answering.");
  }
  banner("server", null);
  signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(asSentence(answer.error));
  return answer;
}

/** The server words its errors for a command line. @param {string} message */
export const asSentence = (message) =>
  message
    .replace(/^[a-z](?![\d\w]*[:.\d])/, (first) => first.toUpperCase())
    .replace(/(?<![.?!])$/, ".");

/** @type {Map<string, Promise<any>>} */
const remembered = new Map();

/**
 * Ask for something that never changes.
 * @template {"about" | "techniques"} Route @param {Route} route @returns {Promise<Answers[Route]>}
 */
export function askOnce(route) {
  const answer = remembered.get(route) ?? ask(route);
  remembered.set(route, answer);
  answer.catch(() => remembered.delete(route));
  return answer;
}

/**
 * Do some work, and report a refusal. Being aborted is no failure; anything else is a bug.
 * @param {() => Promise<unknown>} work
 * @param {(message: string) => unknown} report
 */
export async function attempt(work, report) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) report(error.message);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** Keeps one request alive at a time, so that a slow answer never overwrites a newer one. */
export class Latest {
  #controller = new AbortController();

  /** Abort the request under way, and give the signal for the next. */
  renew() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
