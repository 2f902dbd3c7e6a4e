/** The way to the service on a site: answers that were written ahead, or else a Worker. */

import { dayOf } from "../dates.js";
import { site } from "../site.js";
import { Lane } from "./lane.js";
import { download } from "./loading.js";
import { pngOf } from "./png.js";

/** @import { Reply } from "../api.js" */
/** @import { Written } from "../site.js" */

const NO_SUCH_DAY = { error: "There is no puzzle for that day." };
const UNREACHABLE = { error: "This could not be fetched. Check your connection, and reload." };

/** @param {string | URL} address @param {RequestInit} [options] @returns {Promise<Reply>} */
async function fetched(address, options) {
  try {
    const response = await fetch(address, options);
    if (response.ok) return { status: 200, body: await response.json() };
  } catch {
    options?.signal?.throwIfAborted();
  }
  return { status: 503, body: UNREACHABLE };
}

/** Where the player last moved only chooses among hints that are all right. @param {string} route @param {object} request */
function keyOf(route, request) {
  const asked = Object.entries(request).filter(([key, value]) => key !== "near" && value != null);
  return JSON.stringify([route, asked.sort()]);
}

export class Hosted {
  #written;
  #lanes;
  /** For each day, the answers that open its puzzle: routes, requests and answers. @type {Map<string, Promise<[string, object, object][]>>} */
  #ahead = new Map();

  #noteStarted = () => {};
  /** Settles when both Workers are up, which in a frame they may never be. @type {Promise<void>} */
  started = new Promise((settle) => {
    this.#noteStarted = settle;
  });

  /** @param {Written} written */
  constructor(written) {
    this.#written = written;
    this.#lanes = { quick: new Lane(written), slow: new Lane(written) };
  }

  /** Fetch a day's first hints, to give while the engine loads. @param {string} day */
  #expect(day) {
    const { hinted, last } = this.#written;
    if (day < hinted || day > last || this.#ahead.has(day) || this.#lanes.quick.ready) return;
    const reply = fetched(new URL(`../hints/${day}.json`, import.meta.url));
    this.#ahead.set(
      day,
      reply.then(({ status, body }) => (status === 200 ? body : [])),
    );
  }

  /** @param {string} route @param {object} request */
  async #answeredAhead(route, request) {
    const key = keyOf(route, request);
    const answered = (await Promise.all(this.#ahead.values())).flat();
    return answered.find(([name, asked]) => keyOf(name, asked) === key)?.[2];
  }

  /** Load the engine before it is needed, and keep the site for use offline. */
  async prepare() {
    this.#expect(dayOf());
    // Somebody who is only reading a blog should not pay for the engine.
    if (site.embedded) {
      await new Promise((touched) => {
        for (const type of ["pointerdown", "keydown"]) addEventListener(type, touched, true);
      });
    }
    const started = this.#lanes.quick.start();
    if (site.embedded) return;
    if ("serviceWorker" in navigator) this.#keepOffline().catch(console.warn);
    if ((await started) && (await this.#lanes.slow.start())) this.#noteStarted();
  }

  /** The service worker is handed the engine, or it might fetch that a second time. */
  async #keepOffline() {
    const { wasm, core } = await download(this.#written);
    if (!navigator.serviceWorker.controller) {
      const cache = await caches.open(`akari-handed ${site.root}`);
      await cache.put(this.#written.packs.wasm.path, new Response(wasm));
      await cache.put(this.#written.packs.core.path, new Response(core));
    }
    await navigator.serviceWorker.register("offline.js");
  }

  /** @param {string} route @param {object} [request] @param {AbortSignal} [signal] @returns {Promise<Reply>} */
  async ask(route, request = {}, signal = new AbortController().signal) {
    if (route === "given") return { status: 200, body: { puzzles: [], warnings: [] } };
    const { method, lane } = this.#written.routes[route];
    if (method === "GET") {
      return fetched(new URL(`../answers/${route}.json`, import.meta.url), { signal });
    }
    if (route === "render" && "format" in request && request.format === "png") {
      const reply = await this.ask(route, { ...request, format: "svg" }, signal);
      if (reply.status === 200) reply.body.base64 = await pngOf(reply.body.base64);
      return reply;
    }
    const known = !this.#lanes[lane].ready && (await this.#answeredAhead(route, request));
    return known ? { status: 200, body: known } : this.#lanes[lane].run(route, request, signal);
  }

  /** @param {string} date @param {AbortSignal} [signal] @returns {Promise<Reply>} */
  async daily(date, signal) {
    /** @type {Pick<Written, "last" | "seed" | "style">} */
    let plan = this.#written;
    const fresh = /** @type {const} */ ({ cache: "no-cache", signal });
    if (date > plan.last) {
      // The site may have been extended since this page was loaded.
      const { status, body } = await fetched("site.json", fresh);
      if (status === 200) plan = body;
    }
    if (date <= plan.last && /^\d{4}-(0[1-9]|1[0-2])-\d\d$/.test(date)) {
      const month = await fetched(`dailies/${date.slice(0, 7)}.json`, fresh);
      if (month.status !== 200) return month;
      if (!month.body[date]) return { status: 404, body: NO_SUCH_DAY };
      this.#expect(date);
      return { status: 200, body: month.body[date] };
    }
    const reply = await this.ask("daily", { date, seed: plan.seed, style: plan.style }, signal);
    // It is to be the same as when it is written, and the generator's title is not.
    if (reply.status === 200) reply.body.title = "";
    return reply;
  }
}
