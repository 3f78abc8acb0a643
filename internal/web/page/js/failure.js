// What a transport takes, and how it fails.

/** @import { Failure, Problem } from "./types.js" */

/**
 * @typedef {object} Request
 * @property {string} method
 * @property {string} path
 * @property {string | Blob} [body]
 * @property {AbortSignal} [signal]
 * @property {boolean} [stoppable] it changes nothing, and may take long
 * @property {(done: number) => void} [progress]
 * @property {(answer: unknown) => void} [draft] is given answers from a part of the work
 */

/** The engine's answer to a request that it will not carry out. */
export class Refusal extends Error {
  /** @param {Failure} failure */
  constructor(failure) {
    super(failure.detail);
    this.status = failure.status;
    this.problems = failure.problems ?? [{ message: failure.detail }];
  }
}

/** The engine gave no answer at all. Asking again may help. */
export class Unreachable extends Error {}

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  return [{ message: error instanceof Error ? error.message : String(error) }];
}

/**
 * Words a problem for the page, which has no files and no flags.
 * @param {Problem} problem
 */
export function wordsOf({ line, path, message, plain }) {
  return [line && `Line ${line}`, path, plain ?? message].filter(Boolean).join(": ");
}
