// Where in the form a value or a mistake belongs.

/** @import { Key, Problem } from "../types.js" */
/** @import { Keys, Value } from "../values.js" */
import { h } from "../dom.js";
import { sentence } from "../labels.js";
import { entries, nameOf, sheetSystem } from "../sheet.js";
import { state } from "../state.js";

/** @param {string[]} path */
export const idOf = (path) => `key.${path.join(".")}`;

/**
 * Follows a problem's steps as far as the form has fields.
 * @param {Key[]} keys
 * @param {string[]} steps
 * @returns {string[]}
 */
function fieldsAlong(keys, [step, ...rest]) {
  const key = keys.find(({ name }) => name === step);
  if (!key) return [];
  if (!key.list || !key.keys) return [step, ...fieldsAlong(key.keys ?? [], rest)];
  const number = Number(rest[0]);
  return [step, String(number ? number - 1 : 0), ...fieldsAlong(key.keys, number ? rest.slice(1) : rest)];
}

/** @param {Problem} problem */
function fieldOf({ path = "", missing = "" }) {
  const system = sheetSystem();
  const stepsAfter = (/** @type {string} */ head) => [...path.slice(head.length).split("."), missing].filter(Boolean);
  const names = entries().map(nameOf);
  const index = names.findIndex((name) => `${path}.`.startsWith(`${name}.`));
  if (index >= 0) return idOf(["fighters", String(index), ...fieldsAlong(system.fighter, stepsAfter(names[index]))]);
  const [section] = path.split(".");
  if (section !== "options" && section !== "situation") return idOf([section]);
  return idOf([section, ...fieldsAlong(system[section], stepsAfter(section))]);
}

/** @type {WeakMap<Problem, string>} */
const fieldsFound = new WeakMap();

/** @param {(field: string) => boolean} wanted */
function mistakesWhere(wanted) {
  return state.sheet.seen.problems.filter((problem) => {
    const field = fieldsFound.get(problem) ?? fieldOf(problem);
    fieldsFound.set(problem, field);
    return wanted(field);
  });
}

/** @param {string[]} path */
export const mistakesAt = (path) => mistakesWhere((field) => field === idOf(path));

/** @param {string[]} path */
export const hasMistakeWithin = (path) => mistakesWhere((field) => `${field}.`.startsWith(`${idOf(path)}.`)).length > 0;

/**
 * @param {string[]} path
 * @param {string} [label] of the field, where several share a row
 */
export function mistakeNote(path, label) {
  const text = mistakesAt(path).map(({ plain, message }) => sentence(plain ?? message)).join(" ");
  return text && h("p", { class: "mistake", id: `${idOf(path)}.mistake` }, label ? `${label}: ${text}` : text);
}

/**
 * Reports whether a part of the form is shown. Once it is, it stays until the form is laid out anew.
 * @param {string[]} path
 * @param {boolean} wanted
 */
export function staysShown(path, wanted) {
  const id = `shown.${idOf(path)}`;
  if (!state.open.has(id)) state.open.set(id, wanted);
  return state.open.get(id);
}
