// What a fighter has without writing it: from their class, or from whom they include.

/** @import { Key } from "../types.js" */
/** @import { Keys, Value } from "../values.js" */
import { labelFor } from "../catalog.js";
import { h } from "../dom.js";
import { sheetSystem } from "../sheet.js";
import { state } from "../state.js";
import { asKeys } from "../values.js";

/**
 * Words a fighter's classes with their levels, or returns "".
 * @param {Keys} fighter
 */
export function classOf({ class: classes, level }) {
  if (typeof classes === "string") return `${classes} ${level ?? 1}`;
  return Object.entries(asKeys(classes)).map((stint) => stint.join(" ")).join(" / ");
}

/**
 * @param {Value} value
 * @returns {string}
 */
const namesIn = (value) =>
  (Array.isArray(value) ? value.map(namesIn).join(", ") : String(asKeys(value).name ?? value ?? ""));

/**
 * Returns what stands in for each key that a fighter leaves out.
 * @param {number} index
 * @returns {Record<string, string>}
 */
export function standIns(index) {
  const { figures, included = {} } = state.sheet.seen.given?.[index] ?? {};
  const brought = Object.entries(included).filter(([, value]) => asKeys(value) !== value || asKeys(value).name);
  return { ...figures, ...Object.fromEntries(brought.map(([key, value]) => [key, namesIn(value)])) };
}

/**
 * Shows what a fighter's class gives, but for what the sheet gives in its place.
 * @param {Keys} fighter
 * @param {number} index
 */
export function classGives(fighter, index) {
  const { figures, features = [], included = fighter } = state.sheet.seen.given?.[index] ?? {};
  if (!figures) return false;
  const isGiven = (/** @type {Key} */ { name }) => name in figures && name !== "level" && !included[name];
  const figure = (/** @type {Key} */ key) =>
    h("div", { key: key.name }, h("dt", {}, labelFor(key)), h("dd", {}, figures[key.name]));
  return h("div", { class: "whole given", key: "given" },
    h("dl", { "aria-label": "What the class gives" }, sheetSystem().fighter.filter(isGiven).map(figure)),
    features.length > 0 && h("p", {}, `From the class: ${features.join(", ")}.`));
}

/**
 * Names the traits that a fighter has by their include.
 * @param {Keys} fighter
 * @param {number} index
 */
export function includedTraits(fighter, index) {
  const { traits } = standIns(index);
  return !fighter.traits && traits && h("p", { class: "whole faint" },
    `As ${fighter.include}: ${traits}. A trait that you add takes the place of these.`);
}
