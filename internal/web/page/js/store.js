// What all views share: the systems, the sheet, and the settings that live in the URL.

/** @import { Edit, Example, Inspection, Shelf, System } from "./types.js" */
import { ask, messageOf } from "./api.js";

export const store = {
  /** @type {System[]} */
  systems: [],
  /** @type {Example[]} */
  examples: [],
  /** @type {Inspection} */
  sheet: { sheet: "", problems: [] },
  view: "matchup",
  settings: new URLSearchParams(),
  /** @type {((reshaped: boolean) => void)[]} */
  listeners: [],
};

export async function loadReference() {
  /** @type {[{systems: System[]}, {examples: Example[]}, {systems: Record<string, {catalog: Shelf[], roster: string[]}>}]} */
  const [rules, examples, library] = await Promise.all([ask("GET rules"), ask("GET examples"), ask("GET library")]);
  store.systems = rules.systems.map((system) => ({ ...system, ...library.systems[system.name] }));
  store.examples = examples.examples;
}

/** @param {string | undefined} name */
export const systemNamed = (name) => store.systems.find((system) => system.name === name) ?? store.systems[0];

/** @param {string} name */
export const exampleNamed = (name) => store.examples.find((example) => example.name === name)?.sheet ?? "";

/** @param {string} key */
export const setting = (key) => store.settings.get(key) ?? "";

/**
 * @param {string} key
 * @param {string} value "" removes it
 */
export function remember(key, value) {
  if (value) store.settings.set(key, value);
  else store.settings.delete(key);
  writeLink();
}

let retry = 0;

/** Some browsers refuse to change the URL as often as fast typing asks. */
function writeLink() {
  clearTimeout(retry);
  try {
    history.replaceState(null, "", `${location.pathname}#${store.view}?${store.settings}`);
  } catch {
    retry = setTimeout(writeLink, 1000);
  }
}

/** @param {string} text */
function pack(text) {
  const binary = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Returns the sheet that the URL holds, or "". */
export function linkedSheet() {
  try {
    const binary = atob(setting("sheet").replaceAll("-", "+").replaceAll("_", "/"));
    return new TextDecoder().decode(Uint8Array.from(binary, (c) => c.charCodeAt(0)));
  } catch {
    return "# The link is damaged, or was cut short.\n";
  }
}

/** Changes go to the server one at a time, as each builds on the text that the last one gave. */
let queue = Promise.resolve();
let waiting = 0;
let reshaped = false;

/** The sheet's earlier texts. A run of typing in one field is one step. @type {string[]} */
const earlier = [];
/** @type {Element | null} */
let typedIn = null;

/** @typedef {{sheet?: string, edits?: Edit[], add?: string}} Change */

/**
 * @param {Change | (() => Change)} change a function, if it depends on the sheet as the changes before it leave it
 * @param {boolean} reshapes whether the form must be built again
 * @param {boolean} [undoable]
 */
export function changeSheet(change, reshapes, undoable = true) {
  const field = document.activeElement?.matches("input:not([type]), textarea") ? document.activeElement : null;
  waiting++;
  queue = queue.then(async () => {
    const { sheet, rules } = store.sheet;
    /** @type {Change} */
    let body = { sheet };
    try {
      body = { sheet, ...(typeof change === "function" ? change() : change) };
      store.sheet = { rules, ...(await ask("POST sheet", body)) }; // text that cannot be read names no system
    } catch (error) {
      store.sheet = { ...store.sheet, sheet: body.sheet ?? sheet, problems: [{ message: messageOf(error) }] };
    }
    if (sheet !== store.sheet.sheet) {
      if (undoable && sheet && (!field || field !== typedIn) && earlier.push(sheet) > 100) earlier.shift();
      typedIn = field;
    }
    reshaped ||= reshapes;
    if (--waiting > 0) return;
    remember("sheet", pack(store.sheet.sheet));
    for (const listener of store.listeners) listener(reshaped);
    reshaped = false;
  }).catch(reportError);
  return queue;
}

export const canUndo = () => earlier.length > 0;

export const undo = () => changeSheet(() => ({ sheet: earlier.pop() ?? store.sheet.sheet }), true, false);

/** Returns the sheet and its chosen variant, as a request has them. */
export function sheetBody() {
  const variant = store.sheet.variants?.includes(setting("variant")) ? setting("variant") : undefined;
  return { sheet: store.sheet.sheet, variant };
}

/** Returns the sheet's mistakes in a line each, or "". */
export const mistakes = () =>
  store.sheet.problems.slice(0, 4).map((p) => [p.line && `Line ${p.line}`, p.path, p.message].filter(Boolean).join(": ")).join("\n");
