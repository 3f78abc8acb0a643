// The sheets that this browser keeps. Each has a key of its own in localStorage, so tabs never overwrite each other.

import { STORAGE_NAME } from "./folder.js";
import { redraw, state } from "./state.js";

/**
 * What is stored of a sheet. Every later release must read it.
 * @typedef {object} KeptSheet
 * @property {string} id
 * @property {string} name the user's, or ""
 * @property {string} title its first fighters, which stand in for a name
 * @property {string} text
 * @property {Record<string, string>} settings those that belong to it
 * @property {string[]} past its earlier texts, the latest last
 * @property {number} changed in milliseconds since 1970
 */
/** @typedef {Pick<KeptSheet, "text" | "settings">} Writing */

const PREFIX = `${STORAGE_NAME} sheet `;

/** How many characters of earlier texts are kept with a sheet. A browser has room for some millions in all. */
const MOST_PAST = 30_000;

/** The settings that hold further sheets: the later fights of a day, and the foes of a comparison. */
const TYPED_SETTINGS = ["day", "foes"];

/** Whether a setting means nothing with another sheet. @param {string} key */
export const belongsToSheet = (key) =>
  TYPED_SETTINGS.includes(key) || /^(variant|attacker|defender|first|for|card\..*)$/s.test(key);

export const sheetSettings = () => Object.fromEntries([...state.settings].filter(([key]) => belongsToSheet(key)));

/** Returns all that was typed for a sheet, to compare it with another. @param {Writing} sheet */
const typingOf = ({ text, settings }) => JSON.stringify([text, ...TYPED_SETTINGS.map((key) => settings[key] ?? "")]);

export const newID = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {KeptSheet} kept */
export const nameOfKept = ({ name, title }) => name.trim() || title || "A sheet";

/**
 * Returns a sheet from storage or from a file, or undefined if it is none.
 * @param {Partial<KeptSheet> | null} given
 * @returns {KeptSheet | undefined}
 */
export function asKept(given) {
  if (typeof given?.text !== "string") return undefined;
  const settings = Object.entries(given.settings ?? {}).map(([key, value]) => [key, String(value)]);
  return {
    id: String(given.id),
    name: String(given.name ?? ""),
    title: String(given.title ?? ""),
    text: given.text,
    settings: Object.fromEntries(settings),
    past: Array.isArray(given.past) ? given.past.map(String) : [],
    changed: Number(given.changed) || 0,
  };
}

/** @param {string} id */
export function keptSheet(id) {
  try {
    return asKept(JSON.parse(localStorage.getItem(PREFIX + id) ?? "null"));
  } catch {
    return undefined; // it is damaged, or the browser forbids its storage
  }
}

function keptIDs() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Returns all of them, the last to be changed first. */
export const keptSheets = () => keptIDs().flatMap((id) => keptSheet(id) ?? []).sort((a, b) => b.changed - a.changed);

/** @param {Writing} sheet */
export const findKept = (sheet) => keptSheets().find((kept) => typingOf(kept) === typingOf(sheet));

/**
 * Reports whether the browser took it.
 * @param {KeptSheet} kept
 */
export function store(kept) {
  try {
    localStorage.setItem(PREFIX + kept.id, JSON.stringify(kept));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export const discard = (id) => localStorage.removeItem(PREFIX + id);

/**
 * Keeps a sheet that is not open, unless the same is kept already. Reports whether it is kept now.
 * @param {Writing & Partial<KeptSheet>} sheet
 */
export const keepAside = (sheet) =>
  Boolean(findKept(sheet)) || store({ name: "", title: "", past: [], changed: Date.now(), ...sheet, id: newID() });

/** Each sheet as this tab last read or wrote it. @type {Map<string, Writing & {title: string}>} */
const known = new Map();

/** @param {KeptSheet} kept is about to be opened */
export const noteOpened = (kept) => known.set(kept.id, kept);

/** Whether the open sheet is more than an example, which can be had again. */
export function isOwnSheet() {
  const { text, example } = state.sheet;
  const given = ["", example, ...state.examples.map(({ sheet }) => sheet)];
  const isBlank = /^rules: \S+\n$/.test(text);
  return !(isBlank || given.includes(text)) || TYPED_SETTINGS.some((key) => state.settings.has(key));
}

/** Returns as many of the open sheet's latest texts as there is room for. */
function recentPast() {
  const { id, past } = state.sheet;
  const texts = past.filter((step) => step.id === id).map((step) => step.text);
  let room = MOST_PAST;
  return texts.slice(texts.findLastIndex((text) => (room -= text.length) < 0) + 1);
}

/** Gives the open sheet a new id, so that another tab's changes stay under the old one. */
function branchOff() {
  const { sheet } = state;
  const [old, id] = [sheet.id, newID()];
  for (const step of [sheet, ...sheet.past, ...sheet.future]) {
    if (step.id === old) step.id = id;
  }
}

/**
 * Keeps the open sheet as it stands.
 * @param {string} [newName]
 */
export function keepSheet(newName) {
  const { sheet } = state;
  const [stored, last] = [keptSheet(sheet.id), known.get(sheet.id)];
  const name = newName ?? stored?.name ?? "";
  const title = sheet.names?.slice(0, 3).join(", ") ?? stored?.title ?? "";
  const now = { text: sheet.text, settings: sheetSettings(), title };
  const isAsLast = last?.text === now.text && last.title === title &&
    JSON.stringify(last.settings) === JSON.stringify(now.settings);
  state.unkept = false;
  if (stored && isAsLast && newName === undefined) return;
  const changedElsewhere = stored && last && typingOf(stored) !== typingOf(last);
  if (changedElsewhere) branchOff();
  const past = recentPast();
  if (name || isOwnSheet() || (stored && past.length > 0)) {
    state.unkept = !store({ id: sheet.id, name, ...now, past, changed: Date.now() });
    if (!state.unkept) known.set(sheet.id, now);
  } else if (stored && !changedElsewhere) {
    discard(sheet.id); // it is an example again, as all of its edits were undone
  }
}

addEventListener("storage", redraw);
