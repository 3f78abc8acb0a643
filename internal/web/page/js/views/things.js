// All that this browser keeps, and a box to paste a bestiary into.

/** @import { Kind, Thing } from "../things.js" */
/** @import { Bestiary, Problem, Unreadable } from "../types.js" */
import { askUntilAnswered } from "../api.js";
import { button, card, draftInput, fold, form, h, labelled, onceButton, reveal } from "../dom.js";
import { gameMenu, readAsChosenGame } from "../editor/import.js";
import { problemsOf } from "../failure.js";
import { fileButton, showFailure } from "../files.js";
import { keptSheets } from "../kept.js";
import { go } from "../link.js";
import { alertOf, notesOf } from "../parts/answer.js";
import { grouped } from "../parts/figures.js";
import { backupButtons, keptList, storageWarning } from "../parts/stored.js";
import { addToSheet, entries, openEmpty, openExample, refusalNotice, sheetSystem, sides, undo } from "../sheet.js";
import { draft, redraw, state } from "../state.js";
import { addThing, discardThing, keyOf, renameThing, thingsOf } from "../things.js";

/**
 * @typedef {{busy?: boolean, progress?: number, kept?: Thing, passedOver?: Unreadable[],
 *   problems?: Problem[]}} BestiaryReport
 */

/** @type {[Kind, string, string][]} */
const SHELVES = [
  ["party", "Parties", "Fight with it"],
  ["foes", "Foes", "Fight them"],
  ["roster", "Rosters", "Search it"],
  ["rule", "House rules", "Use it"],
];

/**
 * A party starts a new fight. All else joins the open sheet, if that is of its game.
 * @param {Thing} thing
 */
function use({ kind, rules, name, text }) {
  const fits = rules === sheetSystem().name && state.sheet.seen.outline && entries().length > 0;
  const side = (fits && sides().length > 1 ? sides()[1] : undefined) ?? "Foes";
  if (kind === "rule" && !fits) openExample(rules);
  else if (kind === "party" || !fits) openEmpty(rules);
  go(kind === "rule" ? "matchup" : "encounter");
  if (kind === "roster") {
    state.drafts.set("finder", "find-1").set("find-1", name);
    return;
  }
  addToSheet(text, {
    ...(kind === "foes" ? { side } : { side: "Party", leads: true }),
    made() {
      if (kind === "party") state.drafts.set("keep-side-0-name", name);
      else state.done = { text: `${name} is in the sheet.`, undo };
    },
    refused: refusalNotice(`${name} was not added`),
  });
}

/** @param {Thing} thing */
function renaming(thing) {
  const rename = async () => {
    await renameThing(thing, draft("new-name").trim() || thing.name);
    state.drafts.delete("renaming");
  };
  return form(() => showFailure(rename()),
    labelled(`A new name for ${thing.name}`, draftInput("new-name"), "grow"),
    h("button", { class: "primary" }, "Rename"),
    button("Cancel", () => state.drafts.delete("renaming"), { class: "quiet" }));
}

/**
 * @param {Thing} thing
 * @param {string} verb
 */
function thingRow(thing, verb) {
  const { name, rules, summary } = thing;
  const rename = () => {
    state.drafts.set("renaming", keyOf(thing)).set("new-name", name);
    reveal("new-name");
  };
  if (draft("renaming") === keyOf(thing)) return h("li", { key: keyOf(thing) }, renaming(thing));
  return h("li", { key: keyOf(thing), class: "row", "data-thing": name },
    h("span", { class: "grow" },
      h("b", {}, name), " ", h("span", { class: "chip" }, rules), h("small", { class: "faint" }, summary)),
    h("span", { class: "row actions" },
      button(verb, () => use(thing), { class: "use", "aria-label": `${verb}: ${name}` }),
      button("Rename", rename, { class: "quiet", "aria-label": `Rename ${name}` }),
      onceButton("Delete", () => showFailure(discardThing(thing)),
        { class: "quiet", "aria-label": `Delete ${name}` })));
}

/**
 * @param {Blob} content
 * @returns {Promise<Bestiary>}
 */
function readBestiary(content) {
  const progress = (/** @type {number} */ done) => {
    state.bestiary.progress = done;
    redraw();
  };
  return readAsChosenGame("bestiary-rules", (rules) =>
    askUntilAnswered(`POST bestiary?${new URLSearchParams({ rules })}`, content, { progress }));
}

/**
 * @param {Blob} content
 * @param {string} fallback the roster's name, if none was typed
 */
async function keepBestiary(content, fallback) {
  state.bestiary = { busy: true };
  redraw();
  try {
    const { rules, fighters, passed_over: passedOver } = await readBestiary(content);
    const some = fighters.slice(0, 4).map(({ name }) => name).join("; ");
    const summary = fighters.length > 4 ? `${some}; and ${grouped(fighters.length - 4)} more` : some;
    const name = draft("bestiary-name").trim() || fallback;
    state.bestiary = { kept: await addThing({ kind: "roster", rules, name, fighters, summary }), passedOver };
    state.drafts.delete("bestiary-name");
    if (!passedOver) state.drafts.delete("bestiary-text"); // otherwise the report's lines point into it
  } catch (error) {
    state.bestiary = { problems: problemsOf(error) };
  }
  reveal("bestiary-report");
}

function bestiaryReport() {
  const { busy, progress = 0, kept, passedOver = [], problems = [] } = state.bestiary;
  const cause = (/** @type {Unreadable} */ { line, name, cause }) => `Line ${line}${name ? `, ${name}` : ""}: ${cause}`;
  return h("div", { id: "bestiary-report", class: "stack tight", role: "status", tabindex: -1 },
    busy && h("p", { class: "prompt" }, "Reading… ", h("progress", { value: progress, "aria-label": "Progress" })),
    kept && h("p", { class: "prompt" }, `${kept.name} is kept, and the search for fighters looks through it.`),
    passedOver.length > 0 && fold("passed-over", `${passedOver.length} could not be read`,
      () => notesOf(passedOver.map(cause)), { open: passedOver.length < 10 }),
    alertOf(problems));
}

function bestiaryCard() {
  const paste = () => keepBestiary(new Blob([draft("bestiary-text")]), "My bestiary");
  const open = (/** @type {File} */ file) => keepBestiary(file, file.name.replace(/(?<=.)\.\w+$/, ""));
  const { busy } = state.bestiary;
  return card("bestiary", "Paste a bestiary",
    labelled("Stat blocks, rows of a spreadsheet, or the fighters of a campaign file",
      draftInput("bestiary-text", { rows: 6 })),
    h("div", { class: "halves" },
      labelled("Its name", draftInput("bestiary-name", { placeholder: "My bestiary" })),
      labelled("Its game", gameMenu("bestiary-rules"))),
    h("div", { class: "row actions" },
      onceButton("Keep as a roster", paste,
        { id: "bestiary-keep", class: "primary", disabled: busy || !draft("bestiary-text").trim() }),
      fileButton("Open a file", "bestiary-file", open, { disabled: busy })),
    bestiaryReport());
}

export function thingsView() {
  const sheets = keptSheets();
  const shelves = SHELVES.map(([kind, title, verb]) => thingsOf(kind).length > 0 && h("div", { id: `things-${kind}` },
    h("h3", {}, title), h("ul", { class: "kept things" }, thingsOf(kind).map((thing) => thingRow(thing, verb)))));
  return h("div", { class: "stack narrow" },
    card("things", "My things",
      state.thingsUnread && h("p", { class: "alert" }, "The browser refuses to give the things that it has stored."),
      state.things.size === 0 && h("p", {}, "No party, foes or house rule is kept yet. Build a fight under ",
        h("a", { href: "#encounter?" }, "Encounter"), ", and press Keep beside a side."),
      shelves,
      sheets.length > 0 && h("div", {}, h("h3", {}, "Sheets"), keptList(sheets, () => go("matchup"))),
      backupButtons(),
      (state.things.size > 0 || sheets.length > 0) && storageWarning()),
    bestiaryCard());
}
