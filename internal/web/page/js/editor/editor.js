// The sheet beside each view: as a form, as text, and a box to paste stat blocks into.

/** @import { Option } from "../dom.js" */
/** @import { Problem } from "../types.js" */
import { button, h, input, labelled, reveal, select } from "../dom.js";
import { wordsOf } from "../failure.js";
import { fileButton } from "../files.js";
import { keepSheet, keptSheet, keptSheets } from "../kept.js";
import { takeLead } from "../parts/answer.js";
import { codeBox, goToLine } from "../parts/code.js";
import { backupButtons, keptList, storageWarning } from "../parts/stored.js";
import { catchUp, chosenVariant, endTyping, openExample, redo, TEXT_FIELD, typeText, undo } from "../sheet.js";
import { draft, remember, state, systemOptions } from "../state.js";
import { openFile, save } from "./file.js";
import { sheetForm } from "./form.js";
import { importPane } from "./import.js";
import { showPane } from "./pane.js";

const { sheet } = state;

function textPane() {
  const lines = sheet.seen.problems.map((problem) => problem.line ?? 0);
  const lacking = state.unreachable && sheet.waiting.length > 0;
  return h("div", { class: "card", key: "text" },
    codeBox(TEXT_FIELD, "The sheet, as YAML or JSON", sheet.text, typeText, lines),
    lacking && h("p", { class: "prompt" }, "Your changes in the form will join this text when the server is back."));
}

function sheetsPane() {
  const kept = keptSheet(sheet.id);
  return h("div", { class: "card", key: "sheets" },
    labelled("This sheet's name", input(kept?.name ?? "", keepSheet, { id: "sheet-name", placeholder: kept?.title })),
    h("p", { class: "faint" }, "Each sheet that you change or name is kept in this browser, with its steps to undo."),
    keptList(keptSheets(), () => showPane("Form")),
    backupButtons());
}

const PANES = { Form: sheetForm, Text: textPane, Import: importPane, Sheets: sheetsPane };

const shownPane = () => /** @type {keyof PANES} */ (draft("pane") || "Form");

/** @param {string} name */
function chooseVariant(name) {
  endTyping();
  remember("variant", name);
  catchUp();
}

function menus() {
  const open = (/** @type {string} */ name) => name && openExample(name);
  const examples = state.examples.map(({ name, summary }) => /** @type {Option} */ ([name, `${name}: ${summary}`]));
  const { variants, rules = "" } = sheet.seen;
  const variant = chosenVariant() ?? "";
  return h("div", { class: "halves" },
    labelled("Start a game", select(systemOptions(), rules, open, { id: "system" })),
    labelled("Examples", select([["", "Open one…"], ...examples], "", open, { id: "example" })),
    variants && labelled("Variant", select([["", "none"], ...variants], variant, chooseVariant, { id: "variant" })),
    variant && h("p", { class: "faint" }, "An edit of a figure that the variant sets goes to the variant."));
}

function heading() {
  const kept = keptSheet(sheet.id);
  const paneButton = (/** @type {string} */ name) =>
    button(name, () => showPane(name), { id: `pane-${name}`, "aria-pressed": name === shownPane() });
  const unchanged = sheet.past.length === 0 && sheet.waiting.length === 0;
  return h("section", { class: "card" },
    h("div", { class: "row actions" },
      h("h2", {}, kept?.name.trim() || "The sheet"),
      button("Undo", undo, { id: "undo-sheet", class: "quiet", disabled: unchanged }),
      button("Redo", redo, { id: "redo-sheet", class: "quiet", disabled: sheet.future.length === 0 }),
      fileButton("Open", "open-sheet", openFile, { class: "quiet" }),
      button("Save", save, { id: "save-sheet", class: "quiet" })),
    menus(),
    h("div", { class: "row panes" }, Object.keys(PANES).map(paneButton)),
    state.unkept && h("p", { class: "alert", id: "unkept" },
      "This browser does not keep the sheet: its storage is full or turned off. Save it as a file."),
    kept && storageWarning());
}

/** @param {Problem} problem */
function problemLine(problem) {
  const { line, column } = problem;
  if (!line) return h("li", {}, wordsOf(problem));
  const show = () => {
    showPane("Text");
    goToLine(TEXT_FIELD, line, column);
  };
  return h("li", {}, button(wordsOf(problem), show, { class: "plain" }));
}

/** The foot stays in view. On a narrow screen the answer is far above, so the foot repeats its first sentence. */
function foot() {
  const { problems } = sheet.seen;
  const answer = takeLead();
  const list = { id: "problems", class: "alert", tabindex: 0, "aria-label": "Mistakes" };
  return h("div", { class: "foot pinned" },
    draft("help") && h("p", { id: "help", class: "help" }, draft("help")),
    problems.length > 0 && h("ul", list, problems.map(problemLine)),
    problems.length === 0 && h("div", { class: "glance one-column-only" },
      h("span", { id: "glance" }, answer),
      button("To the answer ↑", () => reveal("view", "start"), { class: "quiet" })));
}

export const editor = () =>
  h("aside", { id: "editor", tabindex: -1, "aria-label": "The sheet" }, heading(), PANES[shownPane()](), foot());
