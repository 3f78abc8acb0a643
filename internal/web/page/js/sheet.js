// The sheet. Its text is the one truth: the form shows what the engine sees in it, and each edit becomes new text.

/** @import { Body } from "./api.js" */
/** @import { Edit, Inspection } from "./types.js" */
/** @import { Keys, Value } from "./values.js" */
import { insist } from "./api.js";
import { problemsOf } from "./failure.js";
import { exampleNamed, forget, redraw, remember, setting, state, systemNamed } from "./state.js";

/**
 * A run is unbroken typing in one field. It is one step to undo, and each key edits the text from before it,
 * so that nothing is lost while the field is empty or half typed.
 * @typedef {{field: string, typed: string, base?: string}} Run
 */
/**
 * @typedef {object} Change
 * @property {() => void} [local] needs no engine
 * @property {() => {edits?: Edit[], add?: string}} [remote] is called once all earlier changes are made
 * @property {Run} [run]
 * @property {(seen: Inspection) => void} [then]
 */
/**
 * @typedef {object} SheetState
 * @property {string} text
 * @property {Inspection} seen what the engine last made of a text
 * @property {string} seenVariant
 * @property {string[]} [names] the fighters' when the sheet last had no mistake
 * @property {Change[]} waiting in order; the first may be under way
 * @property {Run} [run] the one that is open
 * @property {string[]} past
 * @property {string[]} future
 */

const { sheet } = state;
const MOST_UNDOS = 200;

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

/**
 * @param {string} text
 * @param {Run} [run]
 */
function adopt(text, run) {
  if (text === sheet.text) return;
  if (run?.base === undefined) sheet.past = [...sheet.past.slice(-MOST_UNDOS), sheet.text];
  if (run) run.base ??= sheet.text;
  sheet.text = text;
  sheet.future = [];
}

/** @param {Change} change */
function submit(change) {
  state.undoable = "";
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
async function makeRemoteChange({ remote, run, then }) {
  const variant = setting("variant");
  const seen = await inspect(run?.base ?? sheet.text, { variant, ...remote?.() });
  sheet.waiting.shift();
  if (!seen.refused) {
    adopt(seen.sheet, run);
    see(seen, variant);
  } else if (!then) {
    state.notice = `That change was not made: ${seen.problems[0]?.message}`;
  }
  then?.(seen);
}

/**
 * @param {Inspection} seen
 * @param {string} variant
 */
function see(seen, variant) {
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
}

/** Lets the form lay itself out anew, which it never does under the user's hands. */
export function reshapeForm() {
  forget(state.open, "shown.");
  forget(state.drafts, "key.");
  state.imported = { read: [], problems: [] };
}

/**
 * Puts another text in the sheet's place. Undo brings the old one back.
 * @param {string} text
 */
export function replaceSheet(text) {
  submit({
    local() {
      if (sheet.text) adopt(text);
      sheet.text = text;
      sheet.names = undefined;
      reshapeForm();
      forget(state.drafts, "roll");
      state.unread.clear();
    },
  });
}

/** @param {string} name */
export function openExample(name) {
  if (!name) return;
  remember("variant", "");
  // A system with no example of its name starts with two bare fighters.
  replaceSheet(exampleNamed(name) || `rules: ${name}\nfighters:\n  - hp: 10\n  - hp: 10\n`);
}

/**
 * @param {() => Edit[]} edits is called once all earlier changes are made
 * @param {{field?: string, typed?: string, then?: Change["then"]}} [options] what a field shows meanwhile
 */
export function editSheet(edits, { field, typed = "", then } = {}) {
  submit({ remote: () => ({ edits: edits() }), run: field ? { field, typed } : undefined, then });
}

/**
 * @param {string} more a sheet, whose fighters join this one's
 * @param {Change["then"]} then
 */
export const addFighters = (more, then) => submit({ remote: () => ({ add: more }), then });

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
 * @param {Change["then"]} [then]
 */
export const typeInField = (field, typed, edit, then) =>
  submit({ remote: () => ({ edits: [edit] }), run: continueRun(field, typed), then });

/**
 * @param {string} field
 * @param {string} text
 */
export function typeText(field, text) {
  const run = continueRun(field, text);
  submit({ local: () => adopt(text, run), run });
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
      const text = sheet[from].pop();
      if (text === undefined) return;
      sheet[to].push(sheet.text);
      sheet.text = text;
      reshapeForm();
      state.unread.clear();
    },
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** @param {(text: string) => void} use gets the text with all that has been typed so far */
export const withText = (use) => submit({ local: () => use(sheet.text) });
