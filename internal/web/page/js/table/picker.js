// Picking several fighters. The names are one draft, with a line for each.

import { button, h } from "../dom.js";
import { draft, state } from "../state.js";

/**
 * Returns those who are picked and can still be, in the order in which they were.
 * @param {string} id
 * @param {string[]} all
 */
export const pickedIn = (id, all) => draft(id).split("\n").filter((name) => all.includes(name));

/**
 * One too many takes the place of the earliest.
 * @param {string} id
 * @param {string[]} all
 * @param {string} name
 */
export function togglePicked(id, all, name, most = all.length) {
  const picked = pickedIn(id, all);
  const next = picked.includes(name) ? picked.filter((other) => other !== name) : [...picked, name].slice(-most);
  state.drafts.set(id, next.join("\n"));
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string[]} all
 * @param {string[]} picked
 * @param {(name: string) => void} toggle
 * @param {(name: string) => string} textOf
 */
export function namePicker(id, label, all, picked, toggle, textOf) {
  const offer = (/** @type {string} */ name) =>
    button(textOf(name), () => toggle(name), { key: name, value: name, "aria-pressed": picked.includes(name) });
  return h("fieldset", { id, class: "whole picker" }, h("legend", {}, label), h("div", {}, all.map(offer)));
}
