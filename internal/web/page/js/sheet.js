// The sheet. Its text is the one truth: the form shows what the engine sees in it, and each edit becomes new text.

/** @import { Body } from "./api.js" */
/** @import { KeptSheet } from "./kept.js" */
/** @import { Edit, Inspection } from "./types.js" */
/** @import { Ground, Keys, Value } from "./values.js" */
import { insist } from "./api.js";
import { problemsOf, wordsOf } from "./failure.js";
import {
  belongsToSheet, findKept, isOwnSheet, keepSheet, keptSheet, nameOfKept, newID, noteOpened, sheetSettings,
} from "./kept.js";
import { exampleNamed, forget, redraw, remember, setting, state, systemNamed } from "./state.js";

/**
 * A run is unbroken typing in one field. It is one step to undo, and each key edits the text from before it,
 * so that nothing is lost while the field is empty or half typed.
 * @typedef {{field: string, typed: string, base?: string}} Run
 */
/** @typedef {{side?: string, leads?: boolean, count?: number}} Joining */
/** @typedef {{edits?: Edit[], add?: string, deploy?: boolean, orders?: Record<string, Keys>} & Joining} Request */
/**
 * @typedef {object} Change
 * @property {() => void} [local] needs no engine
 * @property {() => Request} [remote] is called once all earlier changes are made
 * @property {Edit} [otherwise] is made if the engine refuses the edits
 * @property {Run} [run]
 * @property {(seen: Inspection) => void} [then]
 */
/**
 * What Undo or Redo leads to. A step with another id is another sheet, and brings its settings.
 * @typedef {Pick<KeptSheet, "id" | "text" | "settings">} Step
 */
/**
 * @typedef {object} SheetState
 * @property {string} id under which it is kept
 * @property {string} text
 * @property {string} example the last text that the page itself gave, which is not worth keeping
 * @property {Inspection} seen what the engine last made of a text
 * @property {string} seenVariant
 * @property {string[]} [names] the fighters' when the sheet last had no mistake
 * @property {Change[]} waiting in order; the first may be under way
 * @property {Run} [run] the one that is open
 * @property {Step[]} past
 * @property {Step[]} future
 */

const { sheet } = state;
const MOST_UNDOS = 200;

/** The key under which a trait waits in the sheet while its text cannot be read. */
export const UNFINISHED = "unfinished";

/** The id of the field that holds the whole text. */
export const TEXT_FIELD = "sheet-text";

const isSeen = () => sheet.seen.sheet === sheet.text && sheet.seenVariant === setting("variant");

/** Whether the engine has seen all that was typed. */
export const isSettled = () => sheet.waiting.length === 0 && isSeen();

export const sheetSystem = () => systemNamed(sheet.seen.rules);

/**
 * Returns the sheet as a request has it, or false while it has mistakes or is being changed.
 * @returns {Body | false}
 */
export function sheetBody() {
  if (!isSettled() || sheet.seen.problems.length > 0) return false;
  const variant = sheet.seen.variants?.includes(setting("variant")) ? setting("variant") : undefined;
  return { sheet: sheet.text, variant };
}

/** The fighters as they are written, with a count as one. */
export const entries = () => sheet.seen.outline?.fighters ?? [];

/**
 * @param {Keys} entry
 * @param {number} index
 */
export const nameOf = (entry, index) => String(entry.name ?? entry.include ?? `Fighter ${index + 1}`);

/** @param {number} index of an entry. One who has no side is a side alone */
export const sideOf = (index) =>
  state.sheet.seen.given?.[index]?.side ?? String(entries()[index].side ?? nameOf(entries()[index], index));

export const sides = () => [...new Set(entries().map((_, index) => sideOf(index)))];

/**
 * Returns the index of the entry that a fighter comes from: "Bandit 3" may be one of a count.
 * @param {string} name
 */
export function entryOf(name) {
  const names = entries().map(nameOf);
  return names.indexOf(names.includes(name) ? name : name.replace(/ \d+$/, ""));
}

/**
 * @param {string[]} path
 * @returns {Value}
 */
export const valueAt = (path) =>
  path.reduce((value, step) => Object(value)[step], /** @type {Value} */ (sheet.seen.outline));

/** @returns {Step} */
const presentStep = () => ({ id: sheet.id, text: sheet.text, settings: sheetSettings() });

/**
 * @param {string} text
 * @param {Run} [run]
 */
function adopt(text, run) {
  if (text === sheet.text) return;
  if (run?.base === undefined) sheet.past = [...sheet.past.slice(-MOST_UNDOS), presentStep()];
  if (run) run.base ??= sheet.text;
  sheet.text = text;
  sheet.future = [];
}

/** @param {Change} change */
function submit(change) {
  state.done = undefined;
  if (change.run !== sheet.run) sheet.run = undefined;
  if (change.run && sheet.waiting.length > 1 && sheet.waiting.at(-1)?.run === change.run) sheet.waiting.pop();
  sheet.waiting.push(change);
  makeLocalChanges();
  catchUp();
}

function makeLocalChanges() {
  while (sheet.waiting[0]?.local) sheet.waiting.shift()?.local?.();
  redraw();
}

let catchingUp = false;

/** Has the engine look at the text and make the waiting edits, however long it takes to reach it. */
export async function catchUp() {
  if (catchingUp) return;
  catchingUp = true;
  while (!isSettled()) {
    await (isSeen() ? makeRemoteChange(sheet.waiting[0]) : look());
    makeLocalChanges();
  }
  catchingUp = false;
}

/**
 * @param {string} text
 * @param {Body} change
 * @returns {Promise<Inspection>}
 */
async function inspect(text, change) {
  try {
    return await insist("POST sheet", { sheet: text, ...change });
  } catch (error) {
    return { sheet: text, problems: problemsOf(error), refused: true };
  }
}

async function look() {
  const [text, variant] = [sheet.text, setting("variant")];
  const seen = await inspect(text, { variant });
  if (!sheet.names) forget(state.open, "key."); // it is another sheet
  forget(state.open, "shown.");
  see({ ...seen, sheet: text }, variant);
}

/** @param {Change} change */
async function makeRemoteChange({ remote, otherwise, run, then }) {
  const [text, variant] = [sheet.text, setting("variant")];
  const base = run?.base ?? text;
  let seen = await inspect(base, { variant, ...remote?.() });
  if (seen.refused && otherwise) seen = await inspect(base, { variant, edits: [otherwise] });
  if (text !== sheet.text) return; // the text was typed in meanwhile, so the change is made again, on that
  if (sheet.run !== run && sheet.run?.field === TEXT_FIELD) endRun();
  sheet.waiting.shift();
  if (!seen.refused) {
    adopt(seen.sheet, run);
    see(seen, variant);
  } else if (!then) {
    state.notice = `That change was not made: ${wordsOf(seen.problems[0])}`;
  }
  then?.(seen);
}

/**
 * @param {Inspection} seen
 * @param {string} variant
 */
function see(seen, variant) {
  for (const problem of seen.problems) { // to the engine, that key is only an unknown one
    if (problem.message.includes(`"${UNFINISHED}"`)) problem.plain = "its definition is not finished";
  }
  sheet.seen = { rules: sheet.seen.rules, ...seen }; // text that cannot be read names no system
  sheet.seenVariant = variant;
  if (seen.problems.length > 0) return;
  const names = entries().map(nameOf);
  const renamed = names.flatMap((name, i) => (name === sheet.names?.[i] ? [] : [i]));
  if (sheet.names?.length === names.length && renamed.length === 1) {
    followName(sheet.names[renamed[0]], names[renamed[0]]);
  }
  sheet.names = names;
}

/**
 * Lets the settings that name a fighter, such as the attacker or an axis, follow a new name.
 * @param {string} old
 * @param {string} name
 */
function followName(old, name) {
  for (const [key, value] of state.settings) {
    const rest = value.slice(old.length);
    const namesOne = /^(attacker|defender|first|for|vary\d|buy\d|tune\d)$/.test(key) && /^( \d+)?(\.|$)/.test(rest);
    if (namesOne && value.startsWith(old)) state.settings.set(key, name + rest);
  }
  remember(`card.${name}`, setting(`card.${old}`));
  remember(`card.${old}`, "");
}

/** Lets the form lay itself out anew, which it never does under the user's hands. */
export function reshapeForm() {
  forget(state.open, "shown.");
  forget(state.drafts, "key.");
  state.imported = { read: [], problems: [] };
}

/** @param {Step} step */
function goTo({ id, text, settings }) {
  if (id !== sheet.id) {
    for (const key of [...state.settings.keys()].filter(belongsToSheet)) state.settings.delete(key);
    for (const [key, value] of Object.entries(settings)) remember(key, value);
    sheet.names = undefined;
    for (const prefix of ["roll", "keep"]) forget(state.drafts, prefix);
  }
  Object.assign(sheet, { id, text });
  reshapeForm();
}

/**
 * Leaves the open sheet, which stays kept, for another. A kept one brings its own steps to undo.
 * @param {Step | KeptSheet} next
 */
function leaveFor(next) {
  keepSheet();
  if (next.id === sheet.id) return;
  const left = presentStep();
  if (left.id && isOwnSheet()) state.done = wayBack();
  const history = "past" in next && !state.unkept ? next.past.map((text) => ({ ...next, text })) : [];
  sheet.past = history.length === 0 && left.id ? [...sheet.past, left] : history;
  sheet.future = [];
  if ("past" in next) noteOpened(next);
  goTo(next);
}

/** Says where the open sheet is to be found once it has been left. */
function wayBack() {
  const kept = state.unkept ? undefined : keptSheet(sheet.id);
  if (!kept) return { text: "Another sheet has taken the place of yours, which this browser does not keep.", undo };
  return { text: `Your sheet "${nameOfKept(kept)}" is kept under Sheets.`, undo: () => openKept(kept.id) };
}

/**
 * Opens a text as another sheet.
 * @param {string} text
 * @param {{name?: string, settings?: Record<string, string>}} [options] settings take the place of all there are
 */
export function replaceSheet(text, { name, settings } = {}) {
  submit({
    local() {
      const given = { text, settings: settings ?? {} };
      leaveFor(findKept(given) ?? { id: newID(), ...given });
      if (settings) state.settings = new Map(Object.entries(settings));
      if (name && !keptSheet(sheet.id)?.name) keepSheet(name);
    },
  });
}

/** Opens a sheet with nobody on it. @param {string} rules */
export const openEmpty = (rules) => replaceSheet(`rules: ${rules}\n`);

/** @param {string} id */
export function openKept(id) {
  submit({
    local() {
      const kept = keptSheet(id);
      if (kept) leaveFor(kept);
    },
  });
}

/**
 * @param {string} name of an example, or of a system
 * @param {{edits?: Edit[], settings?: Record<string, string>}} [options] the edits count as part of the example
 */
export function openExample(name, { edits, settings } = {}) {
  // A system with no example of its name starts with two bare fighters.
  const text = exampleNamed(name) || `rules: ${name}\nfighters:\n  - hp: 10\n  - hp: 10\n`;
  const local = () => {
    leaveFor({ id: newID(), text, settings: {} });
    if (settings) state.settings = new Map(Object.entries(settings));
  };
  submit({ local });
  if (edits) sheet.waiting.push({ remote: () => ({ edits }), then: (seen) => (sheet.example = seen.sheet) });
  catchUp();
}

/**
 * @param {() => Edit[]} edits is called once all earlier changes are made
 * @param {{field?: string, typed?: string, then?: Change["then"]}} [options] what a field shows meanwhile
 */
export function editSheet(edits, { field, typed = "", then } = {}) {
  submit({ remote: () => ({ edits: edits() }), run: field ? { field, typed } : undefined, then });
}

/**
 * @param {string} more a sheet, whose fighters join this one's. If it has none, its house rules do
 * @param {Change["then"]} then
 * @param {Joining} [joining]
 */
export const addFighters = (more, then, joining) => submit({ remote: () => ({ add: more, ...joining }), then });

/**
 * @param {Record<string, Keys>} orders tactics, by the name of a fighter or a group
 * @param {Change["then"]} then
 */
export const giveOrders = (orders, then) => submit({ remote: () => ({ orders }), then });

/**
 * Puts another map in the sheet, or none, and gives everybody a new cell.
 * @param {Ground} [map]
 */
export const changeGround = (map) =>
  submit({ remote: () => ({ edits: [{ path: ["map"], value: map }], deploy: true }) });

/**
 * @param {string} field
 * @param {string} typed
 */
function continueRun(field, typed) {
  if (sheet.run?.field !== field) sheet.run = { field, typed };
  sheet.run.typed = typed;
  return sheet.run;
}

export function endRun() {
  sheet.run = undefined;
}

/**
 * @param {string} field
 * @param {string} typed
 * @param {Edit} edit
 * @param {Edit} [otherwise]
 */
export const typeInField = (field, typed, edit, otherwise) =>
  submit({ remote: () => ({ edits: [edit] }), run: continueRun(field, typed), otherwise });

/**
 * Takes what was typed as the whole text. It lacks the edits that still wait, so those are made on top of it.
 * @param {string} text
 */
export function typeText(text) {
  for (const { run } of sheet.waiting) delete run?.base;
  state.done = undefined;
  adopt(text, continueRun(TEXT_FIELD, text));
  catchUp();
}

/**
 * Returns what was put in a field and may not be in the outline yet.
 * @param {string} field
 */
export function typedIn(field) {
  const runs = [...sheet.waiting.map((change) => change.run), sheet.run];
  return runs.findLast((run) => run?.field === field)?.typed;
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function travel(from, to) {
  submit({
    local() {
      keepSheet();
      const step = sheet[from].pop();
      if (!step) return;
      sheet[to].push(presentStep());
      goTo(step);
    },
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** @param {(text: string) => void} use gets the text with all that has been typed so far */
export const withText = (use) => submit({ local: () => use(sheet.text) });
