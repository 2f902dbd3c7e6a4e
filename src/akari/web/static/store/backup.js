/** The whole store as a file, and back. */

import { checked, partsOf } from "./records.js";
import * as storage from "./storage.js";
import { add, copiesByStem, parsed, recordAt, setAside } from "./store.js";

const FORMAT = "akari-store";

/** Its message is fit to show. */
export class NotImportable extends Error {}

export const damagedKeys = () => storage.keys().filter((key) => !recordAt(key));

/** Everything, as the text of a file. */
export function exported() {
  const records = Object.fromEntries(
    storage.keys().flatMap((key) => (recordAt(key) ? [[key, recordAt(key)]] : [])),
  );
  const damaged = Object.fromEntries(damagedKeys().map((key) => [key, storage.read(key)]));
  return JSON.stringify({ format: FORMAT, version: storage.VERSION, records, damaged }, null, 1);
}

/** Whether a text is meant as an export, though it may be cut short. @param {string} text */
export const isExport = (text) => new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);

/** @param {string} text @returns {{records: object, damaged: unknown}} */
function contentOf(text) {
  if (!isExport(text)) {
    throw new NotImportable(
      "That file is not an export of Akari games. To play a puzzle file, use Open.",
    );
  }
  const file = parsed(text);
  if (typeof file?.records !== "object" || !file.records) {
    throw new NotImportable("That export is cut short or damaged, so nothing was imported.");
  }
  if (file.version !== storage.VERSION) {
    throw new NotImportable(
      `That export is of version ${file.version}, which needs a newer akari.`,
    );
  }
  return file;
}

/**
 * Add an exported file to what is here, and count its records: those `taken`, of which some are kept
 * `beside` a different copy and some are `unsaved`; those `known` already; and those `damaged`.
 * @param {string} text
 */
export function imported(text) {
  const file = contentOf(text);
  const tally = { taken: 0, beside: 0, unsaved: 0, known: 0, damaged: 0 };
  const copies = copiesByStem();
  const before = new Set(storage.keys());
  for (const [key, data] of Object.entries(file.records)) {
    const [kind, name] = partsOf(key);
    const record = checked(key, data);
    const written = record && add(kind, name, record, copies);
    if (!record) {
      setAside(key, JSON.stringify(data));
      tally.damaged++;
    } else if (written) {
      tally.taken++;
      if (written !== name && !before.has(`${kind}/${written}`)) tally.beside++;
      if (storage.isUnsaved(`${kind}/${written}`)) tally.unsaved++;
    } else tally.known++;
  }
  for (const [key, damaged] of Object.entries(file.damaged ?? {})) {
    setAside(key, `${damaged}`);
    tally.damaged++;
  }
  return tally;
}
