// The keys, items and traits that the sheet's system offers.

/** @import { Edit, Key } from "./types.js" */
/** @import { Keys, Value } from "./values.js" */
import { labelOf, words } from "./labels.js";
import { sheetSystem, valueAt } from "./sheet.js";
import { state } from "./state.js";
import { asKeys } from "./values.js";

/** @param {Key} key */
export const labelFor = (key) => labelOf(sheetSystem().name, key.name);

/** The menu's entry for an item of the user's own. No name in a catalog has a line break. */
export const OWN = "\n";

/** @param {string} name */
const bare = (name) => name.toLowerCase().replace(/[^\p{L}\d]/gu, "").replace(/(shield|armou?r)$/, "");

/** @param {Key} key */
export const shelfOf = (key) => sheetSystem().catalog.find((shelf) => shelf.name === key.catalog)?.items ?? [];

/**
 * Returns the catalog's entry for an item, if it has one.
 * @param {Key} key
 * @param {Value} item
 */
export function listingOf(key, item) {
  const name = bare(String(asKeys(item).name ?? ""));
  return shelfOf(key).find((entry) => [entry.name, ...(entry.aliases ?? [])].some((other) => bare(other) === name));
}

/**
 * Returns the edits that put another item in one's place. The fighter's skills stay, and so does what covers
 * single locations, unless the choice is none.
 * @param {Key} key
 * @param {string[]} path
 * @param {string} choice
 * @returns {Edit[]}
 */
export function itemEdits(key, path, choice) {
  const value = valueAt(path);
  const old = asKeys(Array.isArray(value) ? value[0] : value);
  if (choice === OWN) {
    return [{ path, value: { ...listingOf(key, old)?.figures, ...old, name: `own ${words(key.name)}` } }];
  }
  const stays = (/** @type {Key} */ part) => choice && old[part.name] && (part.keys || part.skill);
  const kept = (key.keys ?? []).filter(stays).map((part) => part.name);
  if (kept.length === 0) return [{ path, value: choice || null }];
  const going = Object.keys(old).filter((name) => !kept.includes(name) && name !== "name");
  return [{ path: [...path, "name"], value: choice || null }, ...going.map((name) => ({ path: [...path, name] }))];
}

/** The sheet's own catalog of traits comes before the system's. */
export function library() {
  const own = state.sheet.seen.library ?? [];
  return [...own, ...sheetSystem().library.filter((trait) => !own.some(({ name }) => name === trait.name))];
}

/** @param {Keys} entry */
export const listedTrait = (entry) => (entry.effects ? undefined : library().find(({ name }) => name === entry.name));
