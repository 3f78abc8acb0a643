// A view says which questions it wants answered as it is drawn. Work that no view wants any more is stopped.

/** @import { Body } from "./api.js" */
/** @import { Problem } from "./types.js" */
import { askUntilAnswered, pause } from "./api.js";
import { problemsOf } from "./failure.js";
import { forget, redraw, state } from "./state.js";

/**
 * @typedef {object} Question
 * @property {string} route
 * @property {Body[]} [steps] the bodies to send in turn. The answer to each refines the one before
 * @property {(answer: unknown) => boolean} [isFinal] whether the later steps can add nothing
 * @property {unknown} [about] what else the answer depends on
 * @property {number} [delay] milliseconds in which it may still change, before long work begins
 */
/**
 * @typedef {object} Slot
 * @property {string} asked
 * @property {"working" | "done" | "stopped"} status
 * @property {AbortController} running
 * @property {Problem[]} problems
 * @property {number} [progress]
 * @property {{question: string, value: unknown}} [result] the last good one
 */
/**
 * @template T
 * @typedef {object} Answer
 * @property {T | undefined} value
 * @property {boolean} old whether the value answers another question than the present one
 * @property {Slot["status"]} status
 * @property {Problem[]} problems
 * @property {number | undefined} progress
 * @property {() => void} stop
 * @property {() => void} again
 */

/** @type {Set<Slot>} */
const wanted = new Set();

/**
 * Returns what is known of the answer to a question, and asks it if need be.
 * @template T
 * @param {string} name of the place where the answer is shown
 * @param {Question | false} question false if none can be asked just now
 * @returns {Answer<T>}
 */
export function answerTo(name, question) {
  const slot = state.answers.get(name) ?? { asked: "", status: "done", running: new AbortController(), problems: [] };
  state.answers.set(name, slot);
  const asked = question ? JSON.stringify(question) : "";
  if (question) wanted.add(slot);
  if (question && slot.asked !== asked) work(slot, question, asked);
  return {
    value: /** @type {T | undefined} */ (slot.result?.value),
    old: slot.result !== undefined && slot.result.question !== asked,
    status: question ? slot.status : "done",
    problems: question ? slot.problems : [],
    progress: slot.progress,
    stop() {
      slot.running.abort();
      slot.status = "stopped";
    },
    again() {
      slot.asked = "";
    },
  };
}

/**
 * @param {Slot} slot
 * @param {Question} question
 * @param {string} asked
 */
async function work(slot, { route, steps, delay, isFinal }, asked) {
  slot.running.abort();
  Object.assign(slot, { asked, status: "working", running: new AbortController(), problems: [], progress: undefined });
  const { signal } = slot.running;
  const progress = (/** @type {number} */ done) => {
    if (signal.aborted) return;
    slot.progress = done;
    redraw();
  };
  const draft = (/** @type {unknown} */ value) => {
    if (signal.aborted) return;
    slot.result = { question: asked, value };
    redraw();
  };
  try {
    if (delay && slot.result) await pause(delay);
    for (const body of steps ?? [undefined]) {
      signal.throwIfAborted();
      const value = await askUntilAnswered(route, body, { signal, progress, draft, stoppable: true });
      signal.throwIfAborted();
      slot.result = { question: asked, value };
      slot.progress = undefined;
      if (isFinal?.(value)) break;
    }
  } catch (error) {
    if (signal.aborted) return;
    slot.problems = problemsOf(error);
  }
  slot.status = "done";
  redraw();
}

/** Stops the work that the last drawing did not ask for. */
export function dropUnwanted() {
  for (const slot of state.answers.values()) {
    if (slot.status !== "working" || wanted.has(slot)) continue;
    slot.running.abort();
    Object.assign(slot, { asked: "", status: "done" });
  }
  wanted.clear();
}

/**
 * Drops the answers whose names begin alike, and stops the work on them.
 * @param {string} prefix
 */
export function forgetAnswers(prefix) {
  for (const [name, slot] of state.answers) {
    if (name.startsWith(prefix)) slot.running.abort();
  }
  forget(state.answers, prefix);
}

/**
 * Returns several answers as one.
 * @template T
 * @param {Answer<T>[]} answers
 * @returns {Answer<T[]>}
 */
export function combined(answers) {
  const values = answers.flatMap(({ value }) => (value === undefined ? [] : [value]));
  const unfinished = answers.find(({ status }) => status !== "done");
  return {
    value: values.length === answers.length ? values : undefined,
    old: answers.some(({ old }) => old),
    status: unfinished?.status ?? "done",
    problems: answers.findLast(({ problems }) => problems.length > 0)?.problems ?? [],
    progress: unfinished?.progress,
    stop: () => answers.forEach(({ stop }) => stop()),
    again: () => answers.forEach(({ again }) => again()),
  };
}

/** An answer with no seed rolled no dice. @param {unknown} answer */
const isExact = (answer) => Object(answer).seed === undefined;

/** So few trials are answered at once, as they get only a short search for plans. */
const FIRST_TRIALS = 20;

/**
 * Returns steps with ever more trials, so that a rough estimate shows at once and then narrows.
 * @param {Body} body
 * @param {number} trials
 */
export function narrowing(body, trials) {
  const counts = [];
  for (let count = FIRST_TRIALS; count <= trials / 4; count *= 10) counts.push(count);
  return { steps: [...counts, trials].map((count) => ({ ...body, trials: count, seed: 1 })), isFinal: isExact };
}
