// Controls whose choice is a setting, which the link carries.

/** @import { Option } from "../dom.js" */
import { input, labelled, select } from "../dom.js";
import { remember, setting } from "../state.js";
import { codeBox } from "./code.js";
import { grouped } from "./figures.js";

/**
 * A field whose text is a setting.
 * @param {string} id
 * @param {string} placeholder
 */
export const settingInput = (id, placeholder) => input(setting(id), (text) => remember(id, text), { id, placeholder });

/**
 * A menu whose choice is a setting.
 * @param {string} id
 * @param {Option[]} options
 * @param {string} [fallback]
 */
export const settingSelect = (id, options, fallback = "") =>
  select(options, setting(id) || fallback, (choice) => remember(id, choice), { id });

/**
 * Returns how many fights to play, and the menu that chooses it.
 * @param {string} id
 * @param {number} fallback 0 leaves it to the engine
 */
export function trialsControl(id, fallback = 0) {
  const trials = Number(setting(id)) || fallback;
  const counts = [...new Set([1000, 10_000, 100_000, 1_000_000, trials])].filter(Boolean).sort((a, b) => a - b);
  const options = counts.map((count) => /** @type {Option} */ ([String(count), grouped(count)]));
  if (!fallback) options.unshift(["", "as many as needed"]);
  return { trials, menu: labelled("Fights to play", settingSelect(id, options, String(fallback || ""))) };
}

/** Returns the sheet of foes that was typed, if any. */
export const foesSheet = () => setting("foes").trim() || undefined;

export function foesBox() {
  const label = "A sheet of foes, each to take the second fighter's place";
  return codeBox("foes", label, setting("foes"), (text) => remember("foes", text));
}

/**
 * Returns who is to go first whatever the initiative, if anybody, and the menu that chooses it.
 * @param {string[]} names
 */
export function firstControl(names) {
  const first = names.includes(setting("first")) ? setting("first") : undefined;
  const choose = (/** @type {string} */ name) => remember("first", name);
  const menu = select([["", "by initiative"], ...names], first ?? "", choose, { id: "first" });
  return { first, menu: labelled("Goes first", menu) };
}
