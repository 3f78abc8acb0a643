// The page's one state. Every view is a function of it, and nothing is read back from the elements.

/** @import { Slot } from "./answers.js" */
/** @import { SheetState } from "./sheet.js" */
/** @import { ImportReport } from "./editor/import.js" */
/** @import { Tried } from "./parts/plans.js" */
/** @import { BestiaryReport } from "./views/things.js" */
/** @import { Lobby } from "./table/lobby.js" */
/** @import { Session } from "./table/session.js" */
/** @import { Thing } from "./things.js" */
/** @import { Example, LibraryShelves, System } from "./types.js" */

export const state = {
  /** With what a campaign file adds. @type {(System & Partial<LibraryShelves>)[]} */
  systems: [],
  /** @type {Example[]} */
  examples: [],
  /** Why the engine does not answer, or "". */
  unreachable: "",
  /** Why the page cannot start at all, or "". */
  broken: "",
  /** What the user must be told until they dismiss it, or "". */
  notice: "",
  /**
   * What a button has just done, until the next edit or view, and what takes it back.
   * @type {{text: string, undo?: () => unknown} | undefined}
   */
  done: undefined,
  /** Whether the browser refused to keep the open sheet. */
  unkept: false,
  /** The parties, foes, rosters and house rules that the browser keeps. @type {Map<string, Thing>} */
  things: new Map(),
  /** Whether the browser refused to give them. */
  thingsUnread: false,
  /** Whether there is room for only one column. */
  narrow: false,

  view: "start",
  /** The choices that a link carries. @type {Map<string, string>} */
  settings: new Map(),
  /** What is being typed or chosen outside the sheet, by its field's id. @type {Map<string, string>} */
  drafts: new Map(),
  /** Which sections are open, by id. @type {Map<string, boolean>} */
  open: new Map(),

  /** @type {SheetState} */
  sheet: {
    id: "", text: "", example: "", seen: { sheet: "", problems: [] }, seenVariant: "",
    waiting: [], past: [], future: [],
  },
  /** Each answer, with the question that it answers. @type {Map<string, Slot>} */
  answers: new Map(),
  /** What the last import read, or why it could not. @type {ImportReport} */
  imported: { read: [], problems: [] },
  /** What became of the last bestiary that was pasted. @type {BestiaryReport} */
  bestiary: {},
  /** @type {Tried | undefined} */
  tried: undefined,
  /** @type {Lobby} */
  lobby: { busy: false, refreshes: 0, problems: [] },
  /** The fight that is open at the table. @type {Session | undefined} */
  session: undefined,
};

let draw = () => {};
let due = false;
/** @type {(() => void)[]} */
const afterwards = [];

/** @param {() => void} drawing */
export function drawWith(drawing) {
  draw = drawing;
}

/** Draws the page again, before the next event can meet it as it was. Each handler does this by itself. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
    for (const action of afterwards.splice(0)) action();
  });
}

/** @param {() => void} action needs the elements as the present state has them */
export function afterDraw(action) {
  afterwards.push(action);
  redraw();
}

/** @param {string} key */
export const setting = (key) => state.settings.get(key) ?? "";

/**
 * @param {string} key
 * @param {string} value "" removes it
 */
export function remember(key, value) {
  if (value) state.settings.set(key, value);
  else state.settings.delete(key);
}

/** @param {string} id */
export const draft = (id) => state.drafts.get(id) ?? "";

/**
 * Drops the entries whose ids begin alike.
 * @param {Map<string, unknown>} entries
 * @param {string} prefix
 */
export function forget(entries, prefix) {
  for (const id of entries.keys()) {
    if (id.startsWith(prefix)) entries.delete(id);
  }
}

/** @param {string | undefined} name */
export const systemNamed = (name) => state.systems.find((system) => system.name === name) ?? state.systems[0];

/** Returns the systems as the entries of a menu. @returns {[name: string, title: string][]} */
export const systemOptions = () => state.systems.map(({ name, title }) => [name, title]);

/** @param {string} name */
export const exampleNamed = (name) => state.examples.find((example) => example.name === name)?.sheet ?? "";
