// A box for YAML, with line numbers that mark the mistakes.

import { h, input } from "../dom.js";
import { endTyping } from "../sheet.js";
import { afterDraw } from "../state.js";

/**
 * The box grows with its text, so that the numbers need not scroll.
 * @param {string} id
 * @param {string} label
 * @param {string} text
 * @param {(text: string) => void} change
 * @param {number[]} [faulty] lines, counted from 1
 */
export function codeBox(id, label, text, change, faulty = []) {
  const count = text.split("\n").length;
  const number = (/** @type {number} */ line) => h("span", { class: faulty.includes(line) && "faulty" }, String(line));
  const numbers = Array.from({ length: count }, (_, i) => number(i + 1));
  return h("div", { class: "whole" },
    h("label", { for: id }, h("span", {}, label)),
    h("div", { class: "code" },
      h("div", { class: "numbers", "aria-hidden": "true" }, numbers),
      input(text, change, { id, rows: Math.max(count + 1, 5), wrap: "off", onblur: endTyping })));
}

/**
 * Selects a line, from a column on.
 * @param {string} id
 * @param {number} line
 */
export function goToLine(id, line, column = 1) {
  afterDraw(() => {
    const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start + column - 1, start + (lines[line - 1]?.length ?? 0));
    box.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: "center" });
  });
}
