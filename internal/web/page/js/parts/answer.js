// How any answer is framed: its progress, its problems, and whether it is old.

/** @import { Answer } from "../answers.js" */
/** @import { Children } from "../dom.js" */
/** @import { Problem } from "../types.js" */
import { button, classes, h } from "../dom.js";
import { wordsOf } from "../failure.js";
import { download } from "../files.js";
import { isSettled } from "../sheet.js";
import { state } from "../state.js";
import { grouped } from "./figures.js";

/** The first sentence of the answers in this drawing, which the foot of the sheet repeats on a narrow screen. */
let firstLead = "";

/** @param {Problem[]} problems */
export const alertOf = (problems) =>
  problems.length > 0 && h("div", { class: "alert", role: "alert" }, problems.map((p) => h("p", {}, wordsOf(p))));

/**
 * What an answer left out or assumed, in plain view.
 * @param {string[] | undefined} notes
 */
export function notesOf(notes) {
  const items = (notes ?? []).filter(Boolean).map((note) =>
    h("li", { class: note.startsWith("Left out") && "left-out" }, note));
  return items.length > 0 && h("ul", { class: "notes", "aria-label": "Notes" }, items);
}

/**
 * Says how many trials an estimate is from, which are fewer than were asked for until it is done.
 * @param {number} played 0 if all is exact
 * @param {number} asked
 * @param {string} what such as "fights each"
 * @param {string} [more] another sentence
 */
export function countOf(played, asked, what, more = "") {
  const count = played < asked ? `only ${grouped(played)} of the ${grouped(asked)}` : grouped(played);
  return played > 0 && h("p", { class: classes("count", played < asked ? "prompt" : "faint") },
    `~ marks an estimate, from ${count} ${what}. ${more}`);
}

/** Returns the fewest trials behind any of some results, or 0 if all are exact. @param {{trials?: number}[]} results */
export function fewestTrials(results) {
  const counts = results.flatMap(({ trials }) => trials || []);
  return counts.length > 0 ? Math.min(...counts) : 0;
}

/**
 * It is disabled while the answer is old, as the file could not say so.
 * @param {Answer<unknown>} answer
 * @param {string} name
 * @param {string} [content]
 */
export function downloadButton({ old }, name, content = "") {
  const kind = name.slice(name.lastIndexOf(".") + 1);
  return button(`Download ${kind.toUpperCase()}`, () => download(name, content), { id: kind, disabled: old });
}

/**
 * The progress bar and its buttons float on the card's edge, so that they move nothing.
 * @param {Answer<unknown>} answer
 */
function signs({ status, old, value, progress, stop, again }) {
  const known = progress === undefined ? { key: "unknown" } : { key: "known", value: progress };
  return h("div", { class: "signs" },
    old && h("span", { class: "chip" }, "Old result"),
    status === "working" && h("span", { class: "sign working" },
      value === undefined || old ? "Working…" : "Refining…",
      h("progress", { ...known, "aria-label": "Progress" }),
      button("Stop", stop, { class: "stop" })),
    status === "stopped" && h("span", { class: "sign" }, "Stopped", button("Run again", again, { class: "again" })));
}

/**
 * @template T
 * @param {Answer<T>} answer
 * @param {(value: T) => Children} draw
 */
export function framed(answer, draw) {
  const { value, old, status, problems } = answer;
  const waiting = value === undefined && status === "working";
  const earlierLead = firstLead;
  const drawn = value !== undefined && draw(value);
  if (old) firstLead = earlierLead;
  return h("div", { class: classes("answer stack", old && "old"), "data-status": status },
    signs(answer),
    alertOf(problems),
    waiting && h("p", { class: "faint" }, "Working it out…"),
    drawn && h("div", { class: "result stack" }, drawn));
}

/** Says why no question about the sheet can be asked, if that is so. */
export function sheetTrouble() {
  const { problems } = state.sheet.seen;
  if (problems.length === 0) return false;
  const count = problems.length === 1 ? "a mistake" : `${problems.length} mistakes`;
  return h("div", { class: "alert", "aria-busy": !isSettled() },
    h("p", {}, h("b", {}, `The sheet has ${count}.`)),
    h("p", {}, wordsOf(problems[0])));
}

/** @param {string} sentence the answer itself */
export function lead(sentence) {
  firstLead ||= sentence;
  return h("p", { class: "lead", role: "status" }, sentence);
}

/** Returns the first sentence of the current answers that were just drawn. */
export function takeLead() {
  const sentence = firstLead;
  firstLead = "";
  return sentence;
}
