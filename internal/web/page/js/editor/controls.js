// The control for a single value of the sheet: text, a menu or checkboxes.

/** @import { Option } from "../dom.js" */
/** @import { Key } from "../types.js" */
/** @import { Value } from "../values.js" */
import { labelFor } from "../catalog.js";
import { button, checkbox, h, input, labelled, select } from "../dom.js";
import { words } from "../labels.js";
import { editSheet, endTyping, typedIn, typeInField, valueAt } from "../sheet.js";
import { state } from "../state.js";
import { asKeys, asList } from "../values.js";
import { idOf, mistakeNote, mistakesAt } from "./places.js";

/**
 * Returns what names a field, marks its mistake and shows its help.
 * @param {Key} key
 * @param {string[]} path
 */
export function fieldProps(key, path) {
  const faulty = mistakesAt(path).length > 0;
  return {
    id: idOf(path),
    title: key.doc,
    "aria-invalid": faulty || undefined,
    "aria-describedby": faulty ? `${idOf(path)}.mistake` : undefined,
    onfocus: () => state.drafts.set("help", `${labelFor(key)}: ${key.doc}.`),
    onblur() {
      endTyping();
      state.drafts.delete("help");
    },
  };
}

/**
 * Returns a field whose text is the value at a path.
 * @param {Key} key
 * @param {string[]} path
 * @param {string} placeholder
 */
export function textInput(key, path, placeholder) {
  const value = valueAt(path);
  const written = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  const type = (/** @type {string} */ typed) =>
    typeInField(idOf(path), typed, typed.trim() ? { path, value: typed.trim() } : { path, emptied: true });
  const numeric = key.type === "integer" && !key.list && (key.range?.[0] ?? -1) >= 0;
  return input(typedIn(idOf(path)) ?? written, type,
    { ...fieldProps(key, path), placeholder, inputmode: numeric && "numeric" });
}

/**
 * Returns a menu whose choice is the value at a path.
 * @param {Key} key
 * @param {string[]} path
 * @param {string} fallback what holds without a choice
 */
function menu(key, path, fallback) {
  const chosen = typedIn(idOf(path)) ?? String(valueAt(path) ?? "");
  const wording = (/** @type {string} */ choice) => ({ true: "yes", false: "no" })[choice] ?? words(choice);
  const choices = [...new Set([...(key.choices ?? ["true", "false"]), chosen].filter(Boolean))];
  const options = choices.map((choice) => /** @type {Option} */ ([choice, wording(choice)]));
  const choose = (/** @type {string} */ choice) =>
    editSheet(() => [choice ? { path, value: choice } : { path, emptied: true }], { field: idOf(path), typed: choice });
  return select([["", fallback ? `(${wording(fallback)})` : "–"], ...options], chosen, choose, fieldProps(key, path));
}

/**
 * @param {Key} key
 * @param {string[]} path
 * @param {string} [given] what the catalog or the roster gives
 */
export function plainField(key, path, given) {
  const fallback = given ?? key.default ?? key.unset ?? "";
  const control = key.choices || key.type === "boolean" ? menu(key, path, fallback) : textInput(key, path, fallback);
  const long = key.name === "name" || key.choices?.some((choice) => choice.length > 8);
  return labelled(labelFor(key), control, long ? "double" : undefined);
}

/**
 * @param {Key} key
 * @param {string[]} path
 */
export function checkboxes(key, path) {
  const chosen = () => asList(valueAt(path)).map(String);
  const box = (/** @type {string} */ choice) => {
    const id = idOf([...path, choice]);
    const toggle = (/** @type {boolean} */ on) => {
      const toggled = () => [...chosen().filter((other) => other !== choice), ...(on ? [choice] : [])];
      editSheet(() => [{ path, value: toggled().length ? toggled() : null }], { field: id, typed: String(on) });
    };
    return checkbox(words(choice), (typedIn(id) ?? String(chosen().includes(choice))) === "true", toggle, id);
  };
  return h("fieldset", { class: "whole", id: idOf(path) },
    h("legend", {}, labelFor(key)), h("div", { class: "row" }, key.choices?.map(box)), mistakeNote(path));
}

/**
 * Words any value in brief.
 * @param {Value} value
 * @returns {string}
 */
function inBrief(value) {
  if (Array.isArray(value)) return value.map(inBrief).join("; ");
  if (!value || typeof value !== "object") return String(value ?? "");
  return Object.entries(value).map(([key, inner]) => `${key} ${inBrief(inner)}`).join(", ");
}

/**
 * Shows a value that only the text can change, and offers to remove it.
 * @param {string} label
 * @param {string[]} path
 */
export function writtenField(label, path) {
  const remove = () => editSheet(() => [{ path }]);
  return h("div", { class: "whole row written", id: `${idOf(path)}.written` },
    h("span", { class: "grow" }, h("b", {}, label), " ", inBrief(valueAt(path))),
    button("Remove", remove, { id: `${idOf(path)}.remove`, class: "quiet", "aria-label": `Remove ${label}` }));
}

/**
 * Shows the keys at a path that are not declared: a mistake, or the tactic of a trait.
 * @param {Key[]} keys
 * @param {string[]} path
 */
export function undeclared(keys, path) {
  const names = Object.keys(asKeys(valueAt(path))).filter((name) => !keys.some((key) => key.name === name));
  return names.filter((name) => name !== "include").map((name) => writtenField(`${name}:`, [...path, name]));
}
