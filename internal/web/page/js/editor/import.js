// Pasted stat blocks become fighters.

/** @import { Fighter as Imported, Import, Problem } from "../types.js" */
import { askUntilAnswered } from "../api.js";
import { button, draftInput, draftSelect, h, labelled, onceButton, reveal } from "../dom.js";
import { problemsOf } from "../failure.js";
import { fileButton, textOf } from "../files.js";
import { alertOf, notesOf } from "../parts/answer.js";
import { addToSheet, entries, entryOf, nameOf, replaceSheet, sheetSystem, withText } from "../sheet.js";
import { draft, remember, state, systemOptions } from "../state.js";
import { idOf } from "./places.js";

/** @typedef {{read: Imported[], problems: Problem[]}} ImportReport */

/** The menu that says which game some pasted text is of. @param {string} id */
export const gameMenu = (id) => draftSelect(id, [["", "tell it from the text"], ...systemOptions()]);

/**
 * Has text read as the game that is chosen. If none is, and the text tells none, it is tried as the open sheet's.
 * @template T
 * @param {string} id of the game's menu
 * @param {(rules: string) => Promise<T>} readAs
 */
export async function readAsChosenGame(id, readAs) {
  const rules = draft(id);
  try {
    return await readAs(rules);
  } catch (error) {
    if (rules) throw error;
    return readAs(sheetSystem().name).catch(() => Promise.reject(error));
  }
}

/** @param {Imported[]} read */
function showNewcomers(read) {
  state.imported = { read, problems: [] };
  state.drafts.set("pane", "Form");
  reveal("imported", "center");
}

/**
 * Makes the matchup one of the newcomers: the first two against each other, or a lone one as the defender.
 * @param {number} first the index of the first one's entry
 */
function matchUp(first) {
  const nameAt = (/** @type {number} */ i) =>
    state.sheet.seen.fighters?.find(({ name }) => entryOf(name) === i)?.name ?? nameOf(entries()[i], i);
  const isPair = entries().length > first + 1;
  if (isPair) remember("attacker", nameAt(first));
  remember("defender", nameAt(isPair ? first + 1 : first));
}

/** @param {Import} result */
function join({ sheet, fighters }) {
  addToSheet(sheet, {
    made({ joined = 0 }) {
      state.open.set(`${idOf(["fighters", String(joined)])}.card`, true);
      matchUp(joined);
      showNewcomers(fighters);
    },
    refused: (problems) => (state.imported = { read: [], problems }),
  });
}

/** @param {Import} result */
function replace({ sheet, fighters }) {
  replaceSheet(sheet);
  withText(() => showNewcomers(fighters));
}

/** @param {(result: Import) => void} use */
async function read(use) {
  state.imported = { read: [], problems: [] };
  const text = draft("import-text");
  try {
    use(await readAsChosenGame("import-rules", (rules) => askUntilAnswered("POST import", { text, rules })));
  } catch (error) {
    state.imported.problems = problemsOf(error);
  }
}

/** What the last import read. The form shows it above the newcomers. */
export function importReport() {
  const notes = (/** @type {Imported} */ { notes, left_out: leftOut }) =>
    notesOf([leftOut?.length ? `Left out: ${leftOut.join(", ")}.` : "", ...(notes ?? [])]);
  return h("div", { class: "prompt stack tight", id: "imported", tabindex: -1 },
    state.imported.read.map((fighter) => h("div", {}, h("h3", {}, `Read: ${fighter.name}`), notes(fighter))),
    h("div", {}, button("OK", () => (state.imported.read = []))));
}

export function importPane() {
  const open = async (/** @type {File} */ file) => state.drafts.set("import-text", await textOf(file));
  return h("div", { class: "card", key: "import" },
    labelled("Paste stat blocks, or rows of a spreadsheet", draftInput("import-text", { rows: 12 })),
    labelled("Their game", gameMenu("import-rules")),
    h("div", { class: "row actions" },
      onceButton("Add to the sheet", () => read(join), { id: "import-add", class: "primary" }),
      onceButton("Replace the sheet", () => read(replace), { id: "import-replace" }),
      fileButton("Open a file", "import-file", open)),
    alertOf(state.imported.problems),
    h("a", { class: "faint", href: "#things?" }, "Keep a whole bestiary, to search it"));
}
