// Saving and opening files.

/** @import { Props } from "./dom.js" */
import { button, h } from "./dom.js";
import { problemsOf, wordsOf } from "./failure.js";
import { redraw, state } from "./state.js";

/**
 * @param {string} name
 * @param {string | Blob} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Waits for work with a file, and tells the user if it fails.
 * @param {unknown} work
 */
export async function telling(work) {
  try {
    await work;
  } catch (error) {
    state.notice = wordsOf(problemsOf(error)[0]);
  }
  redraw();
}

/**
 * @param {string} text
 * @param {string} id of its hidden input
 * @param {(file: File) => unknown} use
 * @param {Props} [props]
 */
export function fileButton(text, id, use, props) {
  const onchange = async (/** @type {Event} */ event) => {
    const picker = /** @type {HTMLInputElement} */ (event.target);
    if (picker.files?.[0]) await telling(use(picker.files[0]));
    picker.value = "";
  };
  const pick = () => document.getElementById(id)?.click();
  return h("span", {}, button(text, pick, props), h("input", { id, type: "file", hidden: true, onchange }));
}

/**
 * Reads a file as UTF-8, UTF-16 or Windows-1252.
 * @param {File} file
 */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff || bytes[1] === 0) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe || bytes[0] === 0) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
