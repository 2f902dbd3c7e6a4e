/** What a game is called, on its page and in lists. */

import { dayName } from "../dates.js";
import { gridOf, sizeName } from "../grid.js";
import { dateOf } from "../store/results.js";
import { capitalised } from "../ui/dom.js";

/** @import { GameRecord } from "../store/records.js" */

/** A game's heading, and the line under it. @param {GameRecord} record */
export function describe(record) {
  const { grid, author, level, daily, draft } = record;
  // A generated daily's title only repeats its date.
  const title = record.title === `Daily ${daily}` ? "" : record.title;
  const size = sizeName(gridOf(grid));
  const kind = level ? `${capitalised(level)} ${size}` : size;
  const whose = dateOf(record) ? "Daily puzzle" : "Daily puzzle from elsewhere";
  const heading = title || (daily && whose);
  const details = [
    draft && "Test-play",
    daily && title && whose,
    daily && dayName(daily),
    heading && kind,
    author && `by ${author}`,
  ];
  return {
    heading: heading || (level ? kind : `${size} puzzle`),
    details: details.filter(Boolean).join(" · "),
  };
}
