/**
 * What the browser keeps. Each record has a key of its own, "akari/1/KIND/NAME", so that two tabs,
 * a full store or a damaged record can affect that record and no other.
 */

import { Refusal } from "../api.js";
import { banner } from "../ui/notices.js";
import { count, READERS } from "./records.js";

/** @import { Kind, Records } from "./records.js" */
/** @template {Kind} K @typedef {Records[K] & {updated: number}} Stored */

const VERSION = 1;
const PREFIX = `akari/${VERSION}/`;
const FORMAT = "akari-store";
const FULL =
  "The browser has no room to save this, so it will be lost when the page closes. " +
  "Export or delete some games under My games.";

/** Records that the browser refused. They serve this tab, and are exported. @type {Map<string, string>} */
const unsaved = new Map();

/** A browser that blocks storage throws at the mere mention of it. @template T @param {() => T} use */
function guarded(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key */
const textAt = (key) => unsaved.get(key) ?? guarded(() => localStorage.getItem(PREFIX + key));

function allKeys() {
  const stored = (guarded(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

/** @param {string} key @param {unknown} data @returns {Stored<Kind> | null} */
function checked(key, data) {
  const kind = key.split("/")[0];
  if (!Object.hasOwn(READERS, kind) || typeof data !== "object" || !data) return null;
  const record = READERS[/** @type {Kind} */ (kind)](data);
  return record && { ...record, updated: count("updated" in data && data.updated) };
}

/** @param {string} key */
const recordAt = (key) =>
  checked(
    key,
    guarded(() => JSON.parse(textAt(key) ?? "")),
  );

/** @param {string} key @param {object} record */
function write(key, record) {
  const old = textAt(key);
  // Somebody may yet mend a damaged record by hand, so it is set aside and not overwritten.
  if (old !== null && !recordAt(key)) unsaved.set(`damaged/${key}`, old);
  unsaved.set(key, JSON.stringify(record));
  flush();
}

function flush() {
  for (const [key, text] of unsaved) {
    guarded(() => {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  banner("store", unsaved.size ? FULL : null);
}

/** @template {Kind} K @param {K} kind @param {string} name */
export const load = (kind, name) => /** @type {Stored<K> | null} */ (recordAt(`${kind}/${name}`));

/** Newest first. @template {Kind} K @param {K} kind @returns {(Stored<K> & {name: string})[]} */
export function loadAll(kind) {
  return allKeys()
    .filter((key) => key.startsWith(`${kind}/`))
    .flatMap((key) => {
      const name = key.slice(kind.length + 1);
      const record = load(kind, name);
      return record ? [{ ...record, name }] : [];
    })
    .sort((one, other) => other.updated - one.updated);
}

/** The one record of its kind, or its defaults. @template {"settings" | "order"} K @param {K} kind */
export const loadOnly = (kind) =>
  /** @type {Records[K]} */ (load(kind, "current") ?? READERS[kind]({}));

/** @template {Kind} K @param {K} kind @param {string} name @param {Records[K]} record */
export function save(kind, name, record) {
  write(`${kind}/${name}`, { ...record, updated: Date.now() });
}

/** @param {Kind} kind @param {string} name */
export function remove(kind, name) {
  unsaved.delete(`${kind}/${name}`);
  guarded(() => localStorage.removeItem(`${PREFIX}${kind}/${name}`));
  flush();
}

/** Hear when another tab changes a record. @param {Kind} kind @param {string} name @param {() => void} changed @param {AbortSignal} [signal] */
export function watch(kind, name, changed, signal) {
  addEventListener("storage", ({ key }) => key === `${PREFIX}${kind}/${name}` && changed(), {
    signal,
  });
  // A page that comes back from the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && changed(), { signal });
}

export const damagedKeys = () => allKeys().filter((key) => !recordAt(key));

/** Everything, as the text of a file. */
export function exported() {
  const records = Object.fromEntries(
    allKeys().flatMap((key) => (recordAt(key) ? [[key, recordAt(key)]] : [])),
  );
  const damaged = Object.fromEntries(damagedKeys().map((key) => [key, textAt(key)]));
  return JSON.stringify({ format: FORMAT, version: VERSION, records, damaged }, null, 1);
}

/** Merge an exported file in. Of two records with one key, the newer stays. @param {string} text */
export function merge(text) {
  const file = guarded(() => JSON.parse(text));
  if (file?.format !== FORMAT || typeof file.records !== "object" || !file.records) {
    throw new Refusal(
      "That file is not an export of Akari games. To play a puzzle file, use Open.",
    );
  }
  if (file.version !== VERSION) {
    throw new Refusal(`That export is of version ${file.version}, which needs a newer akari.`);
  }
  const tally = { taken: 0, kept: 0, damaged: 0 };
  for (const [key, data] of Object.entries(file.records)) {
    const [theirs, ours] = [checked(key, data), recordAt(key)];
    if (!theirs) tally.damaged++;
    else if (ours && !replaces(key, theirs, ours)) tally.kept++;
    else {
      write(key, theirs);
      // The browser tells only the other tabs.
      dispatchEvent(new StorageEvent("storage", { key: PREFIX + key }));
      tally.taken++;
    }
  }
  return tally;
}

/** @param {string} key @param {Stored<Kind>} theirs @param {Stored<Kind>} ours */
function replaces(key, theirs, ours) {
  if (key.startsWith("result/")) return theirs.updated < ours.updated;
  // A fresh browser has opened today's daily, and that must not displace the game as played.
  if ("history" in theirs && "history" in ours && !theirs.history.length !== !ours.history.length) {
    return theirs.history.length > 0;
  }
  return theirs.updated > ours.updated;
}
