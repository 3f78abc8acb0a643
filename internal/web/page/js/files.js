// Saving and opening files.

/** @import { Props } from "./dom.js" */
/** @import { DecodedText } from "./types.js" */
import { askUntilAnswered } from "./api.js";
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
export async function showFailure(work) {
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
    if (picker.files?.[0]) await showFailure(use(picker.files[0]));
    picker.value = "";
  };
  const pick = () => document.getElementById(id)?.click();
  return h("span", {}, button(text, pick, props), h("input", { id, type: "file", hidden: true, onchange }));
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/**
 * Has the engine read a file, in whatever encoding it was saved.
 * @param {File} file
 */
export async function textOf(file) {
  /** @type {DecodedText} */
  const { text } = await askUntilAnswered("POST text", { bytes: await base64Of(file) });
  return text;
}
