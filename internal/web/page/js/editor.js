// The sheet beside each view: as a form, as text, and a box to paste stat blocks into.

/** @import { Keys, Problem } from "./types.js" */
import { ask, messageOf } from "./api.js";
import { button, download, fileButton, fill, h, labelled, refill, select } from "./dom.js";
import { fighterForm, idOf, sectionForm } from "./form.js";
import { canUndo, changeSheet, exampleNamed, mistakes, remember, setting, store, systemNamed, undo } from "./store.js";

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} stage where the answers are
 */
export function mountEditor(element, stage) {
  const menus = h("div", { class: "keys" });
  const tabs = h("div", { class: "row tabs" });
  const problems = h("p", { class: "alert", role: "status", hidden: true });
  const form = h("div", { class: "stack" });
  const text = h("textarea", { id: "sheet-text", rows: 30, spellcheck: "false", oninput: () => changeSheet({ sheet: text.value }, true) });
  const panes = { Form: form, Text: h("div", { class: "card" }, labelled("The sheet, as YAML or JSON", text)), Import: importPane() };

  const showPane = (/** @type {string} */ shown) => {
    for (const [name, pane] of Object.entries(panes)) pane.hidden = name !== shown;
    refill(tabs,
      Object.keys(panes).map((name) => button(name, () => showPane(name), { id: `pane-${name}`, "aria-pressed": String(name === shown) })));
  };
  showPane("Form");
  const back = button("Undo", undo, { id: "undo-sheet", "aria-label": "Undo the last change to the sheet" });
  const title = h("div", { class: "row actions" }, h("h2", {}, "The sheet"), back,
    fileButton("Open", (sheet) => changeSheet({ sheet }, true)),
    button("Save", () => download("sheet.yaml", store.sheet.sheet)));
  fill(element, h("section", { class: "card" }, title, menus, tabs), Object.values(panes), h("div", { class: "foot" }, problems, glance(stage)));

  holdStill(element, stage);

  store.listeners.push((reshaped) => {
    back.disabled = !canUndo();
    if (text.value !== store.sheet.sheet) text.value = store.sheet.sheet;
    if (reshaped) {
      refill(menus, sheetMenus());
      refill(form, forms());
    }
    if (!store.sheet.outline) showPane("Text");
    problems.textContent = mistakes();
    problems.hidden = !problems.textContent;
    markMistakes(form);
  });
}

/**
 * On a narrow screen the answer is far above the sheet, so its first line is repeated at the sheet's foot.
 * @param {HTMLElement} stage
 */
function glance(stage) {
  const line = h("span", { id: "glance" });
  const repeat = () => (line.textContent = stage.querySelector(".alert, :not(.old) > .result .lead")?.textContent ?? "");
  new MutationObserver(repeat).observe(stage, { childList: true, subtree: true });
  return h("div", { class: "glance narrow-only" }, line, button("Back up ↑", () => jumpTo(stage), { class: "quiet" }));
}

/**
 * Keeps the field in use where it is, while the answer above it grows and shrinks.
 * @param {HTMLElement} sheet
 * @param {HTMLElement} stage
 */
function holdStill(sheet, stage) {
  let height = 0;
  new ResizeObserver(() => {
    const grown = stage.offsetHeight - height;
    height += grown;
    if (sheet.offsetLeft === stage.offsetLeft && sheet.contains(document.activeElement) && sheet.getBoundingClientRect().top - grown < innerHeight) scrollBy(0, grown);
  }).observe(stage);
}

/** @param {HTMLElement} part */
export function jumpTo(part) {
  part.focus({ preventScroll: true });
  part.scrollIntoView();
}

function sheetMenus() {
  const open = (/** @type {string} */ name) => name && changeSheet({ sheet: exampleNamed(name) }, true);
  const vary = (/** @type {string} */ name) => {
    remember("variant", name);
    changeSheet({}, false);
  };
  const systems = store.systems.map((s) => /** @type {[string, string]} */ ([s.name, s.title]));
  const examples = store.examples.map((e) => /** @type {[string, string]} */ ([e.name, `${e.name}: ${e.summary}`]));
  const { variants, rules } = store.sheet;
  return [
    labelled("System (a new one starts from its example)", select(systems, rules ?? "", open, { id: "system" }), "whole"),
    labelled("Examples", select([["", "Open one…"], ...examples], "", open, { id: "example" }), "whole"),
    variants && labelled("Variant", select([["", "none"], ...variants], setting("variant"), vary, { id: "variant" }), "whole"),
  ];
}

function forms() {
  const { outline, rules } = store.sheet;
  if (!outline) return [h("p", { class: "card" }, "The text cannot be read. Mend it, and the form comes back.")];
  const [system, fighters] = [systemNamed(rules), outline.fighters ?? []];
  /** @type {Keys} */
  const newcomer = { name: `Fighter ${fighters.length + 1}` };
  for (const key of system.fighter.filter((k) => k.required)) newcomer[key.name] = fighters.at(-1)?.[key.name] ?? "10";
  const add = async () => {
    const path = ["fighters", String(fighters.length)];
    await changeSheet({ edits: [{ path, value: newcomer }] }, true);
    const name = /** @type {HTMLInputElement | null} */ (reveal(document.getElementById(idOf([...path, "name"]))));
    name?.focus({ preventScroll: true });
    name?.select();
    name?.scrollIntoView({ block: "center" });
  };
  return [
    ...fighters.map((fighter, i) => fighterForm(system, fighter, i)),
    button("Add a fighter", add, { id: "add-fighter" }),
    sectionForm(system, "situation", "Situation", outline.situation ?? {}),
    sectionForm(system, "options", "House rules", outline.options ?? {}),
  ];
}

/** @param {HTMLElement | null} field */
function reveal(field) {
  for (let section = field?.closest("details"); section; section = section.parentElement?.closest("details")) section.open = true;
  return field;
}

/** @param {HTMLElement} form */
function markMistakes(form) {
  for (const old of form.querySelectorAll(".mistake")) old.textContent = "";
  for (const old of form.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
  for (const [i, fighter] of (store.sheet.outline?.fighters ?? []).entries()) {
    const title = document.getElementById(idOf(["fighters", String(i)]));
    if (title) title.textContent = String(fighter.name ?? fighter.include ?? `Fighter ${i + 1}`);
  }
  for (const problem of store.sheet.problems) {
    const id = fieldOf(problem);
    const [field, note] = [document.getElementById(id), reveal(document.getElementById(`${id}.mistake`))];
    if (field?.matches("input, select")) field.setAttribute("aria-invalid", "true");
    note?.append(`${field?.matches("input, select") ? `${field.previousSibling?.textContent}: ` : ""}${problem.message}. `);
  }
}

/**
 * Returns the id of the innermost field that a problem's path leads to.
 * @param {Problem} problem
 */
function fieldOf({ path = "", message }) {
  const names = (store.sheet.outline?.fighters ?? []).map((fighter, i) => String(fighter.name ?? fighter.include ?? `Fighter ${i + 1}`));
  const index = names.findIndex((name) => `${path}.`.startsWith(`${name}.`));
  let reached = index < 0 ? [] : ["fighters", String(index)];
  const steps = path.slice(index < 0 ? 0 : names[index].length + 1).split(".").filter(Boolean);
  const missing = message.match(/^(\w+) is missing/)?.[1];
  const exists = (/** @type {string[]} */ p) => document.getElementById(`${idOf(p)}.mistake`);
  if (missing) steps.push(missing);
  for (let i = 0; i < steps.length; i++) {
    const number = Number(steps[i + 1]);
    const item = [...reached, steps[i], String(number ? number - 1 : 0)];
    if (exists(item) && number) i++;
    if (exists(item)) reached = item;
    else if (exists([...reached, steps[i]])) reached = [...reached, steps[i]];
    else break;
  }
  return idOf(reached);
}

function importPane() {
  const pasted = h("textarea", { id: "import-text", rows: 12, spellcheck: "false" });
  const report = h("div", { class: "stack tight", role: "status" });
  const read = async (/** @type {boolean} */ replace) => {
    try {
      /** @type {{sheet: string, fighters: {name: string, notes: string[]}[]}} */
      const result = await ask("POST import", { text: pasted.value, rules: store.sheet.rules });
      await changeSheet(replace ? { sheet: result.sheet } : { add: result.sheet }, true);
      fill(report, result.fighters.map((f) => h("div", {}, h("h3", {}, `Read: ${f.name}`), f.notes.map((note) => h("p", { class: "faint" }, note)))));
    } catch (error) {
      fill(report, h("p", { class: "alert" }, messageOf(error)));
    }
  };
  return h("div", { class: "card" },
    labelled("Paste stat blocks or a spreadsheet, for the system above", pasted),
    h("div", { class: "row actions" },
      button("Add to the sheet", () => read(false), { id: "import-add", class: "primary" }),
      button("Replace", () => read(true), { id: "import-replace" }),
      fileButton("Open a file", (content) => (pasted.value = content))),
    report);
}
