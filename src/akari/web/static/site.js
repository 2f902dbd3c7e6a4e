/** Where the pages are running: under `akari play`, or as a site that `akari site` wrote. */

/**
 * What `akari site` wrote into the page.
 * @typedef {{id: string, title: string, start: string, last: string, lacks: string[]}} Written
 */

const text = document.getElementById("site")?.textContent;

/** Null under `akari play`. @type {Written | null} */
export const written = text ? JSON.parse(text) : null;

export const site = {
  /** Tells one site's dailies from another's. It is empty under `akari play`. */
  id: written?.id ?? "",
  title: written?.title ?? "Akari",
  /** The first day that has a daily. It is empty if every day has. */
  start: written?.start ?? "",
  /** The address of the front page, ending in a slash. */
  root: new URL(".", location.href).href,
  /** Whether this is one puzzle in a frame on somebody's page. */
  embedded: new URLSearchParams(location.search).has("embed"),
};

/** Whether something can work here, so that a button for it may be shown. @param {"pdf"} feature */
export const can = (feature) => !written?.lacks.includes(feature);

/** A day's own page, which has a preview picture, if it has one. @param {string} day */
export const pageOfDay = (day) =>
  written && written.start <= day && day <= written.last ? `${site.root}days/${day}/` : null;
