// The house rules: a system's options, and traits that every fighter has.

/** @import { Keeping } from "../parts/keep.js" */
/** @import { Key } from "../types.js" */
import { fold, h, labelled, scroller, select } from "../dom.js";
import { sentence, words } from "../labels.js";
import { linked } from "../parts/figures.js";
import { keepButton, keepForm } from "../parts/keep.js";
import { addToSheet, editSheet, sheetSystem, typedIn, valueAt } from "../sheet.js";
import { thingsOf } from "../things.js";
import { asKeys, asList } from "../values.js";
import { undeclared } from "./controls.js";
import { fields } from "./fields.js";
import { idOf, mistakeNote } from "./places.js";
import { traitList } from "./traits.js";

/** @param {string} doc */
const help = (doc) => h("p", { class: "faint" }, linked(sheetSystem().name, sentence(doc)));

/**
 * Offers the text of the rules that a key's help cites.
 * @param {string} doc
 */
const citedRules = (doc) => sheetSystem().rules.filter(({ id }) => doc.includes(`(${id})`)).map(({ id, text }) =>
  fold(`cited-${id}`, "What the words mean", () => h("p", {}, linked(sheetSystem().name, text))));

/** A group whose parts are all groups of choices is a table. @param {Key} key */
const isGrid = (key) => Boolean(key.keys?.every((row) => row.keys?.every((cell) => cell.choices)));

/**
 * @param {Key} row
 * @param {Key} cell
 * @param {string[]} path
 */
function gridCell(row, cell, path) {
  const chosen = typedIn(idOf(path)) ?? String(valueAt(path) ?? cell.default);
  const changed = chosen !== cell.default;
  const choose = (/** @type {string} */ choice) =>
    editSheet(() => [{ path, value: choice === cell.default ? null : choice }], { field: idOf(path), typed: choice });
  const props = { id: idOf(path), "aria-label": `${cell.doc} ${row.doc}` };
  return h("td", { class: changed && "changed" },
    select([...new Set([...(cell.choices ?? []), chosen])], chosen, choose, props),
    h("small", {}, changed ? `was ${cell.default}` : "\u00a0"));
}

/**
 * @param {Key} key
 * @param {string[]} path
 */
function grid({ name, doc, keys: rows = [] }, path) {
  const head = (rows[0].keys ?? []).map((cell) => h("th", { scope: "col" }, cell.doc));
  const line = (/** @type {Key} */ row) => h("tr", {},
    h("th", { scope: "row" }, row.doc), row.keys?.map((cell) => gridCell(row, cell, [...path, row.name, cell.name])));
  return h("div", { class: "stack tight" },
    h("h3", {}, `The ${words(name)}`),
    scroller(name,
      h("table", { class: "grid text" }, h("thead", {}, h("tr", {}, h("td"), head)), h("tbody", {}, rows.map(line)))),
    help(doc),
    citedRules(doc));
}

/** Offers to keep the sheet's rules by name, and to use those that are kept. */
function keptRules() {
  const kept = thingsOf("rule", sheetSystem().name);
  const options = Object.keys(asKeys(valueAt(["options"]))).map(words);
  const names = [...asList(valueAt(["house_rules"])).map((rule) => asKeys(rule).name), ...options];
  /** @type {Keeping} */
  const keeping = { id: "keep-rules", kind: "rule", route: "POST house-rules", summary: names.join(", ") };
  const use = (/** @type {string} */ name) => {
    const rule = kept.find((thing) => thing.name === name);
    if (rule) addToSheet(rule.text);
  };
  const menu = select([["", "Choose…"], ...kept.map(({ name }) => name)], "", use, { id: "use-rule" });
  return (kept.length > 0 || names.length > 0) && h("div", { class: "stack tight" },
    h("div", { class: "row fields" },
      kept.length > 0 && labelled("Add a rule that you have kept", menu, "grow"),
      names.length > 0 && keepButton(keeping, "Keep these rules")),
    keepForm(keeping));
}

/** @param {boolean} [explained] whether each option has its help beside it */
export function houseRuleFields(explained = false) {
  const [path, keys] = [["options"], sheetSystem().options];
  const plain = keys.filter((key) => !isGrid(key));
  const withHelp = (/** @type {Key} */ key) =>
    h("div", { class: "stack tight" }, fields([key], path), key.type !== "ranges" && help(key.doc));
  const options = () => h("div", { class: "stack" },
    keys.filter(isGrid).map((key) => grid(key, [...path, key.name])),
    explained
      ? h("div", { class: "explained" }, plain.map(withHelp))
      : h("div", { class: "keys" }, fields(plain, path)),
    undeclared(keys, path),
    mistakeNote(path));
  return h("div", { class: "stack" },
    keptRules(),
    traitList(["house_rules"], "Add a rule that holds for every fighter"),
    explained ? fold("house-options", "The game's own options", options, { open: Boolean(valueAt(path)) }) : options());
}
