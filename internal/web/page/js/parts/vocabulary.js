/** @import { System } from "../types.js" */
import { h } from "../dom.js";

/**
 * Lists the names that a trait can use.
 * @param {Pick<System, "figures" | "facts">} system
 */
export function vocabulary({ figures, facts }) {
  const term = (/** @type {string} */ name, /** @type {string} */ text) => h("p", {}, h("code", {}, name), " ", text);
  return h("div", { class: "vocabulary" },
    h("h3", {}, "Figures, for add and set"),
    figures.map(({ name, doc }) => term(name, doc)),
    h("h3", {}, "Facts, beside a fighter's keys"),
    facts.map(({ name, doc, where }) => term(name, where ? `${doc}, ${where}` : doc)));
}
