// The saved fights, in IndexedDB. engine/medium.go calls these, and each read answers with JSON.

import { STORAGE_NAME } from "./folder.js";

/** @typedef {{id: string, made: number, oldest: number, text: string}} Receipt */
/**
 * @typedef {{id: number, fight?: object, remove?: boolean, from?: number, changes?: string[], receipt?: Receipt}} Write
 */

const STORES = ["meta", "fights", "changes"];
/** The database of earlier releases. */
const SHARED_NAME = "riposte";

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Resolves to a database, or to undefined if there is none of that name.
 * @param {string} name
 */
async function openIfThere(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.transaction?.abort();
  return resultOf(request).catch((error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));
}

/** Makes this copy's database. It begins with the fights that all copies on the host once shared, which stay. */
async function create() {
  const shared = await openIfThere(SHARED_NAME);
  const reading = shared?.transaction(STORES);
  const entriesOf = (/** @type {IDBObjectStore | undefined} */ store) =>
    (store ? Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]) : [[], []]);
  const entries = await Promise.all(STORES.map((name) => entriesOf(reading?.objectStore(name))));
  shared?.close();
  const request = indexedDB.open(STORAGE_NAME, 1);
  request.onupgradeneeded = () => entries.forEach(([keys, values], i) => {
    const store = request.result.createObjectStore(STORES[i]);
    keys.forEach((key, at) => store.put(values[at], key));
  });
  return resultOf(request);
}

async function open() {
  const database = (await openIfThere(STORAGE_NAME)) ?? (await create());
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  opened ??= open().catch((error) => {
    opened = undefined;
    throw error;
  });
  return (await opened).transaction(STORES, mode, { durability: "strict" });
}

/**
 * @template T
 * @param {string} name
 * @param {(store: IDBObjectStore) => IDBRequest<T>} query
 */
const read = async (name, query) => resultOf(query((await begin("readonly")).objectStore(name)));

/** A change's key is its fight and its number. @param {number} id */
const changesOf = (id, from = 0) => IDBKeyRange.bound([id, from], [id, Infinity]);

/** Counts the commits so far. @returns {Promise<number>} */
export const generation = async () => (await read("meta", (meta) => meta.get("generation"))) ?? 0;

export async function fights() {
  const all = await read("fights", (store) => store.getAll());
  return JSON.stringify(all.sort((a, b) => b.touched - a.touched));
}

export async function drafts() {
  const listed = await read("fights", (store) => store.getAllKeys());
  const keys = /** @type {number[][]} */ (await read("changes", (store) => store.getAllKeys()));
  return JSON.stringify(keys.filter(([id, number]) => number === 0 && !listed.includes(id)).map(([id]) => id));
}

/** @param {number} id */
export async function count(id) {
  const last = await read("changes", (store) => store.openKeyCursor(changesOf(id), "prev"));
  return JSON.stringify(last ? /** @type {number[]} */ (last.key)[1] + 1 : 0);
}

/**
 * @param {number} id
 * @param {number} number
 */
export const change = async (id, number) => (await read("changes", (store) => store.get([id, number]))) ?? "null";

/** Receipts are in "meta". The key of each is when it was made, its fight, and the id of its change. */
const receiptsBefore = (time = Infinity) => IDBKeyRange.bound([0], [time]);

/** @param {IDBValidKey} key */
const partsOf = (key) => /** @type {[made: number, fight: number, id: string]} */ (key);

/** @param {string} id */
export async function receipt(id) {
  const keys = await read("meta", (meta) => meta.getAllKeys(receiptsBefore()));
  const key = keys.find((other) => partsOf(other)[2] === id);
  return (key && (await read("meta", (meta) => meta.get(key)))) ?? "null";
}

/**
 * Makes all of the writes or none, and resolves to false if the storage is no longer at that generation.
 * @param {number} expected
 * @param {Write[]} writes
 */
export async function commit(expected, writes) {
  if (writes.length === 0) return expected === (await generation());
  const transaction = await begin("readwrite");
  const meta = transaction.objectStore("meta");
  if (expected !== ((await resultOf(meta.get("generation"))) ?? 0)) return false;
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => reject(transaction.error ?? new Error("the write was given up"));
  });
  try {
    meta.put(expected + 1, "generation");
    for (const write of writes) applyWrite(transaction, write, expected + 1);
  } catch {
    transaction.abort();
  }
  return done;
}

/**
 * @param {IDBTransaction} transaction
 * @param {Write} write
 * @param {number} touched
 */
function applyWrite(transaction, { id, fight, remove, from, changes = [], receipt: added }, touched) {
  const meta = transaction.objectStore("meta");
  if (fight) transaction.objectStore("fights").put({ ...fight, touched }, id);
  if (remove) {
    transaction.objectStore("fights").delete(id);
    const keys = meta.getAllKeys(receiptsBefore());
    keys.onsuccess = () => keys.result.filter((key) => partsOf(key)[1] === id).forEach((key) => meta.delete(key));
  }
  if (added) {
    meta.delete(receiptsBefore(added.oldest));
    meta.put(added.text, [added.made, id, added.id]);
  }
  if (from === undefined) return;
  const store = transaction.objectStore("changes");
  store.delete(changesOf(id, from));
  changes.forEach((text, i) => store.put(text, [id, from + i]));
}
