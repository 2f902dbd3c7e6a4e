/**
 * What the browser keeps. Each record has a key of its own, "KIND/NAME", so that two tabs, a full store
 * or a damaged record can affect that record and no other.
 */

import { addition } from "./merging.js";
import { checked, freeName, partsOf, READERS, stemOf } from "./records.js";
import * as storage from "./storage.js";

/** @import { Kind, Lesson, Records, Stored } from "./records.js" */

/** JSON, or null if it is none. @param {string | null} text */
export function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** @param {string} key */
export const recordAt = (key) => checked(key, parsed(storage.read(key)));

/** Keep what cannot be read, since somebody may yet mend it by hand. @param {string} key @param {string} text */
export function setAside(key, text) {
  const isTaken = (/** @type {string} */ name) => (storage.read(name) ?? text) !== text;
  storage.write(freeName(key.replace(/^(damaged\/)?/, "damaged/"), isTaken), text);
}

/** @param {string} key @param {object} record */
function write(key, record) {
  const old = storage.read(key);
  if (old !== null && !recordAt(key)) setAside(key, old);
  storage.write(key, JSON.stringify(record));
}

/** @template {Kind} K @param {K} kind @param {string} name */
export const load = (kind, name) => /** @type {Stored<K> | null} */ (recordAt(`${kind}/${name}`));

/**
 * The records of a kind, or only the copies of one, newest first.
 * @template {Kind} K @param {K} kind @param {string} [like] @returns {(Stored<K> & {name: string})[]}
 */
export function loadAll(kind, like) {
  return storage
    .keys()
    .filter((key) => key.startsWith(`${kind}/`))
    .map((key) => key.slice(kind.length + 1))
    .filter((name) => like === undefined || stemOf(name) === stemOf(like))
    .sort()
    .flatMap((name) => {
      const record = load(kind, name);
      return record ? [{ ...record, name }] : [];
    })
    .sort((one, other) => other.updated - one.updated);
}

/** The one record of its kind, or its defaults. @template {"settings" | "order"} K @param {K} kind */
export const loadOnly = (kind) =>
  /** @type {Records[K]} */ (load(kind, "current") ?? READERS[kind]({}));

/** Fields that are left out get their defaults. @template {Kind} K @param {K} kind @param {string} name @param {Partial<Records[K]>} fields */
export function save(kind, name, fields) {
  const record = READERS[kind](fields);
  if (!record) throw new TypeError(`${kind}/${name} would not be readable`);
  write(`${kind}/${name}`, { ...record, updated: Date.now() });
}

/** Change a lesson's counts, which begin at 0. @param {"lesson"} kind @param {string} name @param {(old: Lesson) => Partial<Lesson>} change */
export function update(kind, name, change) {
  const old = load(kind, name) ?? { done: 0, hints: 0, unaided: 0 };
  save(kind, name, { ...old, ...change(old) });
}

/** The keys of each record's copies, by the key of the first. Listing keys is slow, so an import does it once. */
export function copiesByStem() {
  /** @type {Map<string, string[]>} */
  const copies = new Map();
  for (const key of storage.keys().sort()) {
    copies.set(stemOf(key), [...(copies.get(stemOf(key)) ?? []), key]);
  }
  return copies;
}

/**
 * Keep a record without losing any that is here. Gives the name that it is kept under.
 * @template {Kind} K @param {K} kind @param {string} name @param {Stored<K>} record
 */
export function add(kind, name, record, copies = copiesByStem()) {
  const stem = stemOf(`${kind}/${name}`);
  const keys = copies.get(stem) ?? [];
  /** @type {Map<string, Stored<K>>} */
  const kept = new Map();
  for (const [, other] of keys.map(partsOf)) {
    const copy = load(kind, other);
    if (copy) kept.set(other, copy);
  }
  const [home, joined] = addition(kind, name, record, kept);
  if (!joined) return { home, added: false };
  const key = `${kind}/${home}`;
  copies.set(stem, [...keys, key]);
  write(key, joined);
  storage.publish(key);
  return { home, added: true };
}

/** Gives a function that brings the record back. @param {Kind} kind @param {string} name */
export function remove(kind, name) {
  const record = load(kind, name);
  storage.erase(`${kind}/${name}`);
  storage.publish(`${kind}/${name}`);
  return () => record && add(kind, name, record);
}

/** Hear when another tab, an import or a deletion changes a record. @param {Kind} kind @param {string} name @param {() => void} changed @param {AbortSignal} [signal] */
export const watch = (kind, name, changed, signal) =>
  storage.watch(`${kind}/${name}`, changed, signal);
