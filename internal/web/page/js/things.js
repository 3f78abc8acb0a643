// The things that this browser keeps by name: parties, foes, rosters and house rules.
// They are in IndexedDB, as a roster can have megabytes, and all are read into the state when the page starts.

/** @import { RosterEntry } from "./types.js" */
import { STORAGE_NAME } from "./folder.js";
import { redraw, state } from "./state.js";

/** @typedef {typeof KINDS[number]} Kind */
/**
 * What is stored of a thing. Every later release must read it.
 * @typedef {object} Thing
 * @property {Kind} kind
 * @property {string} rules its system
 * @property {string} name no other of its kind and system has it
 * @property {string} text a sheet that needs no other: with fighters, or for a house rule with none. "" for a roster
 * @property {RosterEntry[]} fighters a roster's; the definition of each is a sheet that needs no other
 * @property {string} summary what is in it, in a line
 * @property {number} changed in milliseconds since 1970
 * @property {boolean} [unkept] the browser refused it, so it lasts only as long as this tab
 */
/** @typedef {Pick<Thing, "kind" | "rules" | "name">} Label */

const KINDS = /** @type {const} */ (["party", "foes", "roster", "rule"]);

const DATABASE = `${STORAGE_NAME} things`;
const otherTabs = new BroadcastChannel(DATABASE);

/** @param {Label} thing */
export const keyOf = ({ kind, rules, name }) => `${kind} ${rules} ${name.toLowerCase()}`;

/**
 * Returns a thing from storage or from a file, or undefined if it is none.
 * @param {Partial<Thing> | null} given
 * @returns {Thing | undefined}
 */
export function asThing(given) {
  const { kind, rules, name, text = "", fighters = [], summary = "", changed } = given ?? {};
  if (!kind || !KINDS.includes(kind) || !Array.isArray(fighters)) return undefined;
  const texts = [rules, name, text, summary, ...fighters.flatMap((one) => [one?.name, one?.text, one?.definition])];
  if (!rules || !name || texts.some((part) => typeof part !== "string")) return undefined;
  return { kind, rules, name, text, fighters, summary, changed: Number(changed) || 0 };
}

/**
 * Makes one request of the database, and resolves once that is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  /** @type {IDBDatabase} */
  const database = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("things");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = database.transaction("things", mode, { durability: "strict" });
    const request = ask(transaction.objectStore("things"));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

/** Reads what is stored. What the browser has refused stays as it is. */
export async function loadThings() {
  try {
    const stored = (await transact("readonly", (store) => store.getAll())).flatMap((one) => asThing(one) ?? []);
    state.things = new Map([...stored, ...unkeptThings()].map((thing) => [keyOf(thing), thing]));
    state.thingsUnread = false;
  } catch {
    state.thingsUnread = true;
  }
  redraw();
}

export const unkeptThings = () => [...state.things.values()].filter((thing) => thing.unkept);

/**
 * Returns the things of a kind, by name.
 * @param {Kind} kind
 * @param {string} [rules] only those of this system
 */
export const thingsOf = (kind, rules) => [...state.things.values()]
  .filter((thing) => thing.kind === kind && thing.rules === (rules ?? thing.rules))
  .sort((a, b) => a.name.localeCompare(b.name));

/** @param {Label} label */
export const thingNamed = (label) => state.things.get(keyOf(label));

/**
 * Keeps a thing, in place of any of its name. Resolves to whether the browser took it; if not, the shell says so.
 * @param {Label & Partial<Thing>} given
 */
export async function keepThing({ kind, rules, name, text = "", fighters = [], summary = "", changed = Date.now() }) {
  /** @type {Thing} */
  const thing = { kind, rules, name, text, fighters, summary, changed };
  try {
    await transact("readwrite", (store) => store.put(thing, keyOf(thing)));
    otherTabs.postMessage("changed");
  } catch {
    thing.unkept = true;
  }
  state.things.set(keyOf(thing), thing);
  redraw();
  return !thing.unkept;
}

/** @param {Thing} thing */
async function remove(thing) {
  if (!thing.unkept) await transact("readwrite", (store) => store.delete(keyOf(thing)));
  state.things.delete(keyOf(thing));
  otherTabs.postMessage("changed");
  await loadThings(); // one that the browser refused may have hidden an earlier one
}

/**
 * Deletes a thing, and offers to take that back.
 * @param {Thing} thing
 */
export async function discardThing(thing) {
  await remove(thing);
  state.done = { text: `${thing.name} is deleted.`, undo: () => addThing(thing) };
}

/**
 * @param {Thing} thing
 * @param {string} name
 */
export async function renameThing(thing, name) {
  const renamed = { ...thing, name };
  const moves = keyOf(renamed) !== keyOf(thing);
  if (moves && thingNamed(renamed)) throw new Error(`You have another ${name}. Choose a different name.`);
  if (await keepThing(renamed) && moves) await remove(thing);
}

/**
 * Keeps a thing unless the same is here, and replaces nothing: if its name is another's, it gets a number.
 * @param {Label & Partial<Thing>} thing
 * @returns {Promise<Thing>} as it is kept
 */
export async function addThing(thing) {
  const contentOf = (/** @type {Partial<Thing>} */ { text = "", fighters = [] }) => JSON.stringify([text, fighters]);
  for (let number = 1; ; number++) {
    const named = { ...thing, name: number === 1 ? thing.name : `${thing.name} (${number})` };
    if (!thingNamed(named)) await keepThing(named);
    const there = thingNamed(named);
    if (there && contentOf(there) === contentOf(thing)) return there;
  }
}

otherTabs.onmessage = loadThings;
