// The sheet. Its text is the one truth: the form shows what the engine sees in it, and each edit becomes new text.

/** @import { Body } from "./api.js" */
/** @import { KeptSheet } from "./kept.js" */
/** @import { Edit, Inspection, Problem } from "./types.js" */
/** @import { Ground, Keys, Value } from "./values.js" */
import { askUntilAnswered } from "./api.js";
import { problemsOf, wordsOf } from "./failure.js";
import {
  belongsToSheet, findKept, isOwnSheet, keepSheet, keptSheet, nameOfKept, newID, noteOpened, sheetSettings,
} from "./kept.js";
import { exampleNamed, forget, redraw, remember, setting, state, systemNamed } from "./state.js";

/**
 * Unbroken typing in one field. It is one step to undo, and each key edits the text from before it,
 * so that nothing is lost while the field is empty or half typed.
 * @typedef {{field: string, typed: string, base?: string}} Typing
 */
/** @typedef {{side?: string, leads?: boolean, count?: number}} Joining */
/** @typedef {{edits?: Edit[], add?: string, deploy?: boolean, orders?: Record<string, Keys>} & Joining} Request */
/**
 * @typedef {object} Change
 * @property {() => void} [local] needs no engine
 * @property {() => Request} [remote] is called once all earlier changes are made
 * @property {Edit} [otherwise] is made if the engine refuses the edits
 * @property {Typing} [typing]
 * @property {(seen: Inspection) => void} [made] is called once the change is in the text
 * @property {(problems: Problem[]) => void} [refused] tells the user, in place of the usual notice
 */
/** @typedef {Pick<Change, "made" | "refused">} Afterwards */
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
 * @property {Typing} [typing] that which is still going on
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

/** Returns the variant that is chosen, if the sheet has it. */
export const chosenVariant = () => sheet.seen.variants?.find((name) => name === setting("variant"));

/** A duel is solved, where a fight of groups is simulated. */
export const isDuel = () => sheet.seen.fighters?.length === 2 && !sheet.seen.map;

export const sheetSystem = () => systemNamed(sheet.seen.rules);

/**
 * Returns the sheet as a request has it, or false while it has mistakes or is being changed.
 * @returns {Body | false}
 */
export function sheetBody() {
  if (!isSettled() || sheet.seen.problems.length > 0) return false;
  return { sheet: sheet.text, variant: chosenVariant() };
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
  sheet.seen.given?.[index]?.side ?? String(entries()[index].side ?? nameOf(entries()[index], index));

export const sides = () => [...new Set(entries().map((_, index) => sideOf(index)))];

/** Returns "Bandit" for "Bandit 3", which may be one of a count. @param {string} name */
export const groupOf = (name) => name.replace(/ \d+$/, "");

/** Returns the index of the entry that a fighter comes from. @param {string} name */
export function entryOf(name) {
  const names = entries().map(nameOf);
  return names.indexOf(names.includes(name) ? name : groupOf(name));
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
 * @param {Typing} [typing]
 */
function setText(text, typing) {
  if (text === sheet.text) return;
  if (typing?.base === undefined) sheet.past = [...sheet.past.slice(-MOST_UNDOS), presentStep()];
  if (typing) typing.base ??= sheet.text;
  sheet.text = text;
  sheet.future = [];
}

/** @param {Change} change */
function submit(change) {
  state.done = undefined;
  if (change.typing !== sheet.typing) sheet.typing = undefined;
  if (change.typing && sheet.waiting.length > 1 && sheet.waiting.at(-1)?.typing === change.typing) sheet.waiting.pop();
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
    await (isSeen() ? makeRemoteChange(sheet.waiting[0]) : inspectText());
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
    return await askUntilAnswered("POST sheet", { sheet: text, ...change });
  } catch (error) {
    return { sheet: text, problems: problemsOf(error), refused: true };
  }
}

async function inspectText() {
  const [text, variant] = [sheet.text, setting("variant")];
  const seen = await inspect(text, { variant });
  if (!sheet.names) forget(state.open, "key."); // it is another sheet
  forget(state.open, "shown.");
  takeInspection({ ...seen, sheet: text }, variant);
}

/**
 * Returns what tells the user that the engine refused a change.
 * @param {string} opening such as "Orc was not added"
 */
export const refusalNotice = (opening) => (/** @type {Problem[]} */ problems) => {
  state.notice = `${opening}: ${wordsOf(problems[0])}`;
};

/** @param {Change} change */
async function makeRemoteChange(change) {
  const { remote, otherwise, typing, made, refused = refusalNotice("That change was not made") } = change;
  const [text, variant] = [sheet.text, setting("variant")];
  const base = typing?.base ?? text;
  let seen = await inspect(base, { variant, ...remote?.() });
  if (seen.refused && otherwise) seen = await inspect(base, { variant, edits: [otherwise] });
  if (text !== sheet.text) return; // the text was typed in meanwhile, so the change is made again, on that
  if (sheet.typing !== typing && sheet.typing?.field === TEXT_FIELD) endTyping();
  sheet.waiting.shift();
  if (seen.refused) return refused(seen.problems);
  setText(seen.sheet, typing);
  takeInspection(seen, variant);
  made?.(seen);
}

/**
 * @param {Inspection} seen
 * @param {string} variant
 */
function takeInspection(seen, variant) {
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
  const renamed = (/** @type {string} */ path) => {
    const rest = path.slice(old.length);
    return path.startsWith(old) && /^( \d+)?(\.|$)/.test(rest) ? name + rest : path;
  };
  for (const [key, value] of state.settings) {
    if (/^(attacker|defender|first|for|vary\d|buy\d|tune\d)$/.test(key)) remember(key, renamed(value));
    if (/^with\d$/.test(key)) remember(key, value.split("&").map(renamed).join("&"));
  }
  remember(`card.${name}`, setting(`card.${old}`));
  remember(`card.${old}`, "");
}

/** Lets the form choose anew which fields it shows. It never does that while the user is typing. */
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
  if (left.id && isOwnSheet()) state.done = leavingNote();
  const history = "past" in next && !state.unkept ? next.past.map((text) => ({ ...next, text })) : [];
  sheet.past = history.length === 0 && left.id ? [...sheet.past, left] : history;
  sheet.future = [];
  if ("past" in next) noteOpened(next);
  goTo(next);
}

/** Says where the open sheet is to be found once it has been left. */
function leavingNote() {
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
  if (edits) sheet.waiting.push({ remote: () => ({ edits }), made: (seen) => (sheet.example = seen.sheet) });
  catchUp();
}

/**
 * @param {() => Edit[]} edits is called once all earlier changes are made
 * @param {{field?: string, typed?: string} & Afterwards} [options] typed is what that field shows meanwhile
 */
export function editSheet(edits, { field, typed = "", made, refused } = {}) {
  submit({ remote: () => ({ edits: edits() }), typing: field ? { field, typed } : undefined, made, refused });
}

/**
 * Adds another sheet's fighters to this one, or its house rules if it has no fighters.
 * @param {string} other
 * @param {Joining & Afterwards} [options]
 */
export const addToSheet = (other, { made, refused, ...joining } = {}) =>
  submit({ remote: () => ({ add: other, ...joining }), made, refused });

/**
 * @param {Record<string, Keys>} orders tactics, by the name of a fighter or a group
 * @param {Afterwards} afterwards
 */
export const giveOrders = (orders, afterwards) => submit({ remote: () => ({ orders }), ...afterwards });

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
function continueTyping(field, typed) {
  if (sheet.typing?.field !== field) sheet.typing = { field, typed };
  sheet.typing.typed = typed;
  return sheet.typing;
}

export function endTyping() {
  sheet.typing = undefined;
}

/**
 * @param {string} field
 * @param {string} typed
 * @param {Edit} edit
 * @param {Edit} [otherwise]
 */
export const typeInField = (field, typed, edit, otherwise) =>
  submit({ remote: () => ({ edits: [edit] }), typing: continueTyping(field, typed), otherwise });

/**
 * Takes what was typed as the whole text. It lacks the edits that still wait, so those are made on top of it.
 * @param {string} text
 */
export function typeText(text) {
  for (const { typing } of sheet.waiting) delete typing?.base;
  state.done = undefined;
  setText(text, continueTyping(TEXT_FIELD, text));
  catchUp();
}

/**
 * Returns what was put in a field and may not be in the outline yet.
 * @param {string} field
 */
export function typedIn(field) {
  const runs = [...sheet.waiting.map((change) => change.typing), sheet.typing];
  return runs.findLast((typing) => typing?.field === field)?.typed;
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function stepThrough(from, to) {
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

export const undo = () => stepThrough("past", "future");
export const redo = () => stepThrough("future", "past");

/** @param {(text: string) => void} use gets the text with all that has been typed so far */
export const withText = (use) => submit({ local: () => use(sheet.text) });
