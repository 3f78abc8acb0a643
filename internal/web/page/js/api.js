/** @import { Request } from "./failure.js" */
import { Refusal, Unreachable } from "./failure.js";
import { redraw, state } from "./state.js";
import { send, sendForFile } from "./transport.js";

/** @typedef {Record<string, unknown>} Body */

/** How long to wait before asking an engine that did not answer, in milliseconds. */
const RETRY = 1000;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Asks the engine, and notes whether it can be reached.
 * @template T
 * @param {string} route such as "POST odds"
 * @param {Body | Blob} [body]
 * @param {Pick<Request, "signal" | "progress" | "draft" | "stoppable">} [watch]
 * @returns {Promise<T>}
 */
export async function ask(route, body, watch = {}) {
  const [method, path] = route.split(" ");
  try {
    const answer = await send({ method, path, body: body instanceof Blob ? body : JSON.stringify(body), ...watch });
    state.unreachable = "";
    return /** @type {T} */ (answer);
  } catch (error) {
    if (error instanceof Unreachable) state.unreachable = error.message;
    if (error instanceof Refusal) state.unreachable = "";
    throw error;
  } finally {
    setTimeout(redraw); // once the caller has used the answer
  }
}

/**
 * Asks again and again until the engine answers, so the request must change nothing.
 * @template T
 * @param {Parameters<typeof ask>} request
 * @returns {Promise<T>}
 */
export async function askUntilAnswered(...request) {
  for (;;) {
    try {
      return await ask(...request);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await pause(RETRY);
      request[2]?.signal?.throwIfAborted();
    }
  }
}

/** @param {string} path */
export const fetchFile = (path) => sendForFile({ method: "GET", path });
