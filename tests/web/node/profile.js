/** As much of a browser as the store needs. Import it first. */

Object.assign(globalThis, {
  document: { getElementById: () => null },
  location: new URL("http://localhost/"),
  StorageEvent: class {},
  dispatchEvent() {},
  addEventListener() {},
});

// Which copy is the newest must not depend on the machine's speed.
let moment = 2 * 10 ** 12;
Date.now = () => moment++;

/** Switch to a browser whose local storage holds these texts, and give that storage. */
export function useProfile(texts = {}) {
  const methods = {
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, text) => Object.assign(localStorage, { [key]: text }),
    removeItem: (key) => delete localStorage[key],
  };
  globalThis.localStorage = Object.assign(Object.create(methods), texts);
  return localStorage;
}

/** Seeded choices, by the Park-Miller generator. */
export function chooser(seed) {
  let state = 1 + seed * 7919;
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return { below, among: (options) => options[below(options.length)] };
}
